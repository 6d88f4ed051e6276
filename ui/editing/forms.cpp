#include "ui/editing/forms.h"

#include "core/game/version_rules.h"
#include "core/scenario/scenario_limits.h"
#include "ui/display_text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

namespace tickscope::ui {
namespace {

constexpr int labelWidth = 84;
constexpr int dialogWidth = 470;

template <typename Box>
void layOutAxes(QWidget& owner, const std::array<Box*, 3>& axes) {
    auto* row = new QHBoxLayout(&owner);
    row->setContentsMargins({});
    for (Box* axis : axes) {
        axis->setPrefix(axis->accessibleName().right(1) + "  ");
        axis->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(axis, 1);
    }
    owner.setFocusProxy(axes[0]);
}

} // namespace

QSpinBox* numberBox(const QString& name, int min, int max, int value) {
    auto* box = new QSpinBox;
    box->setAccessibleName(name);
    box->setRange(min, max);
    box->setValue(value);
    return box;
}

RealBox::RealBox(const QString& name, double min, double max, double value) {
    setAccessibleName(name);
    setLocale(QLocale::c());
    setDecimals(2 * std::numeric_limits<double>::max_digits10);
    setRange(std::min(min, value), std::max(max, value));
    setSingleStep(0.1);
    setValue(value);
}

void RealBox::stepBy(int steps) {
    // Tenths do not add up exactly.
    setValue(std::round((value() + steps * singleStep()) * 1e6) / 1e6);
}

QString RealBox::textFromValue(double value) const {
    return QString::number(value, 'f', QLocale::FloatingPointShortest);
}

RealBox* luckBox(double luck) {
    auto* box = new RealBox(QObject::tr("Luck"), 0, 0.999999, luck);
    box->setToolTip(QObject::tr(
        "What every random source gives: 0 or more, and less than 1. At 0, each “1 in n” chance comes true."));
    return box;
}

QComboBox* choiceBox(const QString& name, const QStringList& options) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMaxVisibleItems(16);
    box->addItems(options);
    return box;
}

QFormLayout* nestedForm(QWidget* owner) {
    auto* form = new QFormLayout(owner);
    form->setContentsMargins({});
    form->setSpacing(6);
    return form;
}

void addFormRow(QFormLayout& form, const QString& label, QWidget* field) {
    QLabel* text = plainLabel(label);
    text->setMinimumWidth(labelWidth);
    form.addRow(text, field);
}

PositionEditor::PositionEditor(const QString& name, BlockPos pos, GameVersion version)
    : m_axes{numberBox(name + " x", -maxCoordinate, maxCoordinate, pos.x),
             numberBox(name + " y", 0, rulesOf(version).height - 1, pos.y),
             numberBox(name + " z", -maxCoordinate, maxCoordinate, pos.z)} {
    layOutAxes(*this, m_axes);
}

BlockPos PositionEditor::position() const {
    return {m_axes[0]->value(), m_axes[1]->value(), m_axes[2]->value()};
}

PointEditor::PointEditor(const QString& name, const Vec3& point, double limit)
    : m_axes{new RealBox(name + " x", -limit, limit, point.x), new RealBox(name + " y", -limit, limit, point.y),
             new RealBox(name + " z", -limit, limit, point.z)} {
    setAccessibleName(name);
    layOutAxes(*this, m_axes);
}

Vec3 PointEditor::point() const {
    return {m_axes[0]->value(), m_axes[1]->value(), m_axes[2]->value()};
}

FormDialog::FormDialog(QWidget& window, const QString& title, const QString& verb)
    : QDialog(&window), m_form(nestedForm(nullptr)), m_problem(new Banner(Banner::Tone::Warning)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    buttons->addButton(verb, QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &FormDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 12);
    column->setSpacing(12);
    // So that it grows and shrinks as rows come and go.
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addStrut(dialogWidth);
    column->addLayout(m_form);
    column->addWidget(m_problem);
    column->addWidget(buttons);
}

void FormDialog::addRow(const QString& label, QWidget* field) {
    addFormRow(*m_form, label, field);
}

void FormDialog::addRow(QWidget* widget) {
    m_form->addRow(widget);
}

void FormDialog::ask(std::function<void()> apply) {
    m_apply = std::move(apply);
    m_form->itemAt(0, QFormLayout::FieldRole)->widget()->setFocus(Qt::TabFocusReason);
    open();
}

void FormDialog::askForJob(std::function<FinishedWork()> prepare) {
    m_prepare = std::move(prepare);
    ask(nullptr);
}

void FormDialog::accept() {
    if (m_prepare) {
        acceptAfterJob(*this, m_prepare,
                       [this](const QString& failure) { m_problem->setMessage(capitalised(failure)); });
        return;
    }
    try {
        m_apply();
        QDialog::accept();
    } catch (const std::exception& error) {
        m_problem->setMessage(capitalised(qText(error.what())));
    }
}

} // namespace tickscope::ui
