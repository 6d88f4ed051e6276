#pragma once

#include "core/blocks/block_pattern.h"
#include "core/blocks/items.h"
#include "core/debugger/findings/finding.h"
#include "core/game/game_settings.h"

namespace tickscope {

/// What a run is to bring about; see docs/search.md.
struct Goal {
    enum class Kind : std::uint8_t {
        Finding,
        /// A cell holds a block at the end of a tick. Without a position, any cell that the run has changed.
        Block,
        /// An item is dropped, or comes out of a furnace.
        Item,
        /// A piston extends and retracts within one TE phase.
        ZeroTick
    };

    /// That very finding, and no other of its kind.
    static Goal of(const Finding& finding);

    Kind kind = Kind::Finding;
    FindingKind finding = FindingKind::Crash;
    /// None stands for any.
    Crash crash = Crash::None;
    BlockPattern block;
    ItemKind item;
    std::optional<BlockPos> pos;
    std::optional<Moment> moment;
    /// As parseGoal reads it.
    std::string text;

    bool is(FindingKind wanted) const { return kind == Kind::Finding && finding == wanted; }
    bool isJudgedAtTickEnd() const {
        return kind == Kind::Block || (kind == Kind::Finding && (lasts(finding) || isAboutMatter(finding)));
    }
};

inline constexpr std::string_view zeroTickGoal = "zero-tick";

/// A finding kind, `crash:NAME`, `block:STATE`, `block:X,Y,Z=STATE`, `item:ID:DAMAGE` or `zero-tick`. A property that
/// STATE leaves out may have any value. Throws InputError naming the goal and the cause.
Goal parseGoal(std::string_view text, const BlockSet& blocks);

/// Throws InputError if no run with these settings could reach it.
void checkGoal(const Goal& goal, const GameSettings& settings);

} // namespace tickscope
