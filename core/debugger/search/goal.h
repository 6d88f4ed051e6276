#pragma once

#include "core/blocks/block_set.h"
#include "core/debugger/findings/finding.h"
#include "core/game/game_settings.h"

#include <bitset>

namespace tickscope {

/// What a run is to bring about; see docs/search.md.
struct Goal {
    enum class Kind : std::uint8_t {
        Finding,
        /// A cell holds a block at the end of a tick.
        Block,
        /// A piston extends and retracts within one TE phase.
        ZeroTick
    };

    /// That very finding, and no other of its kind.
    static Goal of(const Finding& finding);

    Kind kind = Kind::Finding;
    FindingKind finding = FindingKind::Crash;
    /// None stands for any.
    Crash crash = Crash::None;
    BlockId block = BlockId::Air;
    std::bitset<16> metas;
    /// Always set for a block.
    std::optional<BlockPos> pos;
    std::optional<Moment> moment;
    /// As parseGoal reads it.
    std::string text;

    bool is(FindingKind wanted) const { return kind == Kind::Finding && finding == wanted; }
    bool isJudgedAtTickEnd() const { return kind == Kind::Block || (kind == Kind::Finding && lasts(finding)); }
    bool accepts(Cell cell) const { return cell.id() == block && metas[static_cast<std::size_t>(cell.meta())]; }
};

inline constexpr std::string_view zeroTickGoal = "zero-tick";

/// A finding kind, `crash:NAME`, `block:X,Y,Z=STATE` or `zero-tick`. A property that STATE leaves out may have any
/// value. Throws InputError naming the goal and the cause.
Goal parseGoal(std::string_view text, const BlockSet& blocks);

/// Throws InputError if no run with these settings could reach it.
void checkGoal(const Goal& goal, const GameSettings& settings);

} // namespace tickscope
