#pragma once

#include "tests/ui/window/test_window.h"
#include "ui/travel/timeline_bar.h"

class QDialog;
class QMenu;

namespace tickscope::ui {

/// A TestWindow that can also work forms, context menus and the timeline.
class TravelWindow : public TestWindow {
public:
    using TestWindow::TestWindow;

    int tick() const { return debugger().cursor().tick; }
    std::string step() const;
    /// Why continuing stopped; empty if the banner is hidden.
    std::string stopReason() const;

    /// Replaces the text of a field of the open dialog, or of its only field.
    void type(const QString& text, const QString& field = {}) const;
    void pickKind(const QString& choice, const QString& kind) const;
    /// Presses Enter in the open dialog.
    void confirm();

    void rightClick(QWidget& widget, QPoint point) const;
    /// Clicks the open menu's entry that begins so.
    void choose(const QString& entry);

    TimelineBar& timeline() const { return find<TimelineBar>("Timeline"); }
    QPoint pointOfTime(double time) const;
    std::vector<TimelineMark> marks(TimelineMark::Kind kind) const;
    void clickMark(TimelineMark::Kind kind, std::size_t number = 0);

    static QDialog& dialog();

private:
    void returnToWindow();
};

inline constexpr auto crashExample = "example:furnace-orphan-under-chest";

} // namespace tickscope::ui
