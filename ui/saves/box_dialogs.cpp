#include "ui/saves/box_dialogs.h"

#include "core/debugger/stepping/cursor_views.h"
#include "core/scenario/export.h"
#include "core/scenario/start_state.h"
#include "ui/display_text.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/saves/map_page.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <fmt/format.h>

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace tickscope::ui {
namespace {

/// A form with two corners. It stays open, and says why, if its work fails.
class BoxDialog : public QDialog {
public:
    BoxDialog(MainWindow& window, const QString& title, const QString& explanation)
        : QDialog(&window), m_column(new QVBoxLayout(this)), m_form(new QFormLayout),
          m_problem(new Banner(Banner::Tone::Warning)) {
        setWindowTitle(title);
        setAttribute(Qt::WA_DeleteOnClose);
        QLabel* text = mutedLabel(explanation);
        text->setWordWrap(true);
        text->setMinimumWidth(460);
        m_column->setSizeConstraint(QLayout::SetFixedSize);
        m_column->setSpacing(10);
        m_column->addWidget(text);
        m_column->addLayout(m_form);
        m_column->addWidget(m_problem);
    }

    QFormLayout& form() const { return *m_form; }

    void addCorners(const std::optional<BlockBox>& box, const QString& placeholder) {
        for (const bool isFirst : {true, false}) {
            auto* field =
                new QLineEdit(box ? qText(toString(isFirst ? box->min : box->max)).replace(",", ", ") : QString());
            field->setObjectName(isFirst ? "from" : "to");
            field->setPlaceholderText(placeholder);
            m_form->addRow(isFirst ? tr("F&rom") : tr("&To"), field);
            m_corners.push_back(field);
        }
    }

    void enableCorners(bool enabled) {
        for (QLineEdit* field : m_corners) {
            field->setEnabled(enabled);
        }
    }

    /// Nothing if both fields are empty. Throws InputError.
    std::optional<BlockBox> box() const {
        if (m_corners[0]->text().trimmed().isEmpty() && m_corners[1]->text().trimmed().isEmpty()) {
            return std::nullopt;
        }
        const std::vector<int> from = typedCoordinates(m_corners[0]->text());
        const std::vector<int> to = typedCoordinates(m_corners[1]->text());
        if (from.size() != 3 || to.size() != 3) {
            throw InputError(tr("Each corner takes three whole numbers: x, y, z.").toStdString());
        }
        return BlockBox::spanning({from[0], from[1], from[2]}, {to[0], to[1], to[2]});
    }

    void openFor(const QString& verb, const std::function<FinishedWork()>& prepare) {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
        buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
        buttons->addButton(verb, QDialogButtonBox::AcceptRole)->setDefault(true);
        m_column->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this, prepare] {
            acceptAfterJob(*this, prepare, [this](const QString& failure) { m_problem->setMessage(failure); });
        });
        open();
    }

private:
    QVBoxLayout* m_column;
    QFormLayout* m_form;
    Banner* m_problem;
    std::vector<QLineEdit*> m_corners;
};

QString withSuffixOf(QString path, ExportForm form) {
    path.remove(QRegularExpression("\\.(json|schematic)$"));
    return path + (form == ExportForm::Scenario ? ".json" : form == ExportForm::Schematic ? ".schematic" : "");
}

bool isSimulated(const SaveSession& session, const BlockBox& box) {
    const std::vector<ChunkPos> chunks = session.simulatedChunks();
    const auto has = [&](BlockPos corner) { return std::ranges::binary_search(chunks, ChunkPos::containing(corner)); };
    return session.save() == nullptr || (has(box.min) && has(box.max));
}

} // namespace

void openExportDialog(MainWindow& window, const SaveSession& session, const std::optional<BlockBox>& box) {
    static constexpr auto folderKey = "files/exports";
    auto* dialog = new BoxDialog(
        window, MainWindow::tr("Export this moment"),
        MainWindow::tr(
            "Writes the world as it is at the cursor. A save goes into a new folder, "
            "which you can copy into the game's saves. Only a whole copy has a world's players and other dimensions."));
    auto* forms = new QComboBox;
    forms->addItems({MainWindow::tr("Scenario"), MainWindow::tr("Schematic"),
                     MainWindow::tr("McRegion save (b1.7.3 to 1.1)"), MainWindow::tr("Anvil save (1.2.5 and later)")});
    if ((session.save() != nullptr && !session.save()->root.empty()) || window.controller().scenario().save) {
        forms->addItem(MainWindow::tr("A whole copy of the world, with the run's changes"));
    }
    forms->setCurrentIndex(static_cast<int>(exportFormFor({}, window.controller().scenario())));
    if (!box && forms->count() > static_cast<int>(ExportForm::WholeWorld)) {
        forms->setCurrentIndex(static_cast<int>(ExportForm::WholeWorld));
    }
    const auto form = [forms] { return static_cast<ExportForm>(forms->currentIndex()); };
    auto* path =
        new QLineEdit(QDir(window.setting(folderKey, QDir::homePath()).toString())
                          .filePath(MainWindow::tr("tick-%1").arg(window.controller().debugger().cursor().tick)));
    path->setObjectName("output");
    path->setAccessibleName(MainWindow::tr("Write to"));
    auto* browse = new QPushButton(MainWindow::tr("&Browse…"));
    browse->setAutoDefault(false);
    // The file dialog asks before it lets a file be replaced; a name that was typed has had no such question.
    auto confirmed = std::make_shared<QString>();
    QObject::connect(forms, &QComboBox::currentIndexChanged, path,
                     [=] { path->setText(withSuffixOf(path->text(), form())); });
    QObject::connect(browse, &QPushButton::clicked, path, [=] {
        if (const QString chosen = QFileDialog::getSaveFileName(dialog, MainWindow::tr("Export"), path->text());
            !chosen.isEmpty()) {
            *confirmed = chosen;
            path->setText(withSuffixOf(chosen, form()));
        }
    });
    auto* row = new QHBoxLayout;
    row->addWidget(path, 1);
    row->addWidget(browse);
    dialog->form().addRow(MainWindow::tr("&As"), forms);
    dialog->form().addRow(MainWindow::tr("Write to"), row);
    dialog->addCorners(box, MainWindow::tr("x, y, z; empty for everything"));
    QObject::connect(forms, &QComboBox::currentIndexChanged, dialog,
                     [=] { dialog->enableCorners(form() != ExportForm::WholeWorld); });
    dialog->enableCorners(form() != ExportForm::WholeWorld);
    dialog->openFor(MainWindow::tr("Export"), [=, &window, &session] {
        const QFileInfo output(path->text());
        if (output.isFile() && std::exchange(*confirmed, path->text()) != path->text()) {
            throw InputError(MainWindow::tr("That file exists. Export again to replace it.").toStdString());
        }
        const Controller& controller = window.controller();
        const ExportRequest wishes{path->text().toStdString(), form(), dialog->box(),
                                   controller.source().toStdString()};
        return [&window, wishes, whole = output.absoluteFilePath(), debugger = controller.snapshot(),
                readRest = session.readerOfRest(wishes.box)](const JobLink& link) {
            ExportRequest request = wishes;
            request.rest = request.form != ExportForm::WholeWorld ? readRest(link) : nullptr;
            request.monitor = [&link](int percent) {
                return link.reportOrThrow(MainWindow::tr("Writing the copy: %1%").arg(percent));
            };
            const RunMoment moment = momentToExport(*debugger);
            link.reportOrThrow(MainWindow::tr("Writing"));
            const QString caveat = qText(exportMoment(moment, debugger->scenario(), request));
            return [&window, whole, caveat,
                    late = link.isStopped() ? MainWindow::tr("It was too late to cancel. ") : QString()] {
                window.setSetting(folderKey, QFileInfo(whole).absolutePath());
                window.scene().notify(late + MainWindow::tr("Exported to %1. %2").arg(whole, caveat));
            };
        };
    });
}

void openCutDialog(MainWindow& window, const SaveSession& session, const std::optional<BlockBox>& box) {
    auto* dialog =
        new BoxDialog(window, MainWindow::tr("Cut out a scenario"),
                      MainWindow::tr("The box opens as a scenario of its own, which needs no save. Simulated "
                                     "chunks are taken as they are at the cursor."));
    dialog->addCorners(box, "x, y, z");
    dialog->openFor(MainWindow::tr("Cut out"), [dialog, &window, &session] {
        const std::optional<BlockBox> chosen = dialog->box();
        if (!chosen) {
            throw InputError(MainWindow::tr("Give two opposite corners of the box.").toStdString());
        }
        return [&window, chosen, debugger = window.controller().snapshot(),
                read = isSimulated(session, *chosen) ? nullptr : session.readerOf(*chosen)](const JobLink& link) {
            const Scenario source = read ? read(link) : debugger->scenario();
            ScenarioSnapshot cut = read ? scenarioAt(startStateOf(source), source, chosen)
                                        : scenarioAt(momentToExport(*debugger), source, chosen);
            link.throwIfStopped();
            return [&window, cut = std::move(cut)] {
                if (window.mayDiscard()) {
                    window.controller().open(cut.scenario, {});
                    window.scene().notify(qText(fmt::to_string(fmt::join(cut.remarks, " "))));
                }
            };
        };
    });
}

} // namespace tickscope::ui
