#include "ui/saves/map_painter.h"

#include "core/storage/terrain.h"
#include "ui/display_text.h"

#include <QPainter>

#include <cmath>
#include <set>

namespace tickscope::ui {
namespace {

// These lie over terrain, so they are the same in both themes.
constexpr QColor teInk(255, 196, 0);
constexpr QColor findingInk(226, 32, 52);
constexpr QColor redstoneInk(150, 40, 200);
constexpr QColor leadInk(0, 225, 255);
constexpr QColor darkInk(20, 22, 28);

class MapPainter {
public:
    MapPainter(QPainter& painter, const SaveSession& session, const MapFrame& frame, const Theme& theme)
        : m_painter(painter), m_session(session), m_frame(frame), m_theme(theme), m_scale(frame.toScreen.m11()) {}

    void paint() {
        m_painter.fillRect(m_frame.screen, m_theme.window);
        paintTerrain();
        paintGrid();
        for (const auto& [pos, warning] : m_session.result().scan.warnings) {
            if (const QRectF rect = rectOf(boxOfChunks(pos, pos)); warning.lost && shows(rect)) {
                paintDamage(rect);
            }
        }
        paintSimulated();
        m_painter.setRenderHint(QPainter::Antialiasing);
        if (m_frame.chosen) {
            const QRectF rect = rectOf(*m_frame.chosen) & m_frame.screen.adjusted(-4, -4, 4, 4);
            m_painter.fillRect(rect, QColor(255, 255, 255, 50));
            m_painter.setBrush(Qt::NoBrush);
            for (const QPen& pen : {QPen(darkInk, 2), QPen(Qt::white, 2, Qt::DotLine, Qt::FlatCap)}) {
                m_painter.setPen(pen);
                m_painter.drawRect(rect);
            }
        }
        paintRedstone();
        paintTes();
        paintFindings();
        paintLeads();
        paintMark();
        paintLegend();
    }

private:
    struct Group {
        std::size_t count = 0;
        QPointF sum;
        QPointF centre() const { return sum / static_cast<double>(count); }
    };

    /// Joins the chunks in view into groups that lie about so many pixels apart.
    std::vector<Group> groupsOf(const std::map<ChunkPos, std::size_t>& counts, double leastSquare) const {
        const int shift = std::max(0, static_cast<int>(std::ceil(std::log2(leastSquare / (16 * m_scale)))));
        std::map<ChunkPos, Group> groups;
        for (const auto& [pos, count] : counts) {
            if (const QRectF rect = rectOf(boxOfChunks(pos, pos)); shows(rect)) {
                Group& group = groups[{pos.x >> shift, pos.z >> shift}];
                group.count += count;
                group.sum += rect.center() * static_cast<double>(count);
            }
        }
        std::vector<Group> apart;
        for (const auto& [pos, group] : groups) {
            const auto nearby = std::ranges::find_if(apart, [leastSquare, centre = group.centre()](const Group& other) {
                return QLineF(centre, other.centre()).length() < leastSquare - 4;
            });
            Group& joined = nearby != apart.end() ? *nearby : apart.emplace_back();
            joined = {joined.count + group.count, joined.sum + group.sum};
        }
        return apart;
    }

    QRectF rectOf(const BlockBox& box) const {
        return m_frame.toScreen.mapRect(
            QRectF(QPointF(box.min.x, box.min.z), QPointF(box.max.x + 1.0, box.max.z + 1.0)));
    }
    QPointF pointOf(BlockPos pos) const { return rectOf({pos, pos}).center(); }
    bool shows(const QRectF& rect) const { return rect.intersects(m_frame.screen); }

    void paintTerrain() {
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, m_scale < 1.5);
        for (const auto& [region, image] : m_session.picture().regions()) {
            if (const QRectF rect = rectOf(boxOfChunks(region.corner(), region.chunkAt(RegionFile::slotCount - 1)));
                shows(rect)) {
                m_painter.drawImage(rect, image);
            }
        }
    }

    void paintGrid() {
        constexpr double leastGap = 28;
        const QPointF origin = m_frame.toScreen.map(QPointF());
        for (const auto& [blocks, alpha] : {std::pair{16, 0.10F}, {MapPicture::regionBlocks, 0.28F}}) {
            const double gap = blocks * m_scale;
            m_painter.setPen(withAlpha(m_theme.text, alpha));
            for (double x = std::fmod(origin.x(), gap); gap >= leastGap && x < m_frame.screen.width(); x += gap) {
                m_painter.drawLine(QLineF(x, 0, x, m_frame.screen.height()));
            }
            for (double y = std::fmod(origin.y(), gap); gap >= leastGap && y < m_frame.screen.height(); y += gap) {
                m_painter.drawLine(QLineF(0, y, m_frame.screen.width(), y));
            }
        }
    }

    void paintDamage(const QRectF& rect) {
        m_painter.setPen(QPen(m_theme.danger, 1.2));
        m_painter.setBrush(m_theme.dangerFill);
        m_painter.drawRect(rect);
        m_painter.drawLine(rect.topLeft(), rect.bottomRight());
        m_painter.drawLine(rect.topRight(), rect.bottomLeft());
    }

    void paintOutline(const QList<QLineF>& lines) {
        for (const QPen& pen : {QPen(Qt::white, 4), QPen(Theme::light().accent, 2)}) {
            m_painter.setPen(pen);
            m_painter.drawLines(lines);
        }
    }

    void paintSimulated() {
        const std::vector<ChunkPos> chunks = m_session.simulatedChunks();
        QList<QLineF> border;
        for (const ChunkPos pos : chunks) {
            const QRectF rect = rectOf(boxOfChunks(pos, pos));
            for (const auto& [beside, line] :
                 {std::pair{ChunkPos{pos.x, pos.z - 1}, QLineF(rect.topLeft(), rect.topRight())},
                  {{pos.x, pos.z + 1}, {rect.bottomLeft(), rect.bottomRight()}},
                  {{pos.x - 1, pos.z}, {rect.topLeft(), rect.bottomLeft()}},
                  {{pos.x + 1, pos.z}, {rect.topRight(), rect.bottomRight()}}}) {
                if (shows(rect) && !std::ranges::binary_search(chunks, beside)) {
                    border.append(line);
                }
            }
        }
        paintOutline(border);
    }

    void paintTeDisc(QPointF centre, double radius) {
        m_painter.setPen(QPen(darkInk, 1));
        m_painter.setBrush(teInk);
        m_painter.drawEllipse(centre, radius, radius);
    }

    /// A disc for each square of chunks, which grows with its TEs and holds their number. Close up, one for each TE.
    void paintTes() {
        constexpr double closeScale = 6;
        if (m_scale >= closeScale && !m_session.percentRead()) {
            for (const StoredThing& te : m_session.result().tes) {
                if (const QRectF rect = rectOf({te.pos, te.pos}); shows(rect)) {
                    paintTeDisc(rect.center(), std::min(rect.width() * 0.45, 5.0));
                }
            }
            return;
        }
        m_painter.setFont(uiFont(10, QFont::DemiBold));
        for (const Group& group : groupsOf(m_session.picture().teCounts(), 20)) {
            paintTeDisc(group.centre(), std::min(6.5 + 1.9 * std::log10(static_cast<double>(group.count)), 12.0));
            m_painter.drawText(QRectF(group.centre() - QPointF(20, 10), QSizeF(40, 20)), Qt::AlignCenter,
                               group.count < 1000 ? QString::number(group.count)
                                                  : QString("%1k").arg(group.count / 1000));
        }
    }

    void paintRedstoneDiamond(QPointF centre, double radius) {
        m_painter.setPen(QPen(Qt::white, 1.2));
        m_painter.setBrush(withAlpha(redstoneInk, 0.85F));
        m_painter.drawPolygon(QPolygonF{centre + QPointF(0, -radius), centre + QPointF(radius, 0),
                                        centre + QPointF(0, radius), centre + QPointF(-radius, 0)});
    }

    /// A diamond for each cluster, which shows around a TE's disc in the same place. One lever is no cluster.
    void paintRedstone() {
        constexpr std::size_t leastCluster = 4;
        for (const Group& group : groupsOf(m_session.picture().redstoneCounts(), 32)) {
            if (group.count >= leastCluster) {
                paintRedstoneDiamond(group.centre(),
                                     std::min(11 + 2.5 * std::log10(static_cast<double>(group.count)), 19.0));
            }
        }
    }

    /// Those that would cover each other show as one.
    void paintApart(const std::vector<BlockPos>& positions, const std::function<void(QPointF)>& paintOne) {
        constexpr int spacing = 14;
        std::set<std::pair<int, int>> taken;
        for (const BlockPos pos : positions) {
            if (const QPointF point = pointOf(pos);
                m_frame.screen.contains(point) &&
                taken.emplace(point.toPoint().x() / spacing, point.toPoint().y() / spacing).second) {
                paintOne(point);
            }
        }
    }

    void paintLead(QPointF centre) {
        m_painter.setPen(QPen(darkInk, 1.5));
        m_painter.setBrush(leadInk);
        m_painter.drawRect(QRectF(centre - QPointF(4, 4), QSizeF(8, 8)));
    }

    void paintLeads() {
        std::vector<BlockPos> positions;
        for (const Lead& lead : m_session.inquiry().answer().leads) {
            if (lead.dimension == m_session.dimensionIndex()) {
                positions.push_back(lead.pos);
            }
        }
        paintApart(positions, [this](QPointF point) { paintLead(point); });
    }

    void paintFinding(QPointF centre) {
        m_painter.setPen(QPen(Qt::white, 1.2));
        m_painter.setBrush(findingInk);
        m_painter.drawPolygon(QPolygonF{centre + QPointF(0, -7), centre + QPointF(7, 5), centre + QPointF(-7, 5)});
        m_painter.drawLine(centre + QPointF(0, -2), centre + QPointF(0, 2));
    }

    void paintFindings() {
        std::vector<BlockPos> positions;
        for (const SaveFinding& finding : m_session.result().findings) {
            if (!finding.isNote()) {
                positions.push_back(finding.isAboutWholeChunk() ? finding.pos + BlockPos{8, 0, 8} : finding.pos);
                positions.insert(positions.end(), finding.alsoAt.begin(),
                                 finding.isAboutWholeChunk() ? finding.alsoAt.begin() : finding.alsoAt.end());
            }
        }
        paintApart(positions, [this](QPointF point) { paintFinding(point); });
    }

    void paintMark() {
        m_painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(darkInk, 4), QPen(Qt::white, 2)}) {
            if (m_frame.mark) {
                m_painter.setPen(pen);
                m_painter.drawEllipse(pointOf(*m_frame.mark), 12, 12);
            }
        }
    }

    void paintLegend() {
        using Entry = std::pair<QString, std::function<void(const QRectF&)>>;
        std::vector<Entry> entries{
            {SaveSession::tr("TEs"), [this](const QRectF& icon) { paintTeDisc(icon.center(), 5.5); }},
            {SaveSession::tr("redstone"), [this](const QRectF& icon) { paintRedstoneDiamond(icon.center(), 7); }},
            {SaveSession::tr("finding"), [this](const QRectF& icon) { paintFinding(icon.center()); }},
            {SaveSession::tr("simulated"), [this](const QRectF& icon) {
                 m_painter.setPen(QPen(Theme::light().accent, 2));
                 m_painter.setBrush(Qt::NoBrush);
                 m_painter.drawRect(icon);
             }}};
        if (m_session.result().scan.lostChunks != 0) {
            entries.emplace_back(SaveSession::tr("damaged"), [this](const QRectF& icon) { paintDamage(icon); });
        }
        if (!m_session.inquiry().answer().leads.empty()) {
            entries.emplace_back(SaveSession::tr("listed"), [this](const QRectF& icon) { paintLead(icon.center()); });
        }
        constexpr double rowHeight = 19;
        const double height = rowHeight * static_cast<double>(entries.size()) + 8;
        const QRectF plate(8, m_frame.screen.bottom() - height - 8, 94, height);
        m_painter.setPen(m_theme.border);
        m_painter.setBrush(withAlpha(m_theme.surface, 0.92F));
        m_painter.drawRoundedRect(plate, 5, 5);
        m_painter.setFont(uiFont(11));
        QRectF row(plate.left() + 28, plate.top() + 4, plate.width() - 28, rowHeight);
        for (const auto& [label, paintIcon] : entries) {
            paintIcon(QRectF(plate.left() + 9, row.center().y() - 5.5, 11, 11));
            m_painter.setPen(m_theme.text);
            m_painter.drawText(row, Qt::AlignVCenter, label);
            row.translate(0, rowHeight);
        }
    }

    QPainter& m_painter;
    const SaveSession& m_session;
    const MapFrame& m_frame;
    const Theme& m_theme;
    double m_scale;
};

} // namespace

void paintMap(QPainter& painter, const SaveSession& session, const MapFrame& frame, const Theme& theme) {
    MapPainter(painter, session, frame, theme).paint();
}

} // namespace tickscope::ui
