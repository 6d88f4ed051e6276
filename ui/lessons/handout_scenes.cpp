#include "ui/lessons/handout_scenes.h"

#include "ui/display_text.h"
#include "ui/viewport/overlay/light_numbers.h"

#include <QDataStream>
#include <QIODevice>
#include <QJsonDocument>

#include <ranges>

namespace tickscope::ui {
namespace {

constexpr int mostBadges = 24;
constexpr int mostOutlines = 12;

} // namespace

int HandoutParts::numberOf(const QString& text) {
    if (!m_numbers.contains(text)) {
        m_numbers.insert(text, static_cast<int>(m_texts.size()));
        m_texts << text;
    }
    return m_numbers.value(text);
}

int HandoutParts::numberOf(const QJsonArray& array) {
    return numberOf(QString::fromUtf8(QJsonDocument(array).toJson(QJsonDocument::Compact)));
}

QJsonObject HandoutScenes::lookFrom(const CameraPose& pose, const ViewOptions& options) {
    // A real world's terrain goes on much further than a script can draw it.
    constexpr double leastReach = 16;
    constexpr double greatestReach = 32;
    const Vec3 target{pose.x, pose.y, pose.z};
    m_pose = pose;
    m_options = options;
    m_origin = ChunkPos::containing(target.cell()).corner() + BlockPos{0, target.cell().y & ~15, 0};
    m_near = BlockBox::around(target.cell(), qCeil(std::clamp(pose.distance * 0.7, leastReach, greatestReach)));
    return {{"target", placeOf(target)}, {"yaw", pose.yaw}, {"pitch", pose.pitch}, {"distance", pose.distance}};
}

QJsonArray HandoutScenes::placeOf(const Vec3& point) const {
    const Vec3 place = point - Vec3::cornerOf(m_origin);
    const auto rounded = [](double value) { return std::round(value * 100) / 100; };
    return {rounded(place.x), rounded(place.y), rounded(place.z)};
}

bool HandoutScenes::isNear(BlockPos pos) const {
    return m_near.contains(pos);
}

int HandoutScenes::numberOfQuad(std::span<const Vertex, 4> quad, BlockPos corner) {
    constexpr int unloadedFlag = 2;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << quad.front().texel[2] << static_cast<quint8>(quad.front().texel[3] & unloadedFlag);
    for (const Vertex& vertex : quad) {
        const QVector3D place = (vertex.position + toVector(corner - m_origin)) * 128;
        for (int axis = 0; axis < 3; ++axis) {
            stream << static_cast<qint16>(qRound(place[axis]));
        }
        stream << vertex.texel[0] << vertex.texel[1] << vertex.colour[0] << vertex.colour[1] << vertex.colour[2]
               << vertex.colour[3];
    }
    if (!m_quads.contains(bytes)) {
        m_quads.insert(bytes, static_cast<int>(m_quads.size()));
        m_table += bytes;
    }
    return m_quads.value(bytes);
}

QJsonArray HandoutScenes::quadRuns() {
    std::set<int> numbers;
    for (const auto& [corner, mesh] : m_blocks.meshes()) {
        for (const auto part : SectionMesh::parts) {
            const std::span<const Vertex> vertices = (*mesh).*part;
            for (std::size_t first = 0; first < vertices.size(); first += 4) {
                const QVector3D middle = (vertices[first].position + vertices[first + 2].position) / 2;
                if (isNear(corner + BlockPos{qFloor(middle.x()), qFloor(middle.y()), qFloor(middle.z())})) {
                    numbers.insert(numberOfQuad(vertices.subspan(first).first<4>(), corner));
                }
            }
        }
    }
    QJsonArray runs;
    for (auto next = numbers.begin(); next != numbers.end();) {
        const int first = *next;
        int count = 0;
        for (; next != numbers.end() && *next == first + count; ++next) {
            ++count;
        }
        runs << first << count;
    }
    return runs;
}

QJsonArray HandoutScenes::lights() {
    QJsonArray all;
    const std::shared_ptr<const LightMap> map = m_blocks.meshed().light;
    for (const BlockPos pos :
         map&& m_options.showsLightNumbers ? floorCellsAround(m_pose, m_blocks) : std::vector<BlockPos>()) {
        const Light light = map->at(pos);
        all.append(QJsonValue(placeOf(Vec3::cornerOf(pos)) << int{light.sky} << int{light.block}));
    }
    return all;
}

QJsonArray HandoutScenes::marksOf(const SceneContent& scene, std::span<const Note> notes) const {
    QJsonArray marks;
    const auto outline = [&](const char* kind, BlockPos pos, const QString& text = {}) {
        const Vec3 corner = Vec3::cornerOf(pos);
        return QJsonObject{
            {"kind", kind}, {"cell", placeOf(corner)}, {"place", placeOf(corner + Vec3::all(0.5))}, {"text", text}};
    };
    for (const SceneMarker& marker : scene.markers) {
        if (isNear(marker.pos) && (marks.size() < mostBadges || marker.active)) {
            marks << QJsonObject{{"kind", "badge"},
                                 {"place", placeOf(Vec3::cornerOf(marker.pos) +
                                                   Vec3{marker.foot.x(), marker.foot.y(), marker.foot.z()})},
                                 {"text", badgeText(marker.id)},
                                 {"colour", badgeColour(marker.id).name()},
                                 {"look", standingLabel(marker.standing) + (marker.active ? " active" : "")}};
        }
    }
    const auto addOnce = [&](const QJsonObject& mark) {
        if (!marks.contains(mark)) {
            marks << mark;
        }
    };
    for (const SceneFlag& flag : scene.flags | std::views::take(mostOutlines)) {
        addOnce(outline("flag", flag.pos, flag.label));
    }
    for (const BlockPos pos : scene.differences | std::views::take(mostOutlines)) {
        marks << outline("differs", pos,
                         pos == scene.differences.front() ? QObject::tr("server and client differ") : QString());
    }
    for (const auto& [chunk, players] : scene.trackedChunks) {
        if (const BlockPos corner = chunk.corner() + BlockPos{0, m_blocks.bottom().value_or(m_origin.y) + 1, 0};
            isNear(corner + BlockPos{8, 0, 8})) {
            marks << QJsonObject{{"kind", "tracked"},
                                 {"chunk", placeOf(Vec3::cornerOf(corner))},
                                 {"place", placeOf(Vec3::cornerOf(corner + BlockPos{8, 0, 8}))},
                                 {"text", QObject::tr("Tracked by %1").arg(players.join(", "))}};
        }
    }
    if (scene.activeCell) {
        marks << outline("active", *scene.activeCell);
    }
    for (const Note& note : notes) {
        if (const std::optional<BlockPos> cell = cellOfPin(note.pin, scene)) {
            QJsonObject mark = outline("note", *cell, note.text);
            if (!std::holds_alternative<BlockPos>(note.pin)) {
                mark.remove("cell");
                mark["badge"] = pinText(note.pin);
            }
            marks << mark;
        }
    }
    return marks;
}

QString HandoutScenes::htmlOf(const SceneContent& scene, std::span<const Note> notes, const QString& name) {
    m_blocks.update(scene, ChunkPos::containing(m_origin), m_options);
    m_blocks.finish();
    const QJsonObject view{{"blocks", m_parts.numberOf(quadRuns())},
                           {"lights", m_parts.numberOf(lights())},
                           {"marks", marksOf(scene, notes)}};
    return QString(
               R"(<div class="scene" role="img" aria-label="%1" data-view="%2"><canvas></canvas><canvas></canvas>%3</div>)")
        .arg(QObject::tr("The blocks at this step. Drag, or press A and D, to turn them."),
             QString::number(m_parts.numberOf(QString::fromUtf8(QJsonDocument(view).toJson(QJsonDocument::Compact)))),
             name.isEmpty() ? name : R"(<span class="name">)" + name + "</span>");
}

} // namespace tickscope::ui
