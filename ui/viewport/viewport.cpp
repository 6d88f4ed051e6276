#include "ui/viewport/viewport.h"

#include "core/blocks/block_text.h"
#include "ui/viewport/framing.h"
#include "ui/viewport/overlay/blast_marks.h"
#include "ui/viewport/overlay/hud.h"
#include "ui/viewport/overlay/light_numbers.h"
#include "ui/viewport/overlay/overlay.h"
#include "ui/viewport/picking.h"
#include "ui/viewport/viewport_state.h"

#include <QBackingStore>
#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

#include <utility>

namespace tickscope::ui {
namespace {

constexpr std::chrono::milliseconds stillFor{200};
constexpr std::chrono::milliseconds meshWatchPeriod{10};
/// In blocks, from the eye to the point around which chunks show.
constexpr double flyingDistance = 12;
constexpr QSize roomForLegend(370, 220);

} // namespace

ShownBlocks& Viewport::State::blocks() {
    if (const ChunkPos centre = camera().chunk(); m_blocksCentre != centre) {
        m_blocks.update(content, centre, options);
        m_blocksCentre = centre;
        meshWatch.start(meshWatchPeriod);
    }
    return m_blocks;
}

const MarkerLayout& Viewport::State::layout() {
    if (const Camera now = camera(); m_layoutCamera != now) {
        if (const ShownBlocks& shown = blocks(); options.slice || shown.isPartial()) {
            SceneContent rest = content;
            std::erase_if(rest.markers, [&](const SceneMarker& marker) { return shown.leavesOut(marker.pos); });
            std::erase_if(rest.flags, [&](const SceneFlag& flag) { return shown.leavesOut(flag.pos); });
            m_layout = MarkerLayout::of(rest, now);
        } else {
            m_layout = MarkerLayout::of(content, now);
        }
        m_layoutCamera = now;
    }
    return m_layout;
}

void Viewport::State::contentChanged() {
    m_blocksCentre.reset();
    m_layoutCamera.reset();
}

QStringList Viewport::State::notes() {
    QStringList lines;
    if (blocks().isMeshing() && blocks().meshes().empty()) {
        lines << tr("Drawing the blocks…");
    } else if (blocks().isPartial()) {
        lines << tr("Showing the chunks near the camera");
    }
    if (content.blast) {
        lines << blastNotes(*content.blast);
    }
    if (pose.flying) {
        lines << tr("Flying: drag to look, W A S D to move, Shift+W and Shift+S to rise and sink");
    }
    if (options.slice) {
        lines << tr("Sliced above y = %1").arg(*options.slice);
    }
    if (options.xRay) {
        lines << tr("X-ray: containers and redstone");
    } else if (options.shades()) {
        lines << (!options.shadesByBlockLight ? tr("Shaded by sky light")
                  : options.shadesBySkyLight  ? tr("Shaded by sky light and block light")
                                              : tr("Shaded by block light"));
    }
    return lines;
}

void Viewport::State::scheduleRefining(std::chrono::milliseconds delay) {
    if (picture.isRough()) {
        stillness.start(delay);
    }
}

Viewport::Viewport(QWidget* parent) : QWidget(parent), m_state(std::make_unique<State>(*this)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("3D view"));
    connect(&m_state->meshWatch, &QTimer::timeout, this, [this] {
        if (m_state->blocks().collect()) {
            update();
        }
        if (!isMeshing()) {
            m_state->meshWatch.stop();
        }
    });
    m_state->stillness.setSingleShot(true);
    connect(&m_state->stillness, &QTimer::timeout, this, [this] {
        // One band at a time keeps the window responsive; showing them all at once keeps it calm.
        m_state->picture.refineBand();
        m_state->scheduleRefining({});
        if (!m_state->picture.isRough()) {
            update();
        }
    });
}

Viewport::~Viewport() = default;

void Viewport::setContent(SceneContent content) {
    m_state->content = std::move(content);
    m_state->contentChanged();
    if (!m_state->hasFramedContent) {
        frameAll();
    }
    if (m_state->pointer) {
        hover(m_state->pointer);
    }
    update();
}

const SceneContent& Viewport::content() const {
    return m_state->content;
}

CameraPose Viewport::cameraPose() const {
    return m_state->camera().pose();
}

void Viewport::setCameraPose(const CameraPose& pose) {
    m_state->hasFramedContent = true;
    if (pose != cameraPose()) {
        moveCamera(pose);
    }
}

void Viewport::moveCamera(const CameraPose& pose) {
    m_state->framed.reset();
    m_state->pose = pose;
    update();
    emit cameraChanged(pose);
}

void Viewport::frameAll() {
    if (const std::optional<BlockBox> box = boxOfInterest(m_state->content)) {
        frame(*box);
    }
}

void Viewport::frameSelection() {
    if (const std::optional<BlockBox> box = boxOfSelection(m_state->content)) {
        frame(*box);
    } else {
        frameAll();
    }
}

void Viewport::frame(const BlockBox& box) {
    m_state->hasFramedContent = true;
    m_state->framed = box;
    update();
    emit cameraChanged(cameraPose());
}

void Viewport::resetCamera() {
    m_state->pose = {};
    if (const std::optional<BlockBox> box = boxOfInterest(m_state->content)) {
        frame(*box);
    } else {
        moveCamera({});
    }
}

void Viewport::setFlying(bool flying) {
    if (CameraPose pose = cameraPose(); pose.flying != flying) {
        pose.flying = flying;
        pose.distance = flying ? flyingDistance : CameraPose().distance;
        moveCamera(pose);
    }
}

const ViewOptions& Viewport::options() const {
    return m_state->options;
}

void Viewport::setOptions(const ViewOptions& options) {
    if (std::exchange(m_state->options, options) != options) {
        m_state->contentChanged();
        hover(m_state->pointer);
        update();
        emit optionsChanged();
    }
}

bool Viewport::isMeshing() const {
    return m_state->blocks().isMeshing();
}

void Viewport::setGroundLevel(std::optional<int> y) {
    m_state->groundLevel = y;
    update();
}

void Viewport::setGhost(std::optional<GhostBlock> ghost) {
    if (std::exchange(m_state->ghost, ghost) != ghost) {
        update();
    }
}

void Viewport::setLegendVisible(bool visible) {
    m_state->legendVisible = visible;
    update();
}

void Viewport::setChunkBordersVisible(bool visible) {
    m_state->chunkBordersVisible = visible;
    update();
    emit optionsChanged();
}

bool Viewport::areChunkBordersVisible() const {
    return m_state->chunkBordersVisible;
}

void Viewport::setCoveredFoot(int height) {
    if (std::exchange(m_state->coveredFoot, height) != height) {
        update();
        emit coverChanged();
    }
}

QRect Viewport::uncoveredRect() const {
    return rect().adjusted(0, 0, 0, -m_state->coveredFoot);
}

std::optional<CellPick> Viewport::cellAt(QPointF point) const {
    return pickCell(m_state->camera(), point, m_state->blocks(), m_state->groundLevel);
}

BadgeId Viewport::markerAt(QPointF point) const {
    if (const PlacedBadge* badge = m_state->layout().badgeAt(point)) {
        return badge->marker.id;
    }
    if (m_state->layout().countAt(point) != nullptr) {
        return {};
    }
    return pickEntity(m_state->camera(), point, m_state->content.entities, m_state->blocks());
}

std::optional<QPointF> Viewport::pointOf(BlockPos pos) const {
    const Camera camera = m_state->camera();
    return camera.project(camera.centreOf(pos));
}

std::optional<QRectF> Viewport::markerRect(BadgeId id) const {
    const std::vector<PlacedBadge>& badges = m_state->layout().badges;
    const auto badge = std::ranges::find(badges, id, [](const PlacedBadge& placed) { return placed.marker.id; });
    return badge != badges.end() ? std::optional(badge->rect) : std::nullopt;
}

QString Viewport::renderProblem() const {
    return m_state->picture.problem();
}

int Viewport::renderCount() const {
    return m_state->picture.renderCount();
}

QSize Viewport::sizeHint() const {
    return {720, 440};
}

QSize Viewport::minimumSizeHint() const {
    return {240, 80};
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    if (m_state->framed) {
        emit cameraChanged(cameraPose());
    }
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    State& state = *m_state;
    const Theme& theme = Theme::of(palette());
    const Camera camera = state.camera();
    ShownBlocks& blocks = state.blocks();
    const int ground = state.groundLevel.value_or(blocks.bottom().value_or(qFloor(camera.pose().y)));

    std::vector<ChunkPos> tracked;
    tracked.reserve(state.content.trackedChunks.size());
    for (const auto& [chunk, players] : state.content.trackedChunks) {
        tracked.push_back(chunk);
    }

    QPainter painter(this);
    const QPaintDevice* target = painter.paintEngine()->paintDevice();
    const bool isOnScreen = backingStore() != nullptr && target == backingStore()->paintDevice();
    if (!isOnScreen) {
        blocks.finish();
    }
    const bool changed = state.picture.show(
        blocks.meshed(), {camera, &theme, ground, state.chunkBordersVisible, state.content.unloadedChunks, tracked},
        painter.deviceTransform().m11());
    if (isOnScreen) {
        painter.drawImage(0, 0, state.picture.quickly());
        if (changed) {
            state.scheduleRefining(stillFor);
        }
    } else {
        painter.drawImage(0, 0, state.picture.finished());
    }

    painter.setRenderHint(QPainter::Antialiasing);
    QStringList notes = state.notes();
    if (const auto& light = blocks.meshed().light; light && state.options.showsLightNumbers) {
        notes << (paintLightNumbers(painter, camera, blocks, *light) ? tr("Numbers: sky light, then block light")
                                                                     : tr("Zoom in to read the light"));
    }
    // In a small view it would hide what it explains, and so it lies below the badges too.
    if (state.legendVisible && height() >= roomForLegend.height() && width() >= roomForLegend.width()) {
        paintLegend(painter, camera.view(), state.content, theme);
    }
    Overlay{state.content, state.layout(),      blocks,     camera, theme, ground,
            state.hovered, state.hoveredMarker, state.ghost}
        .paint(painter);
    if (state.hovered && !state.hovered->onGround) {
        const BlockPos pos = state.hovered->pos;
        notes << tr("%1 at %2")
                     .arg(QString::fromStdString(blockText(blocks.cellAt(pos), state.content.blockSet())),
                          QString::fromStdString(toString(pos)));
    }
    if (state.options.showsAids) {
        paintAxes(painter, camera, theme);
        paintNotes(painter, uncoveredRect(), notes, theme);
    }
    if (!renderProblem().isEmpty()) {
        paintProblem(painter, uncoveredRect(), renderProblem(), theme);
    }
}

} // namespace tickscope::ui
