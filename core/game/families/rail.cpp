// How the three rails lie, join and pass on power. What a detector rail senses is in plate.cpp.
#include "core/game/block_interface.h"
#include "core/game/drops.h"
#include "core/game/families/families.h"
#include "core/game/families/placing.h"
#include "core/game/families/track.h"
#include "core/game/power.h"
#include "core/game/shapes.h"
#include "core/game/words/conditions.h"

#include <bitset>

namespace tickscope::families::rail {
namespace {

constexpr Reason shaping{"join up to two rails beside it",
                         "The rail at {pos} lines up with the rails around it (metadata {meta}).", StepKind::SetMeta};
constexpr Reason bendingOthers{"turn those rails towards it",
                               "The rail at {pos} has a free end, so it turns to meet the other (metadata {meta}).",
                               StepKind::SetMeta};
constexpr Reason switchingPower{"if its power has changed: switch",
                                "The powered rail at {pos} follows its power, which may come along up to 8 more such "
                                "rails (metadata {old meta} to {meta}).",
                                StepKind::SetMeta};

constexpr int northSouth = 0;
constexpr int eastWest = 1;
constexpr int firstCurve = 6;
constexpr int furthestPower = 8;

/// A rail in that cell, or else one just above or below it.
std::optional<Site> railNear(Site pos) {
    for (const Site near : {pos, pos + Facing::Up, pos + Facing::Down}) {
        if (isRail(near.id())) {
            return near;
        }
    }
    return std::nullopt;
}

/// One rail and the cells that it leads to, as they were when it was read.
class Joints {
public:
    explicit Joints(Site rail) : m_pos(rail), m_curves(rail.id() == BlockId::Rail) { lead(trackShapeOf(rail.cell())); }

    /// Picks its shape from the rails that would take it, and then has them turn towards it.
    void lay(Game& game, bool powered, bool evenIfSame) {
        const Sides open = sidesWhere([&](Facing side) { return willingRailAt(m_pos + side).has_value(); });
        std::optional<int> shape = curveFor(open);
        // At a junction, power decides which curve it prefers.
        for (const int curve : powered ? std::array{8, 9, 7, 6} : std::array{6, 7, 9, 8}) {
            const auto& [first, second] = findTrackShape(curve)->ends;
            shape = !shape && m_curves && has(open, first) && has(open, second) ? curve : shape;
        }
        const int chosen = shape.value_or(straightFor(open));
        lead(chosen);
        if (!evenIfSame && m_pos.meta() == metaFor(chosen)) {
            return;
        }
        game.because(shaping);
        setMeta(game, m_pos, metaFor(chosen));
        for (const Site end : m_ends) {
            if (std::optional<Joints> other = willingRailAt(end)) {
                game.because(bendingOthers);
                other->turnTowards(game, m_pos);
            }
        }
    }

private:
    using Sides = std::bitset<allFacings.size()>;

    static bool has(Sides sides, Facing side) { return sides[static_cast<std::size_t>(side)]; }

    template <typename Test>
    static Sides sidesWhere(const Test& holds) {
        Sides sides;
        for (const Facing side : horizontalFacings) {
            sides[static_cast<std::size_t>(side)] = holds(side);
        }
        return sides;
    }

    void lead(int shape) {
        m_ends.clear();
        if (const TrackShape* track = findTrackShape(shape)) {
            for (const Facing end : track->ends) {
                m_ends.push_back(track->rise == end ? m_pos + end + Facing::Up : m_pos + end);
            }
        }
    }

    /// At any height.
    bool leadsTo(BlockPos other) const {
        return std::ranges::any_of(m_ends, [&](BlockPos end) { return end.x == other.x && end.z == other.z; });
    }

    /// The rail there, with only its ends that are joined, if it is joined to this one or has an end free.
    std::optional<Joints> willingRailAt(Site pos) const {
        const std::optional<Site> rail = railNear(pos);
        if (!rail) {
            return std::nullopt;
        }
        Joints other(*rail);
        std::erase_if(other.m_ends, [&](Site end) {
            const std::optional<Site> next = railNear(end);
            return !next || !Joints(*next).leadsTo(*rail);
        });
        return other.leadsTo(m_pos) || other.m_ends.size() != 2 ? std::optional(other) : std::nullopt;
    }

    void turnTowards(Game& game, Site other) {
        m_ends.push_back(other);
        const Sides joined = sidesWhere([&](Facing side) { return leadsTo(m_pos + side); });
        setMeta(game, m_pos, metaFor(curveFor(joined).value_or(straightFor(joined))));
    }

    /// The curve that joins exactly these sides.
    std::optional<int> curveFor(Sides sides) const {
        for (int curve = firstCurve; m_curves && sides.count() == 2 && findTrackShape(curve) != nullptr; ++curve) {
            if (std::ranges::all_of(findTrackShape(curve)->ends, [&](Facing end) { return has(sides, end); })) {
                return curve;
            }
        }
        return std::nullopt;
    }

    /// It climbs to a rail that lies a block higher, unless it has nothing at all to join.
    int straightFor(Sides sides) const {
        const int flat = has(sides, Facing::West) || has(sides, Facing::East) ? eastWest : northSouth;
        for (const int slope : flat == eastWest ? std::array{3, 2} : std::array{5, 4}) {
            if (sides.any() && isRail((m_pos + *riseOf(slope) + Facing::Up).id())) {
                return slope;
            }
        }
        return flat;
    }

    int metaFor(int shape) const { return m_curves ? shape : shape | (m_pos.meta() & railOnBit); }

    Site m_pos;
    bool m_curves;
    std::vector<Site> m_ends;
};

bool takesPower(const Game& game, Site pos) {
    return isPowered(game, pos) || (game.rules.poweredRailsTakePowerAbove && isPowered(game, pos + Facing::Up));
}

/// Whether power comes along powered rails that are on, from the west and south end or from the other.
bool isFedAlong(const Game& game, Site pos, int shape, bool westOrSouth, int passed = 0) {
    if (passed >= furthestPower) {
        return false;
    }
    // A curved one looks at itself, and below.
    const bool isStraight = shape < firstCurve;
    const Axis axis = axisOf(findTrackShape(shape)->ends[0]);
    const Facing ahead = axis == Axis::X ? Facing::West : Facing::South;
    const Facing side = westOrSouth ? ahead : opposite(ahead);
    const bool climbs = riseOf(shape) == side;
    const Site next = !isStraight ? pos : climbs ? pos + side + Facing::Up : pos + side;
    const auto feeds = [&](Site rail) {
        const int its = trackShapeOf(rail.cell());
        if (rail.id() != BlockId::PoweredRail || (rail.meta() & railOnBit) == 0 ||
            (isStraight && its < firstCurve && axisOf(findTrackShape(its)->ends[0]) != axis)) {
            return false;
        }
        return takesPower(game, rail) || isFedAlong(game, rail, its, westOrSouth, passed + 1);
    };
    return feeds(next) || (!climbs && feeds(next + Facing::Down));
}

void followPower(Game& game, Site pos, int meta) {
    const int shape = meta & ~railOnBit;
    const bool powered =
        takesPower(game, pos) || isFedAlong(game, pos, shape, true) || isFedAlong(game, pos, shape, false);
    if (powered != ((meta & railOnBit) != 0)) {
        game.because(switchingPower);
        setMeta(game, pos, meta ^ railOnBit);
        updateNeighbours(game, pos + Facing::Down, BlockId::PoweredRail);
        if (riseOf(shape)) {
            updateNeighbours(game, pos + Facing::Up, BlockId::PoweredRail);
        }
    }
}

/// The game asks the block in the cell whether it can curve, and takes for granted that it is a rail.
Joints jointsOrCrash(Game& game, Site pos) {
    if (!isRail(pos.id())) {
        game.crash(pos.cell().isAir() ? Crash::NullPointer : Crash::ClassCast, pos);
    }
    return Joints(pos);
}

void updated(Game& game, Site pos, Cell self, BlockId cause) {
    const std::optional<Facing> rise = riseOf(trackShapeOf(self));
    const auto hasRail = [&](Facing side) { return railNear(pos + side).has_value(); };
    if (!game.bears(pos + Facing::Down) || (rise && !game.bears(pos + *rise))) {
        popOff(game, pos, self.id());
    } else if (self.id() == BlockId::PoweredRail) {
        followPower(game, pos, self.meta());
    } else if (self.id() == BlockId::Rail && game.blocks[cause].powerSource &&
               std::ranges::count_if(sideOrder, hasRail) == 3) {
        Joints(pos).lay(game, isPowered(game, pos), false);
    }
}

void added(Game& game, Site pos, BlockId self) {
    game.because(shaping);
    jointsOrCrash(game, pos).lay(game, isPowered(game, pos), true);
    if (self == BlockId::PoweredRail && game.rules.poweredRailsUpdateWhenAdded) {
        updated(game, pos, Cell{self, pos.meta()}, self);
    }
}

void define(BehaviourTable& table, const VersionRules& rules) {
    table.define({BlockId::Rail, BlockId::PoweredRail, BlockId::DetectorRail}, [&](BlockBehaviour& block) {
        block.onAdded = rules.isClient ? nullptr : added;
        block.onUpdate = updated;
        block.canPlace = needsFloor;
        block.collisionBox = noCollision;
        block.outline = [](Game&, Site pos, BlockId) {
            return std::optional(sliceAt(Facing::Down, riseOf(pos.meta()) ? 10 : 2));
        };
    });
}

using enum StepKind;
using enum BlockId;
constexpr VersionFlag updatesItself = &VersionRules::poweredRailsUpdateWhenAdded;
constexpr RuleLine checkSupport{"if nothing holds it: drop, become air", {poppingOff}};

const Rules rules{
    {{OnAdded, Rail, PoweredRail, DetectorRail},
     "on-added: {block}",
     {{"if it is gone again: crash", {Crash::NullPointer, Crash::ClassCast}},
      shaping,
      bendingOthers,
      {"if nothing holds it: drop, become air", {poppingOff}, {PoweredRail, updatesItself}},
      {switchingPower, {PoweredRail, updatesItself}}},
     "The {block} at {pos} has been placed. Its on-added code picks its shape."},
    {{BlockUpdate, Rail},
     "block-update: rail",
     {checkSupport, {"at a junction, updated by a power source:"}, shaping, bendingOthers},
     "The rail at {pos} gets {update}, and checks its support. Only a junction of three rails follows power."},
    {{BlockUpdate, PoweredRail, DetectorRail},
     "block-update: {block}",
     {checkSupport, {switchingPower, {PoweredRail}}},
     "The {block} at {pos} gets {update}, and checks that it is as it should be."},
};

bool isGoneAlready(const StepScene& scene) {
    return scene.world.cell(scene.step.pos()).id() != PoweredRail;
}

const Phrases phrases{
    {{Drop, poppingOff, Within(OnAdded, PoweredRail), isGoneAlready},
     "The rail has left {pos} already. But in {version} its on-added code still checks its support, finds none, and "
     "drops {stack} a second time."},
    {{Crash::NullPointer, Crash::ClassCast, shaping},
     "{crashing} {crash}: the rail at {pos} is gone, but its on-added code treats the block there as a rail."},
};

} // namespace

extern const Family family{define, {rules, phrases}};

} // namespace tickscope::families::rail
