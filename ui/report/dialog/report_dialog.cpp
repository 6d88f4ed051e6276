#include "ui/report/dialog/report_dialog.h"

#include "core/storage/output_file.h"
#include "ui/display_text.h"
#include "ui/editing/window_state.h"
#include "ui/report/dialog/annotation_list.h"
#include "ui/report/dialog/report_choices.h"
#include "ui/report/dialog/report_preview.h"
#include "ui/report/forms/report_forms.h"
#include "ui/search/minimising.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace tickscope::ui {
namespace {

constexpr int refreshAfterMs = 60;
constexpr auto folderKey = "report/folder";

class ReportDialog : public QDialog {
public:
    explicit ReportDialog(MainWindow& window)
        : QDialog(&window), m_window(window), m_whole(scenarioToKeep(window)),
          m_shot{.camera = window.scene().viewport().cameraPose(), .options = window.scene().viewport().options()} {
        setObjectName("report");
        setWindowTitle(tr("Report"));
        setAttribute(Qt::WA_DeleteOnClose);
        layOut();
        offerNoteOn(window.controller().selection());
        resizeWithinScreen(*this, {1290, 900});
        m_refreshing.setSingleShot(true);
        connect(&m_refreshing, &QTimer::timeout, this, &ReportDialog::refresh);
        connect(&m_job, &Job::progressed, this, &ReportDialog::showProgress);
        connectControls();
        reportOn(m_whole);
    }

    void reject() override {
        // A file that is being saved is not given up unasked.
        if (m_job.isSlow()) {
            m_waiting.clear();
            m_job.stop();
        } else if (!m_isDelivering) {
            QDialog::reject();
        }
    }

private:
    using Task = std::function<Finish(ReportRun&, const ReportPlan&)>;

    /// The way to a note that needs no mouse.
    void offerNoteOn(const Selection& selection) {
        if (selection.empty()) {
            m_addNote->hide();
            return;
        }
        const Pin pin = selection.cells ? Pin(selection.cells->min) : pinOn(selection.badge());
        m_addNote->setText(tr("&Pin a note to %1").arg(pinText(pin)));
        m_addNote->setAutoDefault(false);
        connect(m_addNote, &QPushButton::clicked, this, [this, pin] { m_annotations->addNote(pin); });
    }

    QWidget* createSideColumn() {
        auto* side = new QWidget;
        auto* column = new QVBoxLayout(side);
        column->setContentsMargins(0, 0, 12, 0);
        column->setSpacing(6);
        column->addWidget(m_choices);
        column->addSpacing(10);
        m_carried->setWordWrap(true);
        m_carried->setObjectName("embedded");
        m_carries->setChecked(true);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_minimises, m_carries, m_carried}) {
            column->addWidget(widget);
        }
        column->addSpacing(10);
        column->addWidget(m_annotations);
        column->addWidget(m_addNote, 0, Qt::AlignLeft);
        column->addStretch();
        auto* scroller = new QScrollArea;
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setWidgetResizable(true);
        scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        scroller->setFixedWidth(330);
        scroller->setWidget(side);
        return scroller;
    }

    void layOut() {
        auto* body = new QHBoxLayout;
        body->addWidget(createSideColumn());
        body->addWidget(m_preview, 1);
        auto* buttons = new QHBoxLayout;
        m_status->setObjectName("status");
        buttons->addWidget(m_status, 1);
        for (QPushButton* button : {m_close, m_copy, m_save}) {
            button->setAutoDefault(false);
            buttons->addWidget(button);
        }
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(16, 14, 16, 12);
        column->setSpacing(10);
        column->addLayout(body, 1);
        column->addWidget(m_problem);
        column->addLayout(buttons);
        m_save->setDefault(true);
    }

    void connectControls() {
        const auto refreshSoon = [this] { m_refreshing.start(refreshAfterMs); };
        connect(m_choices, &ReportChoices::changed, this, refreshSoon);
        connect(m_annotations, &AnnotationList::changed, this, refreshSoon);
        connect(m_preview, &ReportPreview::scrubbed, this, refreshSoon);
        connect(m_carries, &QCheckBox::toggled, this, refreshSoon);
        connect(m_preview, &ReportPreview::drawn, m_annotations, &AnnotationList::addMark);
        connect(m_preview, &ReportPreview::sceneClicked, this, [this](std::size_t side, QPoint point) {
            if (const std::optional<Pin> pin = m_run ? m_run->pinAt(side, point) : std::nullopt) {
                m_annotations->addNote(*pin);
            }
        });
        connect(m_minimises, &QCheckBox::clicked, this, [this](bool on) { on ? minimise() : reportOn(m_whole); });
        connect(m_close, &QPushButton::clicked, this, &ReportDialog::reject);
        connect(m_copy, &QPushButton::clicked, this, &ReportDialog::copy);
        connect(m_save, &QPushButton::clicked, this, &ReportDialog::chooseFile);
    }

    void reportOn(Scenario scenario) {
        if (m_run) {
            m_annotations->repin([this](const Pin& pin) { return m_run->cellOf(pin); });
        }
        m_scenario = std::move(scenario);
        // A minimised run numbers its TEs anew.
        m_addNote->setEnabled(!m_minimises->isChecked());
        m_job.abandon();
        m_waiting.clear();
        m_isDelivering = false;
        m_run.reset();
        m_choices->offerFor(m_scenario);
        m_refreshing.start(0);
    }

    ReportPlan currentPlan() {
        ReportPlan plan = m_choices->plan();
        plan.shot = m_shot;
        plan.shot.frames = !m_choices->usesWindowCamera();
        plan.shot.camera.flying = plan.shot.camera.flying && !plan.shot.frames;
        plan.shot.notes = m_annotations->notes();
        plan.marks = m_annotations->marks();
        plan.carriesScenario = m_carries->isChecked();
        return plan;
    }

    void showProgress() {
        m_close->setText(m_job.isSlow() ? tr("Stop") : tr("Close"));
        m_preview->setEnabled(!m_job.isSlow());
        m_minimises->setEnabled(!m_job.isSlow() && (m_finding || m_minimises->isChecked()));
        if (m_job.isSlow()) {
            m_status->setText(m_job.progress().isEmpty() ? tr("Working…") : m_job.progress());
        }
    }

    void attempt(Task task) {
        m_waiting.push_back(std::move(task));
        if (!m_job.isRunning()) {
            startTask();
            m_job.linger();
        }
    }

    void startTask() {
        const auto finish = std::make_shared<Finish>();
        const auto work = [this, finish, task = m_waiting.front(), kept = m_run, scenario = m_scenario,
                           wishes = currentPlan(), typed = m_choices->typedOtherStep()](const JobLink& link) {
            const std::shared_ptr<ReportRun> run = kept ? kept : std::make_shared<ReportRun>(scenario);
            link.post([this, run] { m_run = run; });
            run->setMonitor(
                [&link](int tick) { return link.reportOrThrow(tr("Working: tick %1").arg(countText(tick))); });
            ReportPlan plan = wishes;
            if (!typed.isEmpty()) {
                plan.to = run->placeOf(typed.toStdString());
            }
            *finish = task(*run, plan);
        };
        m_waiting.pop_front();
        m_job.start(work, [this, finish](const QString& failure) { endTask(*finish, failure); });
    }

    void endTask(const Finish& finish, const QString& failure) {
        m_problem->setMessage(capitalised(failure));
        m_status->setText(finish || !failure.isEmpty() ? QString() : tr("Stopped."));
        if (finish) {
            finish();
        } else if (failure.isEmpty()) {
            m_run.reset();
        }
        showProgress();
        if (m_waiting.empty()) {
            m_isDelivering = false;
        } else {
            startTask();
        }
    }

    void refresh() {
        if (m_job.isRunning()) {
            m_refreshing.start(refreshAfterMs);
            return;
        }
        const ReportForm form = m_choices->form();
        const bool canCarry = form <= ReportForm::Zip;
        m_carries->setVisible(canCarry);
        m_copy->setVisible(form == ReportForm::Markdown);
        attempt([this, form, canCarry, frame = m_preview->frameWanted()](ReportRun& run, const ReportPlan& plan) {
            const ReportPreview::Material material = ReportPreview::gather(run, plan, form, frame);
            const QString carried = !canCarry              ? tr("This form embeds no scenario.")
                                    : plan.carriesScenario ? run.describeCarried(plan).join('\n')
                                                           : tr("Nothing is embedded, so readers cannot replay it.");
            return [this, material, carried, finding = run.findingOf(plan)] {
                m_preview->showReport(*m_run, material);
                m_carried->setText(carried);
                m_finding = finding;
                m_minimises->setText(finding ? tr("&Minimise to this %1").arg(qText(nameOf(finding->kind)))
                                             : tr("&Minimise (there is no finding)"));
            };
        });
    }

    void minimise() {
        minimiseInBackground(*this, m_whole, Goal::of(m_finding.value()), [this](std::optional<Minimised> result) {
            m_minimises->setChecked(result.has_value());
            if (result) {
                reportOn(std::move(result->scenario));
            }
        });
    }

    void copy() {
        m_isDelivering = true;
        attempt([this](ReportRun& run, const ReportPlan& plan) {
            return [this, file = makeReport(run, plan, ReportForm::Markdown)] {
                QApplication::clipboard()->setText(QString::fromUtf8(file.bytes));
                m_status->setText(tr("Copied; paste it into the issue. ") + file.omissions.join(' '));
            };
        });
    }

    void chooseFile() {
        const ReportForm form = m_choices->form();
        const QString suffix = qText(reportSuffixes.at(static_cast<std::size_t>(form)));
        const QString proposal = QDir(m_window.setting(folderKey).toString()).filePath("report." + suffix);
        QFileDialog dialog(this, tr("Save the report"), proposal, "*." + suffix);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix(suffix);
        if (dialog.exec() == QDialog::Accepted) {
            save(dialog.selectedFiles().first());
        }
    }

    void save(const QString& path) {
        m_isDelivering = true;
        attempt([this, path](ReportRun& run, const ReportPlan& plan) {
            const ReportFile file = makeReport(run, plan, reportFormFor(path.toStdString()));
            writeOutputFile(path.toStdString(), file.bytes.toStdString());
            return [this, path, file] {
                const QFileInfo target(path);
                m_window.setSetting(folderKey, target.path());
                const QString size =
                    QLocale(QLocale::English).formattedDataSize(file.bytes.size(), 1, QLocale::DataSizeSIFormat);
                m_status->setText(tr("Saved %1 (%2). ").arg(target.fileName(), size) + file.omissions.join(' '));
            };
        });
    }

    MainWindow& m_window;
    /// As the window has it, and as it is reported, which may be minimised.
    const Scenario m_whole;
    Scenario m_scenario;
    const Shot m_shot;
    /// Made when work first needs it.
    std::shared_ptr<ReportRun> m_run;
    std::optional<Finding> m_finding;

    QTimer m_refreshing;
    Job m_job;
    /// The run serves one task at a time.
    std::deque<Task> m_waiting;
    /// A task of saving or copying is running or waiting.
    bool m_isDelivering = false;

    ReportChoices* m_choices = new ReportChoices;
    QCheckBox* m_minimises = new QCheckBox(tr("&Minimise"));
    QCheckBox* m_carries = new QCheckBox(tr("&Embed the scenario"));
    QLabel* m_carried = mutedLabel();
    AnnotationList* m_annotations = new AnnotationList;
    QPushButton* m_addNote = new QPushButton;
    ReportPreview* m_preview = new ReportPreview;
    Banner* m_problem = new Banner(Banner::Tone::Warning);
    QLabel* m_status = new ElidedLabel;
    QPushButton* m_close = new QPushButton(tr("Close"));
    QPushButton* m_copy = new QPushButton(tr("&Copy the text"));
    QPushButton* m_save = new QPushButton(tr("&Save…"));
};

} // namespace

void addReporting(MainWindow& window) {
    window.menu(Menu::File).addSeparator();
    window.addCommand({Menu::File, MainWindow::tr("Repor&t this step…"), "Ctrl+R", "flag"},
                      [&window] { (new ReportDialog(window))->open(); });
}

} // namespace tickscope::ui
