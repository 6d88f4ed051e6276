#pragma once

#include "core/blocks/game_version.h"
#include "core/blocks/position.h"

#include <QDialog>

#include <functional>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace tickscope::ui {

class Banner;

// `name` is what a screen reader says.
QSpinBox* numberBox(const QString& name, int min, int max, int value);
QComboBox* choiceBox(const QString& name, const QStringList& options = {});

/// A form without margins, whose labels line up with those of the forms around it.
QFormLayout* nestedForm(QWidget* owner);
void addFormRow(QFormLayout& form, const QString& label, QWidget* field);

class PositionEditor : public QWidget {
public:
    PositionEditor(const QString& name, BlockPos pos, GameVersion version);

    BlockPos position() const;

private:
    std::array<QSpinBox*, 3> m_axes;
};

/// A form over a window. It deletes itself when it closes.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget& window, const QString& title, const QString& verb);

    void addRow(const QString& label, QWidget* field);
    /// Across the whole width.
    void addRow(QWidget* widget);
    /// Shows the form and returns at once. If `apply` throws, the form stays open and says why.
    void ask(std::function<void()> apply);

    void accept() override;

private:
    QFormLayout* m_form;
    Banner* m_problem;
    std::function<void()> m_apply;
};

} // namespace tickscope::ui
