#include "ui/saves/repair_dialog.h"

#include "core/storage/files/zip_tree.h"
#include "core/storage/world_copy.h"
#include "core/support/counted.h"
#include "ui/display_text.h"
#include "ui/main_window.h"
#include "ui/saves/save_session.h"
#include "ui/saves/treatment_model.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTableView>

namespace tickscope::ui {
namespace {

/// A repair with the saves that it reads.
struct RepairPlan {
    RepairPlan(std::shared_ptr<const Save> own, const std::string& backupPath, std::optional<GameVersion> version,
               const Monitor& monitor)
        : save(std::move(own)),
          backup(backupPath.empty() ? nullptr : std::make_unique<const Save>(openSave(backupPath))),
          repair(*save, backup.get(), version, monitor) {}

    std::shared_ptr<const Save> save;
    std::unique_ptr<const Save> backup;
    Repair repair;
};

/// Beside the world or its zip, under a name that is still free.
QString freeNameBeside(const Save& save, const QDir* folder = nullptr) {
    const QFileInfo own(qText(zipOnPath(save.root).value_or(save.root).string()));
    const QString stem = (folder != nullptr ? *folder : own.dir())
                             .absoluteFilePath((own.isDir() ? own.fileName() : own.completeBaseName()) + "-mended");
    QString name = stem;
    for (int number = 2; QFileInfo::exists(name); ++number) {
        name = stem + '-' + QString::number(number);
    }
    return QDir::toNativeSeparators(name);
}

void tellOfCopy(MainWindow& window, const RepairReport& report, const QString& folder) {
    auto mended = static_cast<long long>(report.leftOut);
    long long left = 0;
    for (const Treatment& treatment : report.treatments) {
        (treatment.finding.repair.empty() ? left : mended) += static_cast<long long>(treatment.finding.count);
    }
    auto* box = new QMessageBox(QMessageBox::NoIcon, MainWindow::tr("Repaired"), {}, QMessageBox::Close, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(MainWindow::tr("%1 mended, and %2 left. The copy is in\n%3\n\nThe world itself is unchanged. Stop the "
                                "server, and put the copy in its place.")
                     .arg(qText(counted(mended, "finding")), countText(left), folder));
    QObject::connect(
        box->addButton(MainWindow::tr("&Open the copy"), QMessageBox::AcceptRole), &QPushButton::clicked, &window,
        [&window, folder] { window.open(folder); }, Qt::QueuedConnection);
    box->open();
}

class RepairDialog : public QDialog {
public:
    RepairDialog(MainWindow& window, const SaveSession& session)
        : QDialog(&window), m_window(window), m_save(session.sharedSave()), m_version(session.chosenVersion()) {
        setWindowTitle(tr("Repair"));
        setAttribute(Qt::WA_DeleteOnClose);
        QLabel* explanation =
            mutedLabel(tr("Writes a whole copy of the world, with the ticked fixes. The world itself is only read."));
        explanation->setWordWrap(true);
        m_summary->setObjectName("summary");
        m_summary->setFont(uiFont(13, QFont::DemiBold));
        m_story->setWordWrap(true);
        m_story->setAlignment(Qt::AlignTop);
        m_story->setFixedHeight(4 * fontMetrics().lineSpacing());

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
        buttons->addButton(m_write, QDialogButtonBox::AcceptRole);
        m_write->setDefault(true);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] { write(); });

        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(16, 14, 16, 12);
        column->setSpacing(10);
        column->addWidget(m_summary);
        column->addWidget(explanation);
        column->addWidget(createTable(), 1);
        column->addWidget(m_story);
        column->addLayout(createForm(session));
        column->addWidget(m_problem);
        column->addWidget(buttons);
        resizeWithinScreen(*this, {900, 560});
        connect(&m_job, &Job::progressed, this, [this] { showSummary(); });
        connect(m_model, &TreatmentModel::dataChanged, this, [this] { showSummary(); });
        preview();
    }

private:
    QTableView* createTable() {
        auto* table = new QTableView;
        table->setAccessibleName(tr("Fixes"));
        table->setModel(m_model);
        table->setShowGrid(false);
        table->setWordWrap(false);
        table->setAlternatingRowColors(true);
        table->setTabKeyNavigation(false);
        table->setSelectionBehavior(QAbstractItemView::SelectRows);
        table->setSelectionMode(QAbstractItemView::SingleSelection);
        table->verticalHeader()->hide();
        table->verticalHeader()->setDefaultSectionSize(26);
        table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        table->horizontalHeader()->setDefaultSectionSize(170);
        table->horizontalHeader()->setStretchLastSection(true);
        table->horizontalHeader()->setHighlightSections(false);
        connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
                [this](const QModelIndex& index) {
                    m_story->setText(index.isValid() ? m_model->storyOf(index.row()) : QString());
                });
        connect(m_model, &TreatmentModel::modelReset, table, [this, table] {
            m_story->clear();
            table->selectRow(0);
        });
        return table;
    }

    QFormLayout* createForm(const SaveSession& session) {
        auto* form = new QFormLayout;
        const auto addPath = [form](const QString& label, QLineEdit* field, const std::function<void()>& browse) {
            auto* button = new QPushButton(tr("Browse…"));
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, field, browse);
            field->setAccessibleName(label);
            auto* row = new QHBoxLayout;
            row->addWidget(field, 1);
            row->addWidget(button);
            form->addRow(label, row);
        };
        addPath(tr("Backup"), m_backup, [this, &session] {
            if (const QString chosen = chooseBackup(*this, session); !chosen.isEmpty()) {
                m_backup->setText(QDir::toNativeSeparators(chosen));
                preview();
            }
        });
        addPath(tr("Write to"), m_output, [this] {
            if (const QString chosen = QFileDialog::getExistingDirectory(this, tr("The folder to put the copy in"),
                                                                         QFileInfo(m_output->text()).path());
                !chosen.isEmpty()) {
                const QDir folder(chosen);
                m_output->setText(freeNameBeside(*m_save, &folder));
            }
        });
        m_backup->setPlaceholderText(tr("Optional: an earlier copy of the world, to take unreadable chunks from"));
        m_output->setText(freeNameBeside(*m_save));
        connect(m_backup, &QLineEdit::editingFinished, this, [this] { preview(); });
        return form;
    }

    void showSummary() {
        m_summary->setText(m_job.isRunning() ? tr("Checking the world… %1").arg(m_job.progress())
                           : m_plan          ? m_model->summary()
                                             : tr("The world could not be checked."));
        m_write->setEnabled(m_plan != nullptr);
    }

    void preview() {
        const std::string backup = m_backup->text().trimmed().toStdString();
        if (std::exchange(m_previewed, backup) == backup) {
            return;
        }
        m_plan.reset();
        m_problem->setMessage({});
        const auto work = [this, save = m_save, backup, version = m_version](const JobLink& link) {
            const Monitor monitor = [&link](int percent) { return link.reportOrThrow(QString("%1%").arg(percent)); };
            const auto plan = std::make_shared<const RepairPlan>(save, backup, version, monitor);
            link.post([this, plan, report = plan->repair.preview({}, monitor)]() mutable {
                m_plan = plan;
                m_model->setReport(*plan->save, std::move(report));
            });
        };
        m_job.start(work, [this](const QString& failure) {
            m_problem->setMessage(failure);
            showSummary();
        });
        showSummary();
    }

    void write() {
        // Enter in the backup's field asks for its preview first.
        if (!m_plan) {
            return;
        }
        const auto prepare = [this]() -> FinishedWork {
            const QString folder = QFileInfo(m_output->text().trimmed()).absoluteFilePath();
            checkCopyTarget(*m_save, folder.toStdString());
            return [&window = m_window, plan = m_plan, choice = m_model->choice(), folder](const JobLink& link) {
                const Monitor monitor = [&link](int percent) {
                    return link.reportOrThrow(tr("Writing the copy: %1%").arg(percent));
                };
                return [&window, folder, report = plan->repair.write(folder.toStdString(), choice, monitor)] {
                    tellOfCopy(window, report, folder);
                };
            };
        };
        acceptAfterJob(*this, prepare, [this](const QString& failure) { m_problem->setMessage(failure); });
    }

    MainWindow& m_window;
    std::shared_ptr<const Save> m_save;
    std::optional<GameVersion> m_version;
    TreatmentModel* m_model = new TreatmentModel(this);
    QLabel* m_summary = new ElidedLabel;
    QLabel* m_story = plainLabel();
    QLineEdit* m_backup = new QLineEdit;
    QLineEdit* m_output = new QLineEdit;
    Banner* m_problem = new Banner(Banner::Tone::Warning);
    QPushButton* m_write = new QPushButton(tr("Write the mended copy"));
    /// The backup of the last preview.
    std::optional<std::string> m_previewed;
    /// Null until the preview has ended.
    std::shared_ptr<const RepairPlan> m_plan;
    Job m_job;
};

} // namespace

void openRepairDialog(MainWindow& window, const SaveSession& session) {
    (new RepairDialog(window, session))->open();
}

QString chooseBackup(QWidget& parent, const SaveSession& session) {
    return QFileDialog::getOpenFileName(
        &parent, MainWindow::tr("Choose the backup's level.dat, or its zip"),
        QFileInfo(qText(session.save()->root.string())).path(),
        MainWindow::tr("Worlds (level.dat *.zip *.mca *.mcr *.schematic);;All files (*)"));
}

} // namespace tickscope::ui
