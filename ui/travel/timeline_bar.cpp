#include "ui/travel/timeline_bar.h"

#include "ui/display_text.h"
#include "ui/travel/activity_lanes.h"
#include "ui/travel/bookmarks.h"
#include "ui/travel/breakpoint_edits.h"
#include "ui/travel/timeline_painter.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace tickscope::ui {
namespace {

using Kind = TimelineMark::Kind;

/// A tick at least this wide is scrubbed step by step.
constexpr double widthForSteps = 24;
constexpr double zoomPerNotch = 1.5;
constexpr int clickSlack = 3;

} // namespace

TimelineBar::TimelineBar(Controller& controller, QWidget* parent) : QWidget(parent), m_controller(controller) {
    setAccessibleName(tr("Timeline"));
    setMouseTracking(true);
    setFixedHeight(TimelinePainter::height);
    setMinimumWidth(200);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_seekTimer.setSingleShot(true);
    connect(&m_seekTimer, &QTimer::timeout, this, &TimelineBar::seekTarget);
    connect(&controller, &Controller::changed, this, &TimelineBar::follow);
    follow(Changed::Document);
}

void TimelineBar::follow(Changes changes) {
    const Debugger& debugger = m_controller.debugger();
    if (changes.testFlag(Changed::Scenario)) {
        m_actionScale.reset();
    }
    m_scale.setRun(debugger.lastTick());
    if (changes.testFlag(Changed::Document)) {
        m_scale.zoom(1 / m_scale.length(), 0);
    }
    if (std::exchange(m_followed, debugger.cursor()) != debugger.cursor() && !m_dragging) {
        m_scale.reveal(timeOfCursor(debugger));
    }
    setAccessibleDescription(tr("Tick %1 of %2").arg(countText(m_followed.tick), countText(debugger.lastTick())));
    emit zoomed();
    update();
}

void TimelineBar::zoom(double factor) {
    const double cursor = timeOfCursor(m_controller.debugger());
    m_scale.reveal(cursor);
    m_scale.zoom(factor, cursor);
    follow({});
}

void TimelineBar::setLanesVisible(bool visible) {
    delete std::exchange(m_lanes, nullptr);
    if (visible) {
        m_lanes = new ActivityLanes(m_controller, this);
        connect(m_lanes, &ActivityLanes::changed, this, qOverload<>(&QWidget::update));
    }
    setFixedHeight(TimelinePainter::height + (visible ? ActivityLanes::height : 0));
}

TimelinePainter TimelineBar::painter() const {
    return {m_controller.debugger(), m_scale, Theme::of(palette()), width()};
}

std::vector<TimelineMark> TimelineBar::marks() const {
    if (std::exchange(m_actionScale, m_scale) != m_scale) {
        m_actionMarks = actionMarks(m_controller.debugger().scenario(), m_scale);
    }
    std::vector<TimelineMark> all = eventMarks(m_controller.debugger(), m_scale);
    all.insert(all.begin(), m_actionMarks.begin(), m_actionMarks.end());
    return all;
}

QRectF TimelineBar::rectOf(const TimelineMark& mark) const {
    return painter().rectOf(mark);
}

std::optional<TimelineMark> TimelineBar::markAt(QPointF point) const {
    std::optional<TimelineMark> topmost;
    for (const TimelineMark& mark : marks()) {
        topmost = rectOf(mark).contains(point) ? mark : topmost;
    }
    return topmost;
}

bool TimelineBar::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<TimelineMark> mark = markAt(help->pos());
    const int tick = mark ? mark->tick : tickAt(help->pos());
    QString text = tr("Tick %1").arg(countText(tick));
    if (mark) {
        text += '\n' + markText(*mark, m_controller.debugger());
    } else if (tick > m_controller.debugger().exploredTick()) {
        text += tr(", not run yet");
    }
    text += m_lanes != nullptr && help->pos().y() >= TimelinePainter::height ? m_lanes->textAt(tick) : QString();
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter target(this);
    if (m_lanes != nullptr) {
        const Theme& theme = Theme::of(palette());
        const QRect room =
            rect().adjusted(TimelinePainter::margin, TimelinePainter::height, -TimelinePainter::margin, -4);
        m_lanes->paint(target, room, m_scale, theme);
        target.fillRect(room & QRect(qRound(m_scale.xOf(timeOfCursor(m_controller.debugger()))) - 1, 0, 2, height()),
                        theme.accent);
    }
    painter().paint(target, marks(), m_pointed);
}

void TimelineBar::resizeEvent(QResizeEvent* /*event*/) {
    m_scale.setPixels(TimelinePainter::margin, width() - 2 * TimelinePainter::margin);
}

void TimelineBar::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    m_pressedAt = event->pos().x();
    if (const std::optional<TimelineMark> mark = markAt(event->position())) {
        goTo(*mark);
    } else {
        scrubTo(event->position());
    }
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event) {
    m_pointed = m_scale.timeAt(event->position().x());
    setCursor(markAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    // A hand that shakes during a click on a mark must not scrub away from it.
    m_dragging = m_pressedAt && (m_dragging || std::abs(event->pos().x() - *m_pressedAt) > clickSlack);
    if (m_dragging) {
        scrubTo(event->position());
    }
    update();
}

void TimelineBar::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_pressedAt.reset();
    m_dragging = false;
}

void TimelineBar::leaveEvent(QEvent* /*event*/) {
    m_pointed.reset();
    update();
}

void TimelineBar::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(turn.x()) > std::abs(turn.y())) {
        m_scale.pan(-(turn.x() + turn.y()));
    } else {
        m_scale.zoom(std::pow(zoomPerNotch, turn.y() / 120.0), m_scale.timeAt(event->position().x()));
    }
    follow({});
}

void TimelineBar::goTo(const TimelineMark& mark) {
    const Debugger& shown = m_controller.debugger();
    if (mark.kind == Kind::Bookmark) {
        m_controller.seek(shown.scenario().bookmarks[mark.index].place);
    } else if (mark.kind == Kind::Finding || mark.kind == Kind::Crash) {
        m_controller.seek(shown.findings()[mark.index].cause);
    } else if (mark.kind != Kind::Action) {
        m_controller.seek(Moment{mark.tick, 0});
    } else {
        m_controller.drive([tick = mark.tick, pos = shown.scenario().actions[mark.index].action.pos](
                               Debugger& debugger, const Monitor& monitor) {
            debugger.seek(Moment{tick, 0}, monitor);
            for (StepIndex index = 0; debugger.cursor().tick == tick && index < debugger.journal().size(); ++index) {
                if (const Step& step = debugger.journal()[index]; step.kind == StepKind::Action && step.pos() == pos) {
                    debugger.moveWithinTick(index);
                    break;
                }
            }
        });
    }
}

void TimelineBar::scrubTo(QPointF point) {
    m_target = m_scale.timeAt(point.x());
    m_seekTimer.start();
}

void TimelineBar::seekTarget() {
    const int tick = m_scale.tickOf(m_target);
    const double part = m_scale.pixelsPerTick() >= widthForSteps ? m_target - tick : std::floor(m_target - tick);
    m_controller.drive([tick, part](Debugger& debugger, const Monitor& monitor) {
        if (debugger.cursor().tick != tick) {
            debugger.seek(Moment{tick, 0}, monitor);
        }
        if (debugger.cursor().tick == tick) {
            debugger.moveWithinTick(static_cast<StepIndex>(std::lround(part * (debugger.journal().size() - 1))));
        }
    });
}

void TimelineBar::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::optional<TimelineMark> mark = markAt(event->pos());
    if (mark && mark->kind == Kind::Bookmark) {
        addBookmarkEntries(*menu, this, m_controller, m_controller.debugger().scenario().bookmarks[mark->index]);
        menu->addSeparator();
    }
    const int tick = mark ? mark->tick : tickAt(event->pos());
    menu->addAction(tr("Book&mark tick %1…").arg(countText(tick)), this,
                    [this, tick] { askToBookmark(this, m_controller, {.tick = tick}); });
    QAction* stop = menu->addAction(tr("&Break at tick %1").arg(countText(tick)), this,
                                    [this, tick] { toggleBreakpoint(m_controller, {.tick = tick}); });
    stop->setCheckable(true);
    stop->setChecked(hasBreakpoint(m_controller.scenario(), {.tick = tick}));
    menu->popup(event->globalPos());
}

} // namespace tickscope::ui
