// How the 3D view answers the mouse and the keyboard.
#include "ui/display_text.h"
#include "ui/viewport/viewport_state.h"

#include <QApplication>
#include <QHelpEvent>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QToolTip>

#include <cmath>
#include <utility>

namespace tickscope::ui {
namespace {

constexpr double zoomPerNotch = 0.85;
/// In blocks.
constexpr float flightPerKey = 1;
constexpr float flightPerNotch = 4;

/// The drag that a key stands for.
std::optional<QPointF> dragOf(int key) {
    constexpr qreal pixels = 30;
    switch (key) {
    case Qt::Key_W:
        return QPointF(0, pixels);
    case Qt::Key_A:
        return QPointF(pixels, 0);
    case Qt::Key_S:
        return QPointF(0, -pixels);
    case Qt::Key_D:
        return QPointF(-pixels, 0);
    default:
        return std::nullopt;
    }
}

} // namespace

void Viewport::hover(std::optional<QPointF> point) {
    State& state = *m_state;
    state.pointer = point;
    const BadgeId marker = point ? markerAt(*point) : BadgeId();
    const bool onPlate = marker || (point && state.layout().countAt(*point) != nullptr);
    const std::optional<CellPick> pick = point && !onPlate ? cellAt(*point) : std::nullopt;
    if (onPlate) {
        setCursor(Qt::PointingHandCursor);
    } else {
        unsetCursor();
    }
    if (std::exchange(state.hoveredMarker, marker) != marker) {
        update();
    }
    if (std::exchange(state.hovered, pick) != pick) {
        update();
        emit hoverChanged(pick);
    }
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    m_state->press = State::Press{event->button(), event->position()};
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    std::optional<State::Press>& press = m_state->press;
    if (!press || !event->buttons().testFlag(press->button)) {
        press.reset();
        hover(event->position());
        return;
    }
    const QPointF drag = event->position() - press->last;
    if (!press->isDrag) {
        if (drag.manhattanLength() < QApplication::startDragDistance()) {
            return;
        }
        hover(std::nullopt);
        setCursor(Qt::ClosedHandCursor);
    }
    press = State::Press{press->button, event->position(), true};
    const bool pans = press->button != Qt::LeftButton || event->modifiers().testFlag(Qt::ShiftModifier);
    const Camera camera = m_state->camera();
    moveCamera(pans ? camera.panned(drag) : camera.pose().flying ? camera.lookedAround(drag) : camera.orbited(drag));
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<State::Press> press = std::exchange(m_state->press, std::nullopt);
    const QPointF point = event->position();
    if (!press || press->button != event->button()) {
        return;
    }
    if (press->isDrag) {
        hover(point);
    } else if (press->button == Qt::RightButton) {
        emit contextMenuRequested(event->globalPosition().toPoint(), cellAt(point), markerAt(point));
    } else if (const BadgeId marker = markerAt(point)) {
        emit markerPicked(marker);
    } else if (const PlacedCount* count = m_state->layout().countAt(point)) {
        // Seen at a slant, a count can span the whole scene, so framing alone need not come any closer.
        CameraPose pose = m_state->camera().framing(count->box);
        pose.distance = std::min(pose.distance, std::max(cameraPose().distance / 2, 11.0));
        moveCamera(pose);
    } else if (const std::optional<CellPick> pick = cellAt(point)) {
        emit cellPicked(*pick, press->button, event->modifiers());
    } else {
        emit nothingPicked();
    }
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    // While there is a ghost, two quick clicks place two blocks.
    if (event->button() != Qt::LeftButton || m_state->ghost) {
        mousePressEvent(event);
    } else if (const PlacedBadge* badge = m_state->layout().badgeAt(event->position())) {
        frame({badge->marker.pos, badge->marker.pos});
    } else if (const std::optional<CellPick> pick = cellAt(event->position())) {
        frame({pick->pos, pick->pos});
    } else {
        frameAll();
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
    const Camera camera = m_state->camera();
    moveCamera(camera.pose().flying ? camera.flown({0, 0, static_cast<float>(notches) * flightPerNotch})
                                    : camera.zoomed(std::pow(zoomPerNotch, notches), event->position()));
    hover(event->position());
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    const Camera camera = m_state->camera();
    const int key = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ? 0 : event->key();
    const bool shifted = event->modifiers().testFlag(Qt::ShiftModifier);
    if (const std::optional<QPointF> drag = dragOf(key); drag && camera.pose().flying) {
        const QVector2D way = QVector2D(*drag).normalized() * flightPerKey;
        moveCamera(camera.flown({-way.x(), shifted ? way.y() : 0, shifted ? 0 : way.y()}));
    } else if (drag) {
        moveCamera(shifted ? camera.panned(*drag) : camera.orbited(*drag));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        moveCamera(camera.zoomed(key == Qt::Key_Minus ? 1 / zoomPerNotch : zoomPerNotch, camera.view().center()));
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Viewport::contextMenuEvent(QContextMenuEvent* event) {
    // The mouse's event comes with the press, too early to tell a click from a pan.
    if (event->reason() != QContextMenuEvent::Mouse) {
        const QPointF point = m_state->pointer.value_or(rect().center());
        emit contextMenuRequested(mapToGlobal(point.toPoint()), cellAt(point), markerAt(point));
    }
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    hover(std::nullopt);
}

bool Viewport::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto& help = static_cast<QHelpEvent&>(*event);
    QStringList terms;
    if (const PlacedBadge* badge = m_state->layout().badgeAt(help.pos())) {
        terms = termsOf({badge->marker.id, badge->marker.standing, badge->marker.hasWorld});
    }
    for (const PlacedFlag& flag : m_state->layout().flags) {
        if (flag.rect.contains(help.pos())) {
            terms << flag.text.split(QRegularExpression("[^a-z-]+"));
        }
    }
    QToolTip::showText(help.globalPos(), explainedToolTip({}, terms), this);
    return true;
}

} // namespace tickscope::ui
