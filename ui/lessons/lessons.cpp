#include "ui/lessons/lessons.h"

#include "core/lesson/lesson_file.h"
#include "ui/display_text.h"
#include "ui/editing/document.h"
#include "ui/editing/window_state.h"
#include "ui/features/file_opening.h"
#include "ui/lessons/lesson_page.h"
#include "ui/lessons/presenter.h"
#include "ui/lessons/stage.h"
#include "ui/lessons/welcome_page.h"
#include "ui/viewport/saved_camera.h"
#include "ui/widgets/banner.h"

#include <QEvent>
#include <QMenu>
#include <QPushButton>

namespace tickscope::ui {
namespace {

class Lessons : public Document {
public:
    static constexpr auto name = "lessons";

    explicit Lessons(MainWindow& window)
        : Document(window, qText(lessonSuffix), tr("Lessons")), m_window(window),
          m_exploring(new Banner(Banner::Tone::Info)) {
        setObjectName(name);
        addPageCommands();
        addLessonCommands();
        auto* back = new QPushButton(tr("Back to the lesson"));
        connect(back, &QPushButton::clicked, m_resume, &QAction::trigger);
        m_exploring->addWidget(back);
        m_exploring->addDismissButton();
        window.scene().addBanner(m_exploring);
        window.controller().watch(this, Changed::Document, [this] { m_exploring->setMessage({}); });

        window.setOpener([this](const QString& source) {
            const bool isLesson = isLessonSource(source.toStdString());
            if (isLesson) {
                show(loadLesson(source.toStdString()), source);
            }
            return isLesson;
        });
        window.installEventFilter(this);
        connect(&window, &MainWindow::pageChanged, this, &Lessons::enableCommands);
        enableCommands();
    }

    void showWelcome() {
        if (m_welcome == nullptr) {
            m_welcome = new WelcomePage(m_window);
        }
        m_window.showPage(m_welcome);
    }

    bool show(Lesson lesson, const QString& source) {
        if (m_page == nullptr) {
            m_page = new LessonPage(m_window, m_commands, lesson);
            connect(&m_page->player(), &LessonPlayer::changed, this, &Lessons::enableCommands);
            connect(m_page, &LessonPage::edited, this, [this] { setModified(true); });
            showOn(m_page->stage().scene());
        }
        if (m_page->player().controller().isBusy() || !mayDiscard()) {
            return false;
        }
        m_page->open(std::move(lesson), source);
        m_source = source;
        follow();
        setModified(source.isEmpty());
        m_commands.edit->setChecked(false);
        rememberFile(m_window, source);
        m_window.showPage(m_page);
        return true;
    }

    QString source() const override { return m_source; }
    bool isModified() const override { return m_isModified; }
    std::string textToRecover() const override { return lessonText(m_page->player().lesson()); }

    bool recover(const QString& copy, const QString& source) override {
        if (!show(loadLesson(copy.toStdString()), source)) {
            return false;
        }
        setModified(true);
        return true;
    }

protected:
    QString label() const override { return tr("the lesson “%1”").arg(m_page->windowTitle()); }
    bool isBusy() const override { return m_page->player().controller().isBusy(); }
    bool isOwnFile(const QString& path) const override {
        return !path.isEmpty() && !path.startsWith(qText(lessonPrefix));
    }

    std::string textFor(const QString& path) const override {
        return lessonTextFor(path.toStdString(), m_page->player().lesson());
    }

    std::string rewritten(const std::string& text, const QString& /*path*/) const override {
        return lessonText(parseLesson(text));
    }

    void noteSaved(const QString& path) override {
        m_source = path;
        rememberFile(m_window, path);
        setModified(false);
    }

    void reloadFrom(const QString& path) override {
        Lesson lesson = loadLesson(path.toStdString());
        // A lesson has no undo to bring the changes back.
        if (!m_isModified || confirm(tr("Discard your changes to %1, and reload it?").arg(label()), tr("&Reload"))) {
            m_page->player().setLesson(std::move(lesson), m_page->player().index());
            setModified(false);
            follow();
        }
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Close || m_page == nullptr) {
            return false;
        }
        m_page->player().controller().stop();
        const bool refused = !mayDiscard();
        event->setAccepted(!refused);
        return refused;
    }

private:
    void setModified(bool modified) {
        m_isModified = modified;
        emit changed();
    }

    QAction* add(const QString& text, const char* keys, const char* icon, const std::function<void()>& run) {
        return m_window.addCommand(
            {.menu = Menu::Lessons, .text = text, .keys = keys, .icon = icon, .worksOnPages = true}, run);
    }

    void addPageCommands() {
        m_commands.welcome = add(tr("&Welcome page"), "Ctrl+H", "home", [this] { showWelcome(); });
        m_resume = add(tr("Back to the &lesson"), "Ctrl+Shift+L", "lesson", [this] { m_window.showPage(m_page); });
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

    void addLessonCommands() {
        m_needingLesson = {add(tr("&Next stop"), "PgDown", "right", [this] { m_page->player().next(); }),
                           add(tr("&Previous stop"), "PgUp", "-right", [this] { m_page->player().previous(); }),
                           add(tr("Start &again"), "Ctrl+Home", "restart", [this] { m_page->player().goTo(0); }),
                           m_commands.explore = add(tr("E&xplore this step in the debugger"), "Ctrl+Return", "search",
                                                    [this] { explore(); }),
                           m_commands.present = add(tr("P&resent"), "F11", "present",
                                                    [this] { new Presenter(m_page->player(), m_page); })};
        m_window.menu(Menu::Lessons).addSeparator();
        m_window.addCommand({Menu::Lessons, tr("&Make a lesson from the bookmarks"), "Ctrl+Alt+L", "bookmark"},
                            [this] { make(); });
        m_commands.edit = add(tr("&Edit the lesson"), "F2", "edit", [] {});
        m_commands.edit->setCheckable(true);
        connect(m_commands.edit, &QAction::toggled, this, [this](bool editing) { m_page->setEditing(editing); });
        m_commands.save = add(tr("&Save the lesson"), "Ctrl+Alt+Shift+S", "check", [this] { save(); });
        m_commands.exportIt =
            add(tr("Export the less&on…"), "Ctrl+Alt+Shift+E", "export", [this] { m_page->exportIt(); });
        m_needingLesson << m_commands.edit << m_commands.save << m_commands.exportIt;
    }

    void enableCommands() {
        const bool onLesson = m_page != nullptr && m_window.page() == m_page;
        for (QAction* action : m_needingLesson) {
            action->setEnabled(onLesson);
        }
        // The debugger shows the whole run, and so the answer.
        m_commands.explore->setEnabled(onLesson && !m_page->player().stop().question);
        m_resume->setEnabled(m_page != nullptr && !onLesson);
        m_debugger->setEnabled(m_window.page() != nullptr);
    }

    void explore() {
        const Controller& played = m_page->player().controller();
        Scenario scenario = played.scenario();
        scenario.title = m_page->player().lesson().title;
        scenario.cursor = played.debugger().place();
        scenario.camera = savedCameraOf(m_page->stage().scene().viewport().cameraPose());
        if (m_window.mayDiscard() && m_window.controller().open(std::move(scenario), {})) {
            m_exploring->setMessage(
                tr("This is stop %1 of the lesson. Step and edit as you like.").arg(m_page->player().index() + 1));
        }
    }

    void make() {
        if (m_window.controller().scenario().bookmarks.empty()) {
            m_window.showError(tr("A lesson is made of bookmarks, and this scenario has none yet.\n\n"
                                  "Go to each step that you want to stop at and press M. Then make the lesson."));
            return;
        }
        Scenario scenario = scenarioToKeep(m_window);
        scenario.title = m_window.scene().title().toStdString();
        std::optional<Lesson> lesson;
        m_window.controller().drive(
            [&](Debugger&, const Monitor& monitor) { lesson = lessonFromBookmarks(scenario, monitor); });
        if (lesson && show(std::move(*lesson), {})) {
            m_commands.edit->setChecked(true);
        }
    }

    MainWindow& m_window;
    Banner* m_exploring;
    WelcomePage* m_welcome = nullptr;
    LessonPage* m_page = nullptr;
    LessonCommands m_commands;
    QAction* m_resume = nullptr;
    QAction* m_debugger = nullptr;
    QList<QAction*> m_needingLesson;
    QString m_source;
    bool m_isModified = false;
};

Lessons& lessonsOf(const MainWindow& window) {
    return *static_cast<Lessons*>(window.findChild<QObject*>(Lessons::name, Qt::FindDirectChildrenOnly));
}

} // namespace

void addLessons(MainWindow& window) {
    new Lessons(window);
}

void showWelcome(MainWindow& window) {
    lessonsOf(window).showWelcome();
}

void showLesson(MainWindow& window, Lesson lesson, const QString& source) {
    lessonsOf(window).show(std::move(lesson), source);
}

} // namespace tickscope::ui
