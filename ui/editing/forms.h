#pragma once

#include "core/blocks/game_version.h"
#include "core/blocks/geometry.h"
#include "ui/widgets/job_dialog.h"

#include <QDialog>
#include <QDoubleSpinBox>

#include <functional>

class QComboBox;
class QFormLayout;
class QSpinBox;

namespace tickscope::ui {

class Banner;

// `name` is what a screen reader says.
QSpinBox* numberBox(const QString& name, int min, int max, int value);
/// Shows as many places as its value needs, and so changes none that the user leaves alone.
class RealBox : public QDoubleSpinBox {
public:
    RealBox(const QString& name, double min, double max, double value);

    void stepBy(int steps) override;

protected:
    QString textFromValue(double value) const override;
};

RealBox* luckBox(double luck);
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

class PointEditor : public QWidget {
public:
    /// `limit` holds either way.
    PointEditor(const QString& name, const Vec3& point, double limit);

    Vec3 point() const;

private:
    std::array<RealBox*, 3> m_axes;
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
    /// The same, where applying takes a job. `prepare` reads the form and returns the work.
    void askForJob(std::function<FinishedWork()> prepare);

    void accept() override;

private:
    QFormLayout* m_form;
    Banner* m_problem;
    std::function<void()> m_apply;
    std::function<FinishedWork()> m_prepare;
};

} // namespace tickscope::ui
