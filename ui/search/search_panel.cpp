#include "core/debugger/search/goal.h"
#include "core/debugger/search/results_folder.h"
#include "core/debugger/search/space.h"
#include "core/support/counted.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/editing/forms.h"
#include "ui/main_window.h"
#include "ui/search/search_feature.h"
#include "ui/search/search_job.h"
#include "ui/search/search_models.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/row_list.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

namespace tickscope::ui {
namespace {

QStringList goalSuggestions() {
    QStringList goals{qText(zeroTickGoal), "block:0,64,0=stone"};
    for (const std::string_view kind :
         std::span(findingKindNames).first(static_cast<std::size_t>(FindingKind::Unmodelled))) {
        goals.append(qText(kind));
    }
    for (const std::string_view crash : std::span(crashNames).subspan(1)) {
        goals.append("crash:" + qText(crash));
    }
    return goals;
}

class SearchPanel : public Panel {
public:
    explicit SearchPanel(MainWindow& window)
        : Panel(tr("Search")), m_window(window), m_controller(window.controller()),
          m_menu(window.menu(Menu::Tools).addMenu(tr("&Search"))), m_marks(new MarkModel(m_controller)),
          m_hits(new HitModel(m_controller, m_job.results(), [this](const FoundHit& hit) { openHit(hit); })),
          m_markList(listOf(*m_marks, tr("What may vary"))) {
        addMarkCommands();
        addContent(createGoalRow(), 0);
        addContent(m_markList, 0);
        addContent(createRunRows(), 0);
        addContent(listOf(*m_hits, tr("Hits")));

        connect(m_marks, &RowModel::refreshed, this, [this] { showMarks(); });
        connect(&m_job, &SearchJob::progressed, this, [this] { showProgress(); });
        connect(&m_job, &SearchJob::changed, this, [this] { showJob(); });
        connect(&m_job, &SearchJob::failed, &window, &MainWindow::showError);
        m_controller.watch(this, Changed::Scenario, [this] { showSetup(); });
        const auto greetMarks = [this] {
            if (!marksOf(m_controller.scenario()).empty()) {
                comeForward();
            }
        };
        // Queued, because the window restores its layout after its features have been added.
        m_controller.watch(this, Changed::Document,
                           [=, this] { QMetaObject::invokeMethod(this, greetMarks, Qt::QueuedConnection); });
        showMarks();
        showJob();
    }

private:
    /// The scenario as it was searched, to come back to from a hit.
    struct Searched {
        Scenario scenario;
        QString source;
    };

    void comeForward() {
        if (auto* dock = qobject_cast<QDockWidget*>(parentWidget())) {
            dock->show();
            dock->raise();
        }
    }

    static RowList* listOf(RowModel& model, const QString& name) {
        auto* list = new RowList(model, RowList::tallRowHeight);
        model.setParent(list);
        list->setAccessibleName(name);
        return list;
    }

    /// An exception from `run` is shown as an error.
    QAction* addCommand(const QString& text, const QString& key, const QString& icon, std::function<void()> run) {
        QAction* action =
            m_window.addCommand({Menu::Tools, text, "Ctrl+Shift+V, " + key, icon}, [this, run = std::move(run)] {
                comeForward();
                try {
                    run();
                } catch (const InputError& error) {
                    m_window.showError(capitalised(qText(error.what())));
                }
            });
        m_window.menu(Menu::Tools).removeAction(action);
        m_menu->addAction(action);
        return action;
    }

    static QToolButton* buttonFor(QAction* action) {
        QToolButton* button = iconButton({}, action->iconText().remove("…"));
        button->setDefaultAction(action);
        return button;
    }

    void addMarkCommands() {
        using enum SearchMark::Kind;
        QToolButton* add = iconButton("add", tr("Mark something to vary"));
        auto* kinds = new QMenu(add);
        connect(add, &QToolButton::clicked, kinds, [=] { kinds->popup(add->mapToGlobal(add->rect().bottomLeft())); });
        for (const auto& [kind, text, key] : {std::tuple{Cells, tr("Vary &cells…"), "C"},
                                              {Action, tr("Vary an &action…"), "A"},
                                              {BurnTime, tr("Vary a &burn time…"), "B"},
                                              {Versions, tr("Vary the &version…"), "V"}}) {
            kinds->addAction(
                addCommand(text, key, {}, [this, mark = SearchMark{kind}] { askForMark(m_window, mark); }));
        }
        m_editMark =
            addCommand(tr("&Edit the mark…"), "E", "change", [this] { askForMark(m_window, *m_marks->chosen()); });
        m_deleteMark = addCommand(tr("&Delete the mark"), "D", "bin", [this] {
            m_controller.edit(tr("delete the mark"), withoutMark(m_controller.scenario(), *m_marks->chosen()));
        });
        addHeaderWidget(add);
        addHeaderWidget(buttonFor(m_editMark));
        addHeaderWidget(buttonFor(m_deleteMark));
        m_menu->addSeparator();
    }

    QWidget* createGoalRow() {
        m_goal = choiceBox(tr("Goal"), goalSuggestions());
        m_goal->setEditable(true);
        m_goal->setInsertPolicy(QComboBox::NoInsert);
        m_goal->setCompleter(nullptr);
        m_goal->lineEdit()->setPlaceholderText(tr("What to bring about"));
        m_goal->setToolTip(tr("A finding kind, crash:NAME, block:X,Y,Z=STATE or zero-tick"));
        m_survival = new QCheckBox(tr("Survival only"));
        m_survival->setToolTip(tr("Only set-ups and actions that are open to a player"));
        connect(m_goal, &QComboBox::activated, this, [this] { storeGoal(); });
        connect(m_goal->lineEdit(), &QLineEdit::editingFinished, this, [this] { storeGoal(); });
        connect(m_survival, &QCheckBox::clicked, this, [this] { storeGoal(); });
        m_limits = new QToolButton;
        m_limits->setAutoRaise(true);
        m_limits->setAccessibleName(tr("Candidates and seed"));
        m_limits->setToolTip(tr("Change how many candidates are tried, and the seed"));
        QAction* limits = addCommand(tr("Ca&ndidates and seed…"), "N", {}, [this] { askForSearchLimits(m_window); });
        connect(m_limits, &QToolButton::clicked, limits, &QAction::trigger);

        auto* pane = new QWidget;
        auto* grid = new QGridLayout(pane);
        grid->setContentsMargins(10, 6, 8, 4);
        grid->setVerticalSpacing(4);
        grid->addWidget(mutedLabel(tr("Goal")), 0, 0);
        grid->addWidget(m_goal, 0, 1, 1, 2);
        grid->addWidget(m_survival, 1, 0, 1, 2);
        grid->addWidget(m_limits, 1, 2, Qt::AlignRight);
        grid->setColumnStretch(1, 1);
        pane->setFocusProxy(m_goal);
        return pane;
    }

    QWidget* createRunRows() {
        QAction* run = addCommand(tr("&Start or stop the search"), "S", "search",
                                  [this] { m_job.isRunning() ? m_job.stop() : start(); });
        m_nextHit = addCommand(tr("Open the next &hit"), "H", "right", [this] { m_hits->openNext(); });
        m_back = addCommand(tr("Back to what was sea&rched"), "R", "restart", [this] { goBack(); });
        m_menu->addSeparator();
        m_saveHits = addCommand(tr("Sa&ve the hits in a folder…"), "W", "save", [this] {
            askForFolder(tr("Save the hits"),
                         [this](const std::string& folder) { writeResults(folder, m_job.results()); });
        });
        m_openHits = addCommand(tr("&Open a folder of hits…"), "O", "open", [this] {
            askForFolder(tr("Open a folder of hits"),
                         [this](const std::string& folder) { m_job.adopt(readResults(folder)); });
        });

        m_run = new QPushButton;
        m_run->setToolTip(run->toolTip());
        connect(m_run, &QPushButton::clicked, run, &QAction::trigger);
        m_bar = new QProgressBar;
        m_bar->setAccessibleName(tr("Progress of the search"));
        m_bar->setTextVisible(false);
        m_bar->setFixedHeight(8);
        m_status = mutedLabel();
        m_status->setAccessibleName(tr("State of the search"));
        m_status->setWordWrap(true);
        m_status->setFont(uiFont(12));

        auto* pane = new QWidget;
        pane->setAutoFillBackground(true);
        pane->setBackgroundRole(QPalette::AlternateBase);
        auto* row = new QHBoxLayout;
        row->setSpacing(2);
        row->addWidget(m_run);
        row->addSpacing(6);
        row->addWidget(m_bar, 1);
        row->addStretch();
        for (QAction* action : {m_back, m_saveHits, m_openHits}) {
            row->addWidget(buttonFor(action));
        }
        auto* column = new QVBoxLayout(pane);
        column->setContentsMargins(10, 6, 4, 6);
        column->setSpacing(4);
        column->addLayout(row);
        column->addWidget(m_status);
        return pane;
    }

    void askForFolder(const QString& title, std::function<void(const std::string&)> use) {
        auto* dialog = new QFileDialog(&m_window, title);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(QFileDialog::Directory);
        connect(dialog, &QFileDialog::fileSelected, this, [this, use = std::move(use)](const QString& folder) {
            try {
                use(folder.toStdString());
            } catch (const std::exception& error) {
                m_window.showError(qText(error.what()));
            }
        });
        dialog->open();
    }

    void storeGoal() {
        Scenario edited = m_controller.scenario();
        edited.search.goal = m_goal->currentText().trimmed().toStdString();
        edited.search.survival = m_survival->isChecked();
        m_controller.edit(tr("change the search"), std::move(edited));
    }

    void start() {
        storeGoal();
        if (marksOf(m_controller.scenario()).empty()) {
            throw InputError(tr("nothing varies yet. Mark cells, an action, a burn time or the version with + first.")
                                 .toStdString());
        }
        m_job.start(m_controller.scenario());
        m_searched = {m_controller.scenario(), m_controller.isModified() ? QString() : m_controller.source()};
    }

    void openHit(const FoundHit& hit) {
        // While the question is open, a search may end and take the hit away.
        Scenario scenario = hit.scenario;
        if (m_window.mayDiscard()) {
            m_controller.open(std::move(scenario), {});
        }
    }

    void goBack() {
        if (m_window.mayDiscard()) {
            m_controller.open(m_searched->scenario, m_searched->source);
        }
    }

    void showSetup() {
        const Scenario& scenario = m_controller.scenario();
        m_goal->setEditText(qText(scenario.search.goal));
        m_survival->setChecked(scenario.search.survival);
        m_limits->setText(tr("Up to %1…").arg(qText(counted(scenario.search.candidates, "candidate"))));
        m_back->setEnabled(m_searched && m_searched->scenario != scenario);
        try {
            setCaption(marksOf(scenario).empty() ? QString()
                                                 : tr("%1 ways").arg(qText(SearchSpace(scenario).sizeText())));
        } catch (const InputError&) {
            // Starting the search says what is wrong.
            setCaption({});
        }
    }

    void showMarks() {
        constexpr int mostRowsShown = 4;
        m_editMark->setEnabled(m_marks->chosen().has_value());
        m_deleteMark->setEnabled(m_marks->chosen().has_value());
        m_markList->setFixedHeight(std::clamp(m_marks->rowCount(), 2, mostRowsShown) * RowList::tallRowHeight);
        // The room goes to the hits while one is being looked at.
        m_markList->setVisible(m_marks->rowCount() > 0 || m_job.results().groups.empty());
    }

    void showProgress() {
        constexpr int steps = 1000;
        const SearchProgress& progress = *m_job.progress();
        m_bar->setRange(0, steps);
        m_bar->setValue(static_cast<int>(progress.done * steps / std::max<std::int64_t>(progress.total, 1)));
        m_status->setText(progress.total == 0 ? tr("Starting") : capitalised(qText(toString(progress))));
    }

    void showJob() {
        const bool isRunning = m_job.isRunning();
        const SearchResults& results = m_job.results();
        m_run->setText(isRunning ? tr("Stop") : tr("Search"));
        m_bar->setVisible(isRunning);
        m_nextHit->setEnabled(!results.groups.empty());
        m_saveHits->setEnabled(results.parts.size() == 1);
        m_openHits->setEnabled(!isRunning);
        m_status->setVisible(isRunning || !results.parts.empty());
        if (isRunning) {
            showProgress();
        } else if (!results.parts.empty()) {
            QStringList sentences;
            std::ranges::transform(summaryOf(results), std::back_inserter(sentences), qText);
            m_status->setText(sentences.join(' '));
        }
        m_hits->showResults(isRunning ? tr("Stop at any time to see what has been found.")
                            : results.parts.empty()
                                ? tr("Hits are listed here, minimised and grouped by cause. A click opens one.")
                                : tr("Try more candidates, another seed or wider marks."));
        showMarks();
    }

    MainWindow& m_window;
    Controller& m_controller;
    SearchJob m_job;
    std::optional<Searched> m_searched;
    QMenu* m_menu;
    MarkModel* m_marks;
    HitModel* m_hits;
    RowList* m_markList;
    QComboBox* m_goal = nullptr;
    QCheckBox* m_survival = nullptr;
    QToolButton* m_limits = nullptr;
    QPushButton* m_run = nullptr;
    QProgressBar* m_bar = nullptr;
    QLabel* m_status = nullptr;
    QAction* m_editMark = nullptr;
    QAction* m_deleteMark = nullptr;
    QAction* m_nextHit = nullptr;
    QAction* m_back = nullptr;
    QAction* m_saveHits = nullptr;
    QAction* m_openHits = nullptr;
};

} // namespace

void addSearch(MainWindow& window) {
    window.addPanel("search", new SearchPanel(window), DockPlace::Left, "F7", false);
}

} // namespace tickscope::ui
