#include "ui/panels/phase_bar.h"

#include "core/debugger/stepping/cursor_views.h"
#include "ui/display_text.h"
#include "ui/models/current_step.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flat_style.h"
#include "ui/widgets/icons.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPainterPath>

namespace tickscope::ui {
namespace {

constexpr int chipHeight = 26;
constexpr int arrowDepth = 8;

} // namespace

/// An arrow in a chain. It is checked while the cursor is in it.
class PhaseBar::Chip : public QAbstractButton {
public:
    Place place;
    bool done = false;

    Chip() {
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        setFont(uiFont(12, QFont::DemiBold));
    }

    QSize sizeHint() const override { return {fontMetrics().horizontalAdvance(text()) + 48, chipHeight}; }
    /// Where the row is tight, the current sub-phase keeps its whole name.
    QSize minimumSizeHint() const override {
        return {isChecked() ? fontMetrics().horizontalAdvance(text()) + 22 : sizeHint().width() * 3 / 5, chipHeight};
    }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        const QRectF box = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
        QPainterPath arrow;
        arrow.addPolygon(QPolygonF({box.topLeft(),
                                    {box.right() - arrowDepth, box.top()},
                                    {box.right(), box.center().y()},
                                    {box.right() - arrowDepth, box.bottom()},
                                    box.bottomLeft(),
                                    {box.left() + arrowDepth, box.center().y()}}));
        arrow.closeSubpath();
        const QColor ink = isChecked() ? theme.surface : done ? theme.text : theme.mutedText;
        const QColor fill = isChecked() ? theme.accent : done ? theme.accentFill : theme.surface;
        const QColor outline = underMouse() || hasFocus() ? theme.accent : isChecked() ? fill : theme.border;

        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(outline);
        painter.setBrush(fill);
        painter.drawPath(arrow);
        painter.setFont(uiFont(12, isChecked() ? QFont::DemiBold : QFont::Normal));
        // On a small screen, the icon gives way to the words.
        QRect label = rect().adjusted(14, 0, -arrowDepth + 2, 0);
        if (constexpr int iconRoom = 17; parentWidget()->width() >= parentWidget()->sizeHint().width()) {
            paintLineIcon(painter, QRectF(14, 0, 13, height()),
                          isChecked() ? "current"
                          : done      ? "check"
                                      : "pending",
                          ink);
            label.setLeft(label.left() + iconRoom);
        }
        painter.setPen(ink);
        painter.drawText(label, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text(), Qt::ElideRight, label.width()));
    }
};

class PhaseBar::Flag : public QLabel {
public:
    Flag() {
        setObjectName("postponeFlag");
        setFont(uiFont(12, QFont::DemiBold));
        setFixedSize(fontMetrics().horizontalAdvance(tr("Postponing: OFF")) + 44, chipHeight);
        setToolTip(explainedToolTip({}, {"postponing"}));
    }

    void setState(bool on, bool lit) {
        m_on = on;
        m_lit = lit;
        setText(on ? tr("Postponing: ON") : tr("Postponing: off"));
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = Theme::of(palette());
        const QColor ink = m_lit ? theme.lit : m_on ? theme.warning : theme.mutedText;
        const QColor fill = m_lit ? theme.litFill : m_on ? theme.warningFill : theme.surface;
        QPainter painter(this);
        paintPlate(painter, rect(), fill, m_lit ? ink : m_on ? fill : theme.border, chipHeight / 2.0);
        paintLineIcon(painter, QRectF(12, 0, 14, height()), m_on ? "flag-up" : "flag", ink);
        painter.setPen(ink);
        painter.drawText(rect().adjusted(32, 0, 0, 0), Qt::AlignVCenter, text());
    }

private:
    bool m_on = false;
    bool m_lit = false;
};

PhaseBar::PhaseBar(Controller& controller, QWidget* parent)
    : QWidget(parent), m_controller(controller), m_tick(plainLabel()), m_lastTick(mutedLabel()),
      m_chipRow(new QHBoxLayout), m_flag(new Flag) {
    setAccessibleName(tr("Sub-phases of the tick"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_tick->setObjectName("tick");
    m_tick->setFont(uiFont(15, QFont::DemiBold));
    m_lastTick->setMinimumWidth(48);
    m_lastTick->setContentsMargins(0, 2, 8, 0);
    m_chipRow->setSpacing(0);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(5, 3, 0, 1);
    row->addWidget(m_tick);
    row->addWidget(m_lastTick);
    row->addLayout(m_chipRow);
    row->addSpacing(12);
    row->addWidget(m_flag);
    row->addStretch(1);
    controller.watch(this, Changed::Cursor, [this] { refresh(); });
}

PhaseBar::Chip& PhaseBar::chipAt(std::size_t index) {
    if (index == m_chips.size()) {
        auto* chip = new Chip;
        connect(chip, &Chip::clicked, this, [this, chip] { m_controller.seek(chip->place); });
        m_chipRow->addWidget(chip);
        m_chips.push_back(chip);
    }
    return *m_chips[index];
}

void PhaseBar::refresh() {
    const Debugger& debugger = m_controller.debugger();
    const int tick = debugger.cursor().tick;
    m_tick->setText(tr("Tick %1").arg(countText(tick)));
    m_lastTick->setText(tr("of %1").arg(countText(debugger.scenario().ticks)));

    std::vector<Place> places{{.tick = tick}};
    for (const Phase phase : phasesOfTick(debugger)) {
        places.push_back({.tick = tick, .phase = phase});
    }
    places.push_back({.tick = tick, .atEnd = true});
    const Place current{.tick = tick, .phase = phaseAt(debugger), .atEnd = debugger.step().kind == StepKind::TickEnd};

    bool passed = true;
    for (std::size_t index = 0; index < places.size(); ++index) {
        const Place& place = places[index];
        passed = passed && place != current;
        Chip& chip = chipAt(index);
        chip.place = place;
        chip.done = passed;
        chip.setText(place.phase ? phaseLabel(*place.phase) : place.atEnd ? tr("End") : tr("Start"));
        chip.setToolTip(explainedToolTip({}, {place.phase ? qText(nameOf(*place.phase)) : "tick"}));
        chip.setChecked(place == current);
        chip.show();
        chip.updateGeometry();
        chip.update();
    }
    for (std::size_t index = places.size(); index < m_chips.size(); ++index) {
        m_chips[index]->hide();
    }

    bool flipped = false;
    forEachCurrentWrite<RegistersWrite>(debugger, [&](const RegistersWrite& write) {
        flipped ^= write.registers.before.postponing != write.registers.after.postponing;
    });
    m_flag->setState(debugger.actingWorld().registers().postponing, flipped);
}

} // namespace tickscope::ui
