#pragma once

#include "ui/main_window.h"

namespace tickscope::ui {

class BuildMode;
class Document;
class Lessons;

/// The main window with every feature. It hands each of them what it needs of the others.
class Workbench : public MainWindow {
public:
    static constexpr QSize laptopSize{1366, 768};

    /// Both must outlive the window. Without settings it starts from the defaults and remembers nothing.
    explicit Workbench(Controller& controller, QSettings* settings = nullptr, QSize size = laptopSize);

    Lessons& lessons() const { return *m_lessons; }
    /// Keeps a copy of unsaved changes in `folder`, and offers those that a window which was killed left there.
    /// Returns whether it has any to offer.
    bool startRecovery(const QString& folder);

private:
    Document* m_scenarioFile = nullptr;
    BuildMode* m_building = nullptr;
    Lessons* m_lessons = nullptr;
};

} // namespace tickscope::ui
