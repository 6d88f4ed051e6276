#include "ui/report/dialog/report_dialog.h"

#include "core/storage/output_file.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/editing/window_state.h"
#include "ui/report/dialog/annotation_list.h"
#include "ui/report/dialog/panel_choices.h"
#include "ui/report/dialog/report_choices.h"
#include "ui/report/dialog/report_clipboard.h"
#include "ui/report/dialog/report_preview.h"
#include "ui/report/forms/report_forms.h"
#include "ui/report/kept_comparison.h"
#include "ui/search/minimising.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

namespace tickscope::ui {
namespace {

constexpr int refreshAfterMs = 60;
constexpr auto folderKey = "report/folder";

/// The report as the scenario keeps it, but of the comparison that is open.
ReportPlan firstPlanOf(const Scenario& scenario, const std::optional<OpenRun>& compared) {
    ReportPlan plan = keptPlanOf(scenario);
    if (compared && plan.against != compared->variation) {
        plan.against = compared->variation;
        plan.faulty.reset();
    }
    return plan;
}

class ReportDialog : public QDialog {
public:
    ReportDialog(MainWindow& window, std::optional<OpenRun> compared)
        : QDialog(&window), m_window(window), m_whole(scenarioToKeep(window)), m_scenario(m_whole),
          m_shot{.camera = window.scene().viewport().cameraPose(), .options = window.scene().viewport().options()},
          m_compared(std::move(compared)), m_choices(new ReportChoices(m_whole, firstPlanOf(m_whole, m_compared))),
          m_panels(new PanelChoices(m_whole, m_whole.report->panels)) {
        setObjectName("report");
        setWindowTitle(tr("Report"));
        setAttribute(Qt::WA_DeleteOnClose);
        layOut();
        const ReportPlan kept = keptPlanOf(m_whole);
        std::ranges::for_each(kept.shot.notes, [this](const Note& note) { addNote(note); });
        std::ranges::for_each(kept.marks, [this](const Mark& mark) { addMark(mark); });
        m_firstSetup = setupOf(currentPlan());
        resizeWithinScreen(*this, {1290, 900});
        m_refreshing.setSingleShot(true);
        connect(&m_refreshing, &QTimer::timeout, this, &ReportDialog::refresh);
        connect(&m_job, &Job::progressed, this, &ReportDialog::showProgress);
        connectControls();
        m_refreshing.start(0);
    }

    void reject() override {
        // A file that is being saved is not given up unasked.
        if (m_job.isSlow()) {
            m_waiting.clear();
            m_job.stop();
        } else if (!m_isDelivering) {
            keepInScenario();
            QDialog::reject();
        }
    }

private:
    using Task = std::function<Finish(ReportRun&, const ReportPlan&)>;

    void keepInScenario() {
        ReportPlan plan = currentPlan();
        if (!m_choices->typedOtherStep().isEmpty()) {
            plan.to = m_shown.plan.to;
        }
        // A mere look at the report changes nothing.
        if (ReportSetup setup = setupOf(plan); setup != m_firstSetup) {
            Scenario scenario = m_window.controller().scenario();
            scenario.report = KeptReport(std::move(setup));
            m_window.controller().edit(tr("edit the report"), std::move(scenario));
        }
    }

    /// The run that a column of the preview shows. The one with the fault is on the left.
    ReportSide sideIn(std::size_t column) const {
        const bool isOther = m_shown.plan.against && (column == 2) != m_shown.isTurned;
        return isOther ? ReportSide::Against : ReportSide::Own;
    }

    void addNote(const Note& note) {
        if (!m_annotations->addNote(note)) {
            m_status->setText(tr("A report has at most %1 notes.").arg(maxReportNotes));
        }
    }

    void addMark(const Mark& mark) {
        if (!m_annotations->addMark(mark)) {
            m_status->setText(tr("A report has at most %1 arrows and boxes.").arg(maxReportNotes));
        }
    }

    /// On what the window has selected, in the run that has the fault if the window shows that.
    std::optional<Note> noteOnSelection() const {
        const bool isOther = m_shown.isTurned && m_compared && m_choices->plan().against == m_compared->variation;
        const Selection& selection = isOther && m_compared ? m_compared->selection : m_window.controller().selection();
        if (selection.empty()) {
            return std::nullopt;
        }
        return selection.cells
                   ? Note{.pin = selection.cells->min, .side = sideIn(1)}
                   : Note{.pin = pinOn(selection.badge()), .side = isOther ? ReportSide::Against : ReportSide::Own};
    }

    QWidget* createSideColumn() {
        auto* side = new QWidget;
        auto* column = new QVBoxLayout(side);
        column->setContentsMargins(0, 0, 12, 0);
        column->setSpacing(6);
        column->addWidget(m_choices);
        column->addSpacing(4);
        column->addWidget(plainLabel(tr("Panels")));
        column->addWidget(m_panels);
        column->addSpacing(4);
        column->addWidget(m_annotations);
        column->addWidget(m_addNote, 0, Qt::AlignLeft);
        m_addNote->setAutoDefault(false);
        m_addNote->hide();
        column->addSpacing(4);
        m_carried->setWordWrap(true);
        m_carried->setObjectName("embedded");
        m_carries->setChecked(true);
        for (QWidget* widget : std::initializer_list<QWidget*>{m_minimises, m_carries, m_carried}) {
            column->addWidget(widget);
        }
        column->addStretch();
        auto* scroller = new QScrollArea;
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setFocusPolicy(Qt::NoFocus);
        scroller->setWidgetResizable(true);
        scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        scroller->setFixedWidth(330);
        scroller->setWidget(side);
        // A new note's field may lie below the edge, and has its place only once it is laid out.
        connect(
            m_annotations, &AnnotationList::changed, scroller,
            [scroller, side] {
                if (side->focusWidget() != nullptr && side->focusWidget()->hasFocus()) {
                    scroller->ensureWidgetVisible(side->focusWidget());
                }
            },
            Qt::QueuedConnection);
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
        m_problem->setObjectName("reportProblem");
        m_ahead->setObjectName("ahead");
        m_ahead->addWidget(m_goAhead);
        m_goAhead->setAutoDefault(false);
        column->addWidget(m_ahead);
        column->addWidget(m_problem);
        column->addLayout(buttons);
    }

    void connectControls() {
        const auto refreshSoon = [this] { m_refreshing.start(refreshAfterMs); };
        connect(m_choices, &ReportChoices::changed, this, refreshSoon);
        connect(m_annotations, &AnnotationList::changed, this, refreshSoon);
        connect(m_preview, &ReportPreview::scrubbed, this, refreshSoon);
        connect(m_carries, &QCheckBox::toggled, this, refreshSoon);
        connect(m_panels, &PanelChoices::changed, this, refreshSoon);
        connect(m_preview, &ReportPreview::drawn, this,
                [this](const Mark& mark) { addMark(m_shown.isTurned ? onOtherSide(mark) : mark); });
        connect(m_preview, &ReportPreview::sceneClicked, this, [this](std::size_t column, QPoint point) {
            if (const std::optional<Pin> pin = m_run ? m_run->pinAt(column, point) : std::nullopt) {
                addNote({.pin = *pin, .side = sideIn(column)});
            } else {
                m_status->setText(tr("There is no block or badge at that point."));
            }
        });
        connect(m_addNote, &QPushButton::clicked, this, [this] {
            if (const std::optional<Note> note = noteOnSelection()) {
                addNote(*note);
            }
        });
        connect(m_minimises, &QCheckBox::clicked, this, [this](bool on) { on ? minimise() : reportOn(m_whole); });
        connect(m_goAhead, &QPushButton::clicked, this, &ReportDialog::reportAhead);
        connect(m_close, &QPushButton::clicked, this, &ReportDialog::reject);
        connect(m_copy, &QPushButton::clicked, this, &ReportDialog::copy);
        connect(m_save, &QPushButton::clicked, this, &ReportDialog::chooseFile);
    }

    void reportAhead() {
        if (!m_shown.ahead || m_job.isSlow() || m_isDelivering) {
            return;
        }
        const Moment cause = m_shown.ahead->cause;
        reject();
        m_window.controller().seek(cause);
        m_window.controller().then(&m_window,
                                   [&window = m_window] { (new ReportDialog(window, std::nullopt))->open(); });
    }

    void reportOn(Scenario scenario) {
        if (m_run) {
            m_annotations->repin([this](const Note& note) {
                const Pin pin = note.side == sideIn(1) ? m_run->cellOf(note.pin, 1) : note.pin;
                return note.side == sideIn(2) ? m_run->cellOf(pin, 2) : pin;
            });
        }
        m_scenario = std::move(scenario);
        // A minimised run numbers its TEs anew.
        m_addNote->setEnabled(!m_minimises->isChecked());
        m_job.abandon();
        m_waiting.clear();
        m_isDelivering = false;
        m_run.reset();
        m_choices->offerMoments(m_scenario);
        m_refreshing.start(0);
    }

    ReportPlan currentPlan() const {
        ReportPlan plan = m_choices->plan();
        plan.shot = m_shot;
        plan.shot.frames = !m_choices->usesWindowCamera();
        plan.shot.camera.flying = plan.shot.camera.flying && !plan.shot.frames;
        plan.shot.notes = m_annotations->notes();
        plan.shot.panels = m_panels->chosen();
        if (m_minimises->isChecked()) {
            // Its cursor is at the fault, whichever run has that.
            plan.againstAt = m_scenario.cursor;
        } else if (m_compared && plan.against == m_compared->variation) {
            plan.againstAt = m_compared->place;
        }
        plan.marks = m_annotations->marks();
        plan.carriesScenario = m_carries->isChecked();
        return plan;
    }

    void showProgress() {
        m_close->setText(m_job.isSlow() ? tr("Stop") : tr("Close"));
        m_preview->setEnabled(!m_job.isSlow());
        const bool canMinimise = m_shown.finding && (!m_shown.plan.against || hasSameSteps(*m_shown.plan.against));
        m_minimises->setEnabled(!m_job.isSlow() && (canMinimise || m_minimises->isChecked()));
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
        m_copy->setText(copyLabel(form));
        m_annotations->setRunNames(m_choices->runNames());
        attempt([this, form, canCarry, frame = m_preview->frameWanted()](ReportRun& run, const ReportPlan& plan) {
            const ReportRun::Aim aim = run.aimed(plan);
            const ReportPreview::Material material = ReportPreview::gather(aim, form, frame);
            const QString carried = !canCarry              ? tr("This form embeds no scenario.")
                                    : plan.carriesScenario ? aim.run.describeCarried(aim.plan).join('\n')
                                                           : tr("Nothing is embedded, so readers cannot replay it.");
            return [this, material, carried] {
                m_carried->setText(carried);
                showReport(material);
            };
        });
    }

    void showReport(const ReportPreview::Material& material) {
        m_shown = material;
        m_preview->showReport(material);
        m_panels->showFor(material.form, material.panels);
        m_choices->suggest(material.headline);
        m_minimises->setText(material.finding ? tr("&Minimise to this %1").arg(qText(nameOf(material.finding->kind)))
                                              : tr("&Minimise (there is no finding)"));
        // A minimised run has other steps than the window's.
        m_ahead->setMessage(material.ahead && !m_minimises->isChecked()
                                ? tr("This step comes before a finding: %1, in tick %2.")
                                      .arg(qText(nameOf(material.ahead->kind)), countText(material.ahead->cause.tick))
                                : QString());
        const std::optional<Note> note = noteOnSelection();
        m_addNote->setVisible(note.has_value());
        m_addNote->setText(note ? tr("&Pin a note to %1").arg(pinText(note->pin)) : QString());
    }

    /// The run that has the fault is shrunk. If that is the other, the result is varied back to the window's own.
    void minimise() {
        const std::optional<Variation> against = m_shown.isTurned ? m_choices->plan().against : std::nullopt;
        const auto done = [this, against](std::optional<Minimised> result) {
            m_minimises->setChecked(result.has_value());
            if (result) {
                reportOn(against ? varied(result->scenario, ownChoiceFor(m_whole, *against)) : result->scenario);
            }
        };
        try {
            if (m_shown.finding) {
                minimiseInBackground(*this, against ? varied(m_whole, *against) : m_whole, Goal::of(*m_shown.finding),
                                     done);
            }
        } catch (const InputError& error) {
            m_minimises->setChecked(false);
            m_problem->setMessage(capitalised(qText(error.what())));
        }
    }

    void copy() {
        m_isDelivering = true;
        attempt([this, form = m_choices->form()](ReportRun& run, const ReportPlan& plan) {
            const ReportFile file = makeReport(run, plan, form);
            const QString next = madeOnWindowThread([&] { return copyReport(file.bytes, form, plan.carriesScenario); });
            return [this, text = next + ' ' + file.omissions.join(' ')] { m_status->setText(text); };
        });
    }

    void chooseFile() {
        const ReportForm form = m_choices->form();
        const QString suffix = qText(reportSuffixes.at(static_cast<std::size_t>(form)));
        const QString proposal = QDir(m_window.setting(folderKey).toString()).filePath(reportFileName(form));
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
    const std::optional<OpenRun> m_compared;
    ReportSetup m_firstSetup;
    /// Made when work first needs it.
    std::shared_ptr<ReportRun> m_run;
    ReportPreview::Material m_shown;

    QTimer m_refreshing;
    Job m_job;
    /// The run serves one task at a time.
    std::deque<Task> m_waiting;
    /// A task of saving or copying is running or waiting.
    bool m_isDelivering = false;

    ReportChoices* m_choices;
    PanelChoices* m_panels;
    QCheckBox* m_minimises = new QCheckBox(tr("&Minimise"));
    QCheckBox* m_carries = new QCheckBox(tr("&Embed the scenario"));
    QLabel* m_carried = mutedLabel();
    AnnotationList* m_annotations = new AnnotationList;
    QPushButton* m_addNote = new QPushButton;
    ReportPreview* m_preview = new ReportPreview;
    Banner* m_ahead = new Banner(Banner::Tone::Info);
    QPushButton* m_goAhead = new QPushButton(tr("Report that step"));
    Banner* m_problem = new Banner(Banner::Tone::Warning);
    QLabel* m_status = new ElidedLabel;
    QPushButton* m_close = new QPushButton(tr("Close"));
    QPushButton* m_copy = new QPushButton(copyLabel(ReportForm::Png));
    QPushButton* m_save = new QPushButton(tr("&Save…"));
};

} // namespace

void addReporting(MainWindow& window, const std::function<std::optional<OpenRun>()>& comparedRun) {
    window.menu(Menu::File).addSeparator();
    window.addCommand({Menu::File, MainWindow::tr("Repor&t this step…"), "Ctrl+R", "flag"},
                      [&window, comparedRun] { (new ReportDialog(window, comparedRun()))->open(); });
    window.controller().watch(&window, Changed::Document, [&window] {
        if (const ReportSetup& report = *window.controller().scenario().report;
            !report.notes.empty() || !report.marks.empty()) {
            window.scene().notify(MainWindow::tr("This scenario has a report with notes. Ctrl+R shows it."));
        }
    });
}

} // namespace tickscope::ui
