#pragma once

#include "ui/editing/document.h"
#include "ui/lessons/lesson_page.h"

namespace tickscope::ui {

class WelcomePage;

/// The Lessons menu, the welcome page and the lesson page. Both pages are made when they are first wanted.
class Lessons : public Document {
    Q_OBJECT

public:
    explicit Lessons(MainWindow& window);

    void showWelcome();
    /// Returns false if the user would rather keep the lesson that is there.
    bool show(Lesson lesson, const QString& source);

    QString source() const override { return m_source; }
    bool isModified() const override { return m_isModified; }
    std::function<std::string()> textToRecover() const override;
    void recover(const QString& copy, const QString& source, const std::function<void()>& recovered) override;

protected:
    QString label() const override;
    bool isOwnFile(const QString& path) const override;
    std::string textFor(const QString& path) const override;
    std::string rewritten(const std::string& text, const QString& path) const override;
    void noteSaved(const QString& path) override;
    void reloadFrom(const QString& path) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// In a job.
    void load(const QString& path, const std::function<void(const Lesson&)>& use);
    void setModified(bool modified);
    QAction* add(const QString& text, const char* keys, const char* icon, const std::function<void()>& run);
    void addPageCommands();
    void addLessonCommands();
    void enableCommands();
    void addMakingCommands();
    void continueCourse();
    /// Opens the player's step in the debugger. Returns false if the user would rather keep what is there.
    bool explore(LessonPlayer& player, const Stage& stage);
    void present();
    void presentWith(LessonPlayer& player);
    void goBack();
    /// In a job: of the debugger's bookmarks, or else of its step.
    void makeOfDebugger(const std::function<void(const Lesson&)>& use);
    void startNew();
    void make();

    MainWindow& m_window;
    Banner* m_exploring;
    WelcomePage* m_welcome = nullptr;
    LessonPage* m_page = nullptr;
    LessonCommands m_commands;
    QAction* m_resume = nullptr;
    QAction* m_debugger = nullptr;
    QList<QAction*> m_needingLesson;
    QAction* m_addStep = nullptr;
    /// Plays the debugger's scenario for a room, and is no document.
    LessonPlayer* m_talk = nullptr;
    /// The one whose presentation has been left for the debugger.
    LessonPlayer* m_interrupted = nullptr;
    QString m_source;
    bool m_isModified = false;
};

} // namespace tickscope::ui
