#include "ui/viewport/overlay/marker_layout.h"

#include "ui/theme/badge.h"
#include "ui/viewport/framing.h"
#include "ui/viewport/overlay/chip.h"

#include <QLocale>
#include <QtMath>

#include <algorithm>
#include <map>
#include <set>

namespace tickscope::ui {
namespace {

constexpr qreal badgeHeight = 21;
constexpr qreal gap = 3;
constexpr std::size_t widestFan = 6;
constexpr std::size_t crowd = 24;
constexpr QSize binSize(150, 100);
/// How many rows a plate may move to find room.
constexpr int nearby = 3;
constexpr int anywhere = 12;
constexpr std::size_t mostFlags = 60;
/// A crowd of flags may leave no room for that many.
constexpr std::size_t mostFlagsTried = 500;
constexpr std::size_t mostLabelledFlags = 12;

struct Seen {
    const SceneMarker* marker;
    QPointF point;
    float depth;
};

/// The markers at one position.
using Stack = std::vector<Seen>;

struct Bin {
    PlacedCount total;
    QPointF sum;
    Seen last{};
};

bool isUnusual(const Seen& seen) {
    return !seen.marker->id.isEntity() && seen.marker->standing != TeStanding::Mapped;
}

void addTo(PlacedCount& total, const Seen& seen) {
    total.box = grownTo(total.count > 0 ? std::optional(total.box) : std::nullopt, seen.marker->pos);
    total.unusual += isUnusual(seen) ? 1 : 0;
    total.entities += seen.marker->id.isEntity() ? 1 : 0;
    ++total.count;
}

/// "12 TEs, 1 entity"
QString wordsFor(const PlacedCount& total) {
    QStringList parts;
    for (const auto& [count, one, many] :
         {std::tuple(total.count - total.entities, " TE", " TEs"), {total.entities, " entity", " entities"}}) {
        if (count > 0) {
            parts << QLocale(QLocale::English).toString(count) + (count == 1 ? one : many);
        }
    }
    return parts.join(", ");
}

class Arranger {
public:
    Arranger(const SceneContent& content, const Camera& camera)
        : m_content(content), m_camera(camera), m_binsAcross(qFloor(camera.view().width() / binSize.width()) + 1) {}

    MarkerLayout run() && {
        std::vector<Seen> seen;
        seen.reserve(m_content.markers.size());
        for (const SceneMarker& marker : m_content.markers) {
            const QVector3D top = m_camera.cornerOf(marker.pos) + marker.foot;
            if (const std::optional<QPointF> point = pointInView(top)) {
                seen.push_back({&marker, *point, m_camera.depthOf(top)});
            }
        }
        // Badges for all, else for those that a researcher looks for, else for the active and the selected TE.
        const auto isNotable = [&](const Seen& one) { return isPinned(one) || isUnusual(one); };
        if (!tryBadges(seen, [](const Seen&) { return true; }, false) && !tryBadges(seen, isNotable, false)) {
            tryBadges(seen, [&](const Seen& one) { return isPinned(one); }, true);
        }
        placeFlags();
        placeCounts();
        return std::move(m_layout);
    }

private:
    std::optional<QPointF> pointInView(QVector3D point) const {
        const std::optional<QPointF> seen = m_camera.project(point);
        const QSizeF size = m_camera.view().size();
        return seen && seen->x() >= 0 && seen->y() >= 0 && seen->x() <= size.width() && seen->y() <= size.height()
                   ? seen
                   : std::nullopt;
    }

    bool isPinned(const Seen& seen) const { return seen.marker->active || seen.marker->id == m_content.selected; }

    /// Long enough to clear the block, except in a crowd, where long stems tangle.
    qreal stemLength(float depth) const { return m_isCrowded ? 6 : std::min(m_camera.scaleAt(depth) * 0.3, 44.0) + 9; }

    /// The corner of the cell that shows lowest, so that a flag's stem leaves the block uncovered.
    std::optional<QPointF> footOf(BlockPos pos) const {
        std::optional<QPointF> foot;
        if (pointInView(m_camera.centreOf(pos))) {
            BlockBox{pos, pos + BlockPos{1, 1, 1}}.forEach([&](BlockPos corner) {
                const std::optional<QPointF> point = m_camera.project(m_camera.cornerOf(corner));
                foot = point && (!foot || point->y() > foot->y()) ? point : foot;
            });
        }
        return foot;
    }

    /// Gives badges to the wanted markers and those that share their cells, and sorts the others into bins.
    /// Gives up if that would be a jumble, unless it `must`.
    template <typename Wanted>
    bool tryBadges(const std::vector<Seen>& seen, const Wanted& wanted, bool must) {
        const auto room = static_cast<std::size_t>(m_camera.view().width() * m_camera.view().height() / 9000) + 8;
        std::map<BlockPos, Stack> byCell;
        for (const Seen& one : seen) {
            if (wanted(one) && byCell.try_emplace(one.marker->pos).second && byCell.size() > room && !must) {
                return false;
            }
        }
        m_layout = {};
        m_taken.clear();
        m_isCrowded = byCell.size() > crowd;
        m_bins.assign(binIndex(m_camera.view().bottomRight()) + 1, {});
        for (const Seen& one : seen) {
            if (const auto stack = byCell.find(one.marker->pos); stack != byCell.end()) {
                stack->second.push_back(one);
            } else {
                fold(one);
            }
        }
        std::vector<Stack> stacks;
        for (auto& [pos, stack] : byCell) {
            std::ranges::stable_partition(stack, [&](const Seen& one) { return isPinned(one); });
            stacks.push_back(std::move(stack));
        }
        // The order ignores which TE is active, so that badges stay put from step to step.
        std::ranges::stable_sort(stacks, {}, [](const Stack& stack) { return stack.front().depth; });
        std::size_t folded = 0;
        for (const Stack& stack : stacks) {
            if (!placeFan(stack)) {
                std::ranges::for_each(stack, [&](const Seen& one) { fold(one); });
                ++folded;
            }
        }
        return must || folded * 10 <= stacks.size();
    }

    std::size_t binIndex(QPointF point) const {
        // Points in view are never negative.
        const int index = static_cast<int>(point.y()) / binSize.height() * m_binsAcross +
                          static_cast<int>(point.x()) / binSize.width();
        return static_cast<std::size_t>(index);
    }

    void fold(const Seen& seen) {
        Bin& bin = m_bins[binIndex(seen.point)];
        addTo(bin.total, seen);
        bin.sum += seen.point;
        bin.last = seen;
    }

    QRectF keptInView(QRectF rect) const {
        const QRectF view = m_camera.view().adjusted(gap, gap, -gap, -gap);
        rect.moveLeft(std::round(std::max(std::min(rect.left(), view.right() - rect.width()), view.left())));
        rect.moveTop(std::round(std::max(std::min(rect.top(), view.bottom() - rect.height()), view.top())));
        return rect;
    }

    /// A free place near `wish`, looking sideways and then up (-1) or down (1).
    std::optional<QRectF> findRoom(const QRectF& wish, int direction, int rows) const {
        const qreal stride = std::min(wish.width(), 60.0) + gap;
        for (int row = 0; row < rows; ++row) {
            for (const qreal aside : {0.0, -0.3, 0.3, -0.7, 0.7}) {
                const QRectF rect =
                    keptInView(wish.translated(aside * stride, row * direction * (badgeHeight + 2 * gap)));
                const QRectF padded = rect.adjusted(-gap, -gap, gap, gap);
                if (std::ranges::none_of(m_taken, [&](const QRectF& taken) { return taken.intersects(padded); })) {
                    return rect;
                }
            }
        }
        return std::nullopt;
    }

    bool placeFan(const Stack& stack) {
        const std::size_t shown = stack.size() > widestFan ? widestFan - 1 : stack.size();
        Stack fan(stack.begin(), stack.begin() + static_cast<std::ptrdiff_t>(shown));
        std::ranges::sort(fan, {}, [](const Seen& one) { return one.marker->id; });
        PlacedCount rest;
        std::ranges::for_each(std::span(stack).subspan(shown), [&](const Seen& one) { addTo(rest, one); });
        rest.text = '+' + QLocale(QLocale::English).toString(rest.count);

        constexpr qreal spacing = 2 * gap + 1;
        qreal width = rest.count > 0 ? chipSize(rest.text, rest.unusual > 0).width() : -spacing;
        for (const Seen& one : fan) {
            width += badgeSize(one.marker->id, badgeHeight).width() + spacing;
        }
        const QPointF anchor = fan.front().point;
        const QString& caption = fan.front().marker->caption;
        const bool hasCaption = !caption.isEmpty() && stack.size() == 1 && (!m_isCrowded || isPinned(fan.front()));
        const QSizeF captionSize = hasCaption ? chipSize(caption) : QSizeF(-spacing, 0);
        const QRectF wish(anchor - QPointF(width / 2, stemLength(fan.front().depth) + badgeHeight),
                          QSizeF(width + spacing + captionSize.width(), badgeHeight));
        const std::optional<QRectF> room = findRoom(wish, -1, isPinned(stack.front()) ? anywhere : nearby);
        if (!room && !isPinned(stack.front())) {
            return false;
        }
        m_taken.push_back(room.value_or(keptInView(wish)));
        QPointF next = m_taken.back().topLeft();
        for (const Seen& one : fan) {
            m_layout.badges.push_back({*one.marker, {next, badgeSize(one.marker->id, badgeHeight)}, one.point});
            next.rx() += m_layout.badges.back().rect.width() + spacing;
        }
        if (hasCaption) {
            m_layout.badges.back().captionRect = {next, captionSize};
        }
        if (rest.count > 0) {
            rest.rect = {next, chipSize(rest.text, rest.unusual > 0)};
            rest.anchor = anchor;
            m_layout.counts.push_back(rest);
        }
        return true;
    }

    void placeCounts() {
        for (Bin& bin : m_bins) {
            PlacedCount& total = bin.total;
            if (total.count == 0 || (total.count == 1 && placeFan({bin.last}))) {
                continue;
            }
            total.text = wordsFor(total);
            QRectF wish(QPointF(), chipSize(total.text, total.unusual > 0));
            total.anchor = bin.sum / total.count;
            wish.moveCenter(total.anchor);
            total.rect = findRoom(wish, -1, anywhere).value_or(keptInView(wish));
            m_taken.push_back(total.rect);
            m_layout.counts.push_back(total);
        }
    }

    void placeFlags() {
        std::set<std::pair<BlockPos, QString>> tried;
        // Measuring a text is slow, and there are few labels.
        std::map<QString, std::pair<QString, QSizeF>> chips;
        for (const SceneFlag& flag : m_content.flags) {
            if (m_layout.flags.size() == mostFlags || tried.size() == mostFlagsTried) {
                return;
            }
            const std::optional<QPointF> anchor =
                tried.contains({flag.pos, flag.label}) ? std::nullopt : footOf(flag.pos);
            if (!anchor) {
                continue;
            }
            tried.emplace(flag.pos, flag.label);
            const auto place = [&](const QString& label) {
                auto [chip, isNew] = chips.try_emplace(label);
                auto& [text, size] = chip->second;
                if (isNew) {
                    text = shortenedForChip(label);
                    size = chipSize(text, true);
                }
                const QPointF below(-size.width() / 2, 10);
                const std::optional<QRectF> room = findRoom({*anchor + below, size}, 1, nearby);
                if (room) {
                    m_taken.push_back(*room);
                    m_layout.flags.push_back({flag.pos, text, *room, *anchor});
                }
                return room.has_value();
            };
            if (m_layout.flags.size() >= mostLabelledFlags || !place(flag.label)) {
                place({});
            }
        }
    }

    const SceneContent& m_content;
    const Camera& m_camera;
    int m_binsAcross;
    bool m_isCrowded = false;
    std::vector<Bin> m_bins;
    std::vector<QRectF> m_taken;
    MarkerLayout m_layout;
};

/// The last is painted on top.
template <typename Placed>
const Placed* lastAt(const std::vector<Placed>& items, QPointF point) {
    const auto hit =
        std::find_if(items.rbegin(), items.rend(), [&](const Placed& item) { return item.rect.contains(point); });
    return hit != items.rend() ? &*hit : nullptr;
}

} // namespace

MarkerLayout MarkerLayout::of(const SceneContent& content, const Camera& camera) {
    return Arranger(content, camera).run();
}

const PlacedBadge* MarkerLayout::badgeAt(QPointF point) const {
    return lastAt(badges, point);
}

const PlacedCount* MarkerLayout::countAt(QPointF point) const {
    return lastAt(counts, point);
}

} // namespace tickscope::ui
