#pragma once

#include "tests/ui/window/test_window.h"

class QDialog;

namespace tickscope::ui {

/// A TestWindow that can also point into the 3D view and fill in forms.
class EditingWindow : public TestWindow {
public:
    using TestWindow::TestWindow;

    const Scenario& scenario() const { return controller.scenario(); }
    /// At the cursor: "furnace[facing=south]".
    std::string blockAt(BlockPos pos) const;
    /// What the banner with this object name says.
    QString banner(const QString& name) const;

    /// Moves the pointer to where the view picks this face of the cell, or of the grid on top of it.
    QPoint pointAt(BlockPos pos, Facing face = Facing::Up);
    void clickCell(BlockPos pos, Facing face = Facing::Up, Qt::KeyboardModifiers modifiers = {},
                   Qt::MouseButton button = Qt::LeftButton);
    /// Right-clicks the cell, then the entry that starts so.
    void chooseInMenu(BlockPos pos, const QString& entry);
    /// Searches the palette, and takes what it finds.
    void hold(const QString& query);

    /// Types into, or chooses in, the field of the open form or else of the window.
    void set(const QString& field, const QString& value);
    void setPosition(const QString& field, BlockPos pos);
    /// Clicks the open form's default button. Returns the form's complaint, or nothing if it closed.
    QString submit();

    /// Answers the next dialogs, which block: each with the text of a button, or the path for a file dialog.
    void answerWith(const QStringList& answers);
    bool hasAnswered() const { return m_answers.isEmpty(); }
    void saveAs(const QString& path);
    void activate();

private:
    void answer();

    QStringList m_answers;
};

} // namespace tickscope::ui
