#pragma once

#include <QObject>

#include <functional>

class QAction;

namespace tickscope {
class CrashLog;
}

namespace tickscope::ui {

class MainWindow;
class SaveSession;

/// The commands that go from a crashing server to a mended world; see docs/mending.md.
class Doctor : public QObject {
    Q_OBJECT

public:
    Doctor(MainWindow& window, SaveSession& session);

    /// Repair comes first.
    const QList<QAction*>& actions() const { return m_actions; }

signals:
    /// The session's inquiry is about to have another question.
    void asking();

protected:
    /// Takes a log that is dropped as text.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void askForLog();
    void explain(const CrashLog& log);
    void enableActions();

    MainWindow& m_window;
    SaveSession& m_session;
    QList<QAction*> m_actions;
};

} // namespace tickscope::ui
