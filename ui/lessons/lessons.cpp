#include "ui/lessons/lessons.h"

#include "core/lesson/lesson_file.h"
#include "ui/display_text.h"
#include "ui/editing/window_state.h"
#include "ui/features/file_opening.h"
#include "ui/lessons/course_progress.h"
#include "ui/lessons/presenter.h"
#include "ui/lessons/stage.h"
#include "ui/lessons/stop_list.h"
#include "ui/lessons/welcome_page.h"
#include "ui/viewport/saved_camera.h"
#include "ui/widgets/banner.h"

#include <QEvent>
#include <QMenu>
#include <QPushButton>

namespace tickscope::ui {

Lessons::Lessons(MainWindow& window)
    : Document(window, qText(lessonSuffix), tr("Lessons")), m_window(window),
      m_exploring(new Banner(Banner::Tone::Info)) {
    addPageCommands();
    addLessonCommands();
    addMakingCommands();
    auto* back = new QPushButton(tr("Back to the lesson"));
    connect(back, &QPushButton::clicked, this, &Lessons::goBack);
    m_exploring->addWidget(back);
    m_exploring->addDismissButton();
    window.scene().addBanner(m_exploring);
    window.controller().watch(this, Changed::Document, [this] {
        m_exploring->setMessage({});
        m_interrupted = nullptr;
    });

    window.addOpener([this](const QString& source) -> Finish {
        if (!isLessonSource(source.toStdString())) {
            return nullptr;
        }
        return [this, source, lesson = loadLesson(source.toStdString())] { show(lesson, source); };
    });
    window.installEventFilter(this);
    connect(&window, &MainWindow::pageChanged, this, &Lessons::enableCommands);
    enableCommands();
}

void Lessons::showWelcome() {
    if (m_welcome == nullptr) {
        m_welcome = new WelcomePage(m_window);
        connect(m_welcome, &WelcomePage::courseWanted, this, &Lessons::continueCourse);
        connect(m_welcome, &WelcomePage::newLessonWanted, this, &Lessons::startNew);
    }
    m_window.showPage(m_welcome);
}

bool Lessons::show(Lesson lesson, const QString& source) {
    if (m_page == nullptr) {
        m_page = new LessonPage(m_window, m_commands, lesson);
        connect(&m_page->player(), &LessonPlayer::changed, this, &Lessons::enableCommands);
        connect(m_page, &LessonPage::edited, this, [this] { setModified(true); });
        connect(&m_page->player(), &LessonPlayer::arrived, this, [this] {
            if (!m_isModified) {
                CourseProgress(m_window).reach({m_source, m_page->player().index()}, m_page->player().atLastStop());
            }
        });
        showOn(m_page->stage().scene());
    }
    if (!mayDiscard()) {
        return false;
    }
    m_source = source;
    setModified(source.isEmpty());
    m_page->open(std::move(lesson), source);
    follow();
    m_commands.edit->setChecked(false);
    rememberFile(m_window, source);
    m_window.showPage(m_page);
    return true;
}

std::function<std::string()> Lessons::textToRecover() const {
    return [lesson = m_page->player().lesson()] { return lessonText(lesson); };
}

void Lessons::load(const QString& path, const std::function<void(const Lesson&)>& use) {
    m_window.runJob(tr("Opening the lesson"), [path, use](const JobLink& link) {
        Lesson lesson = loadLesson(path.toStdString());
        link.throwIfStopped();
        return [use, lesson = std::move(lesson)] { use(lesson); };
    });
}

void Lessons::recover(const QString& copy, const QString& source, const std::function<void()>& recovered) {
    load(copy, [=, this](const Lesson& lesson) {
        if (show(lesson, source)) {
            setModified(true);
            recovered();
        }
    });
}

QString Lessons::label() const {
    return tr("the lesson “%1”").arg(m_page->windowTitle());
}

bool Lessons::isOwnFile(const QString& path) const {
    return !path.isEmpty() && !path.startsWith(qText(lessonPrefix));
}

std::string Lessons::textFor(const QString& path) const {
    return lessonTextFor(path.toStdString(), m_page->player().lesson());
}

std::string Lessons::rewritten(const std::string& text, const QString& /*path*/) const {
    return lessonText(parseLesson(text));
}

void Lessons::noteSaved(const QString& path) {
    m_source = path;
    rememberFile(m_window, path);
    setModified(false);
}

void Lessons::reloadFrom(const QString& path) {
    load(path, [this](const Lesson& lesson) {
        // A lesson has no undo to bring the changes back.
        if (!m_isModified || confirm(tr("Discard your changes to %1, and reload it?").arg(label()), tr("&Reload"))) {
            m_page->player().setLesson(lesson, m_page->player().index());
            setModified(false);
            follow();
        }
    });
}

bool Lessons::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close || m_page == nullptr) {
        return false;
    }
    m_page->player().controller().stop();
    const bool refused = !mayDiscard();
    event->setAccepted(!refused);
    return refused;
}

void Lessons::setModified(bool modified) {
    m_isModified = modified;
    m_page->showSaving(m_source, modified);
    enableCommands();
    emit changed();
}

QAction* Lessons::add(const QString& text, const char* keys, const char* icon, const std::function<void()>& run) {
    return m_window.addCommand({.menu = Menu::Lessons, .text = text, .keys = keys, .icon = icon, .worksOnPages = true},
                               run);
}

void Lessons::addPageCommands() {
    m_commands.welcome = add(tr("&Welcome page"), "Ctrl+Shift+H", "home", [this] { showWelcome(); });
    m_resume = add(tr("Back to the &lesson"), "Ctrl+Shift+L", "lesson", [this] { goBack(); });
    m_debugger = add(tr("Back to the &debugger"), "Ctrl+Shift+D", "into", [this] { m_window.showPage(nullptr); });
    QMenu& menu = m_window.menu(Menu::Lessons);
    menu.addSeparator();
    std::map<std::string, QMenu*> parts;
    for (const CourseEntry& entry : course()) {
        QMenu*& part = parts[entry.part];
        if (part == nullptr) {
            part = menu.addMenu(withoutMnemonics(qText(entry.part)));
        }
        part->addAction(withoutMnemonics(qText(entry.title)), this,
                        [this, source = qText(entry.source())] { m_window.open(source); });
    }
    menu.addSeparator();
}

void Lessons::addLessonCommands() {
    m_needingLesson = {add(tr("&Next stop"), "PgDown", "right", [this] { m_page->player().next(); }),
                       add(tr("&Previous stop"), "PgUp", "-right", [this] { m_page->player().previous(); }),
                       add(tr("Start &again"), "Ctrl+Home", "restart", [this] { m_page->player().goTo(0); }),
                       m_commands.explore = add(tr("E&xplore this step in the debugger"), "Ctrl+Return", "search",
                                                [this] { explore(m_page->player(), m_page->stage()); })};
    m_commands.present = add(tr("P&resent"), "F11", "present", [this] { present(); });
}

void Lessons::addMakingCommands() {
    m_window.menu(Menu::Lessons).addSeparator();
    add(tr("New le&sson"), "Z, N", "add", [this] { startNew(); });
    m_window.addCommand({Menu::Lessons, tr("&Make a lesson from the bookmarks"), "Ctrl+B", "bookmark"},
                        [this] { make(); });
    m_addStep = m_window.addCommand({Menu::Lessons, tr("Add &this step to the lesson"), "Z, I"}, [this] {
        m_window.showPage(m_page);
        m_commands.edit->setChecked(true);
        m_page->stops().addDebuggersStep();
    });
    m_commands.edit = add(tr("&Edit the lesson"), "F2", "edit", [] {});
    m_commands.edit->setCheckable(true);
    connect(m_commands.edit, &QAction::toggled, this, [this](bool editing) { m_page->setEditing(editing); });
    m_commands.save = add(tr("&Save the lesson"), "Shift+F2", "check", [this] { save(); });
    m_commands.exportIt = add(tr("Export the less&on…"), "Ctrl+F2", "export", [this] { m_page->exportIt(); });
    m_needingLesson << m_commands.edit << m_commands.save << m_commands.exportIt;
}

void Lessons::enableCommands() {
    const bool onLesson = m_page != nullptr && m_window.page() == m_page;
    for (QAction* action : m_needingLesson) {
        action->setEnabled(onLesson);
    }
    // The debugger shows the whole run, and so the answer.
    m_commands.explore->setEnabled(onLesson && !m_page->player().stop().question);
    m_commands.present->setEnabled(onLesson || m_window.page() == nullptr);
    m_addStep->setEnabled(m_page != nullptr);
    m_window.setPageModified(onLesson && m_isModified);
    m_resume->setEnabled((m_page != nullptr && !onLesson) || m_interrupted != nullptr);
    m_debugger->setEnabled(m_window.page() != nullptr);
}

void Lessons::continueCourse() {
    const CourseProgress::Place place = CourseProgress(m_window).next();
    load(place.source, [this, place](const Lesson& lesson) {
        if (show(lesson, place.source)) {
            m_page->player().goTo(place.stop);
        }
    });
}

bool Lessons::explore(LessonPlayer& player, const Stage& stage) {
    Controller& own = m_window.controller();
    const Debugger& played = player.controller().debugger();
    // A talk is about the debugger's own scenario, which keeps its bookmarks and its file.
    if (&player != m_talk) {
        if (!m_window.mayDiscard()) {
            return false;
        }
        Scenario scenario = played.scenario();
        scenario.title = player.lesson().title;
        scenario.cursor = played.place();
        scenario.camera = savedCameraOf(stage.scene().viewport().cameraPose());
        own.open(std::move(scenario), {});
    }
    own.then(this, [this, number = player.index() + 1] {
        m_window.controller().flush();
        m_exploring->setMessage(tr("This is stop %1 of the lesson. Step and edit as you like.").arg(number));
    });
    return true;
}

void Lessons::goBack() {
    LessonPlayer* const interrupted = std::exchange(m_interrupted, nullptr);
    if (interrupted != nullptr && interrupted == m_talk) {
        m_exploring->setMessage({});
    } else {
        m_window.showPage(m_page);
    }
    if (interrupted != nullptr) {
        presentWith(*interrupted);
    }
    enableCommands();
}

void Lessons::present() {
    if (m_window.page() != nullptr) {
        presentWith(m_page->player());
    } else if (m_interrupted != nullptr) {
        goBack();
    } else {
        makeOfDebugger([this](Lesson lesson) {
            for (LessonStop& stop : lesson.stops) {
                stop.panels.insert(stop.panels.begin(), LessonPanel::Steps);
            }
            m_talk != nullptr ? m_talk->setLesson(std::move(lesson))
                              : static_cast<void>(m_talk = new LessonPlayer(std::move(lesson), this));
            presentWith(*m_talk);
        });
    }
}

void Lessons::presentWith(LessonPlayer& player) {
    auto* presenter = new Presenter(player, &m_window);
    // It looks at the player, so it must not outlive that.
    connect(&player, &LessonPlayer::ending, presenter, [presenter] { delete presenter; });
    if (&player == m_talk) {
        connect(presenter, &Presenter::left, this,
                [this] { m_window.controller().seek(m_talk->controller().debugger().place()); });
    }
    connect(presenter, &Presenter::exploreWanted, this, [this, presenter, &player] {
        presenter->close();
        if (explore(player, presenter->stage())) {
            m_window.controller().then(this, [this, &player] {
                m_interrupted = &player;
                enableCommands();
            });
        }
    });
}

void Lessons::makeOfDebugger(const std::function<void(const Lesson&)>& use) {
    Scenario scenario = scenarioToKeep(m_window);
    scenario.title = m_window.scene().title().toStdString();
    m_window.runJob(tr("Making the lesson"), [use, scenario](const JobLink& link) {
        const auto monitor = [&](int tick) { return link.reportOrThrow(tr("Running: tick %1").arg(countText(tick))); };
        return [use, lesson = scenario.bookmarks.empty() ? Lesson{.title = scenario.title,
                                                                  .credit = scenario.credit,
                                                                  .stops = {stopAtCursorOf(scenario, monitor)}}
                                                         : lessonFromBookmarks(scenario, monitor)] { use(lesson); };
    });
}

void Lessons::startNew() {
    makeOfDebugger([this](const Lesson& lesson) {
        if (show(lesson, {})) {
            m_commands.edit->setChecked(true);
        }
    });
}

void Lessons::make() {
    if (m_window.controller().scenario().bookmarks.empty()) {
        m_window.showError(tr("This scenario has no bookmarks yet.\n\nGo to each step that you want to stop at and "
                              "press M. Then make the lesson."));
    } else {
        startNew();
    }
}

} // namespace tickscope::ui
