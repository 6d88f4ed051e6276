#include "ui/saves/map_view.h"

#include "core/storage/terrain.h"
#include "ui/saves/map_painter.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace tickscope::ui {
namespace {

constexpr double leastScale = 1.0 / 256;
constexpr double greatestScale = 24;
constexpr double zoomStep = 1.3;
constexpr double edge = 32e6;

std::optional<ChunkPos> stepOf(int key) {
    switch (key) {
    case Qt::Key_W:
        return ChunkPos{0, -1};
    case Qt::Key_A:
        return ChunkPos{-1, 0};
    case Qt::Key_S:
        return ChunkPos{0, 1};
    case Qt::Key_D:
        return ChunkPos{1, 0};
    default:
        return std::nullopt;
    }
}

bool isOurKey(const QKeyEvent& event) {
    const int key = event.key();
    return !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
           (stepOf(key) || key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus ||
            key == Qt::Key_Return || key == Qt::Key_Enter);
}

} // namespace

MapView::MapView(const SaveSession& session, QWidget* parent) : QWidget(parent), m_session(session) {
    setAccessibleName(tr("Map"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
    setMinimumSize(200, 120);
    connect(&session, &SaveSession::pictureChanged, this, qOverload<>(&QWidget::update));
    connect(&session.inquiry(), &Inquiry::changed, this, qOverload<>(&QWidget::update));
}

std::optional<BlockBox> MapView::chosenArea() const {
    if (!m_choice) {
        return std::nullopt;
    }
    const BlockBox corners = BlockBox::spanning(m_choice->first.corner(), m_choice->second.corner());
    return boxOfChunks(ChunkPos::containing(corners.min), ChunkPos::containing(corners.max));
}

void MapView::choose(ChunkPos anchor, ChunkPos end) {
    m_choice = {anchor, end};
    update();
    emit choiceChanged();
}

void MapView::showCell(BlockPos pos) {
    constexpr double closeScale = 3;
    m_fitsAll = false;
    m_centre = QPointF(pos.x + 0.5, pos.z + 0.5);
    m_scale = std::max(m_scale, closeScale);
    m_mark = pos;
    const ChunkPos chunk = ChunkPos::containing(pos);
    choose({chunk.x - 1, chunk.z - 1}, {chunk.x + 1, chunk.z + 1});
}

void MapView::showAll() {
    m_fitsAll = true;
    update();
}

void MapView::reset() {
    m_choice.reset();
    m_mark.reset();
    showAll();
    emit choiceChanged();
}

void MapView::fit() {
    if (const QRectF bounds = m_session.picture().bounds(); m_fitsAll && !bounds.isEmpty()) {
        constexpr double margin = 16;
        m_centre = bounds.center();
        m_scale = std::clamp(std::min((width() - margin) / bounds.width(), (height() - margin) / bounds.height()),
                             leastScale, greatestScale / 2);
    }
}

QTransform MapView::toScreen() const {
    return QTransform()
        .translate(width() / 2.0, height() / 2.0)
        .scale(m_scale, m_scale)
        .translate(-m_centre.x(), -m_centre.y());
}

QPointF MapView::pointOf(BlockPos pos) const {
    return toScreen().map(QPointF(pos.x + 0.5, pos.z + 0.5));
}

BlockPos MapView::columnAt(QPointF point) const {
    const QPointF place = m_centre + (point - QRectF(rect()).center()) / m_scale;
    const auto cell = [](double value) { return static_cast<int>(std::floor(std::clamp(value, -edge, edge))); };
    return {cell(place.x()), 0, cell(place.y())};
}

void MapView::zoom(double factor, QPointF around) {
    const QPointF offset = around - QRectF(rect()).center();
    const double scale = std::clamp(m_scale * factor, leastScale, greatestScale);
    m_centre += offset / m_scale - offset / scale;
    m_scale = scale;
    m_fitsAll = false;
    update();
}

void MapView::paintEvent(QPaintEvent* /*event*/) {
    fit();
    QPainter painter(this);
    paintMap(painter, m_session, {rect(), toScreen(), chosenArea(), m_mark}, Theme::of(palette()));
}

void MapView::mousePressEvent(QMouseEvent* event) {
    m_lastPointer = event->position();
    m_panning = event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::ShiftModifier);
    if (!m_panning) {
        const ChunkPos chunk = ChunkPos::containing(columnAt(event->position()));
        choose(chunk, chunk);
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(m_lastPointer, event->position());
    if (event->buttons() != Qt::NoButton && m_panning) {
        m_centre -= moved / m_scale;
        m_fitsAll = false;
        update();
    } else if (event->buttons() != Qt::NoButton && m_choice) {
        choose(m_choice->first, ChunkPos::containing(columnAt(event->position())));
    }
    emit hovered(columnAt(event->position()));
}

void MapView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        const ChunkPos chunk = ChunkPos::containing(columnAt(event->position()));
        choose({chunk.x - 1, chunk.z - 1}, {chunk.x + 1, chunk.z + 1});
        emit activated();
    }
}

void MapView::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(zoomStep, event->angleDelta().y() / 120.0), event->position());
}

bool MapView::event(QEvent* event) {
    // These keys are the map's while it has the focus, whatever else they do in the window.
    if (event->type() == QEvent::ShortcutOverride && isOurKey(static_cast<QKeyEvent&>(*event))) {
        event->accept();
    }
    return QWidget::event(event);
}

void MapView::keyPressEvent(QKeyEvent* event) {
    const QPointF middle = QRectF(rect()).center();
    if (!isOurKey(*event)) {
        QWidget::keyPressEvent(event);
    } else if (const std::optional<ChunkPos> step = stepOf(event->key())) {
        const ChunkPos start = ChunkPos::containing(columnAt(middle));
        const auto [anchor, end] = m_choice.value_or(std::pair{start, start});
        const auto moved = [&](ChunkPos pos) { return ChunkPos{pos.x + step->x, pos.z + step->z}; };
        choose(event->modifiers().testFlag(Qt::ShiftModifier) ? anchor : moved(anchor), moved(end));
        if (!rect().contains(pointOf(m_choice->second.corner()).toPoint())) {
            m_centre += QPointF(step->x, step->z) * 16;
            m_fitsAll = false;
        }
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit activated();
    } else {
        zoom(event->key() == Qt::Key_Minus ? 1 / zoomStep : zoomStep, middle);
    }
}

void MapView::leaveEvent(QEvent* /*event*/) {
    emit hovered(std::nullopt);
}

} // namespace tickscope::ui
