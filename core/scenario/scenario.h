#pragma once

#include "core/blocks/block_pattern.h"
#include "core/game/action.h"
#include "core/game/finding_kind.h"
#include "core/game/game_settings.h"
#include "core/game/unmodelled_cause.h"
#include "core/scenario/game_memory.h"
#include "core/scenario/report/kept_report.h"
#include "core/scenario/search_setup.h"
#include "core/sync/sync_setup.h"

#include <filesystem>
#include <memory>

namespace tickscope {

struct Terrain;

inline constexpr int maxTicks = 100'000'000;

/// A container gets the TE that it would make for itself; other blocks get none.
struct DefaultTe {
    friend bool operator==(DefaultTe, DefaultTe) = default;
};

struct NoTe {
    friend bool operator==(NoTe, NoTe) = default;
};

using TeSetup = std::variant<DefaultTe, NoTe, TeData>;

/// Cells of the start state. Each one's TE goes into the chunk map and onto the end of the loaded list.
struct BlockEntry {
    BlockBox box;
    Cell cell;
    TeSetup te;

    friend bool operator==(const BlockEntry&, const BlockEntry&) = default;
};

/// A block tick that is scheduled in the start state.
struct PendingTick {
    BlockPos pos;
    BlockId block = BlockId::Air;
    /// The tick in which it is due. Saves also hold overdue ones.
    int delay = 0;
    /// In an export of a run on Java 7; see JavaKey.
    std::uint8_t table = 0;

    friend bool operator==(const PendingTick&, const PendingTick&) = default;
};

/// A step, named by the trace so that it stays close to its meaning after an edit or a change of version.
struct Place {
    int tick = 0;
    /// Empty for the tick's start, or with `atEnd` its end.
    std::optional<Phase> phase;
    bool atEnd = false;
    /// The phase's trace lines up to and including the step,
    std::uint32_t lines = 0;
    /// and the steps with no line of their own that lie between the last of those and it.
    std::uint32_t further = 0;

    friend bool operator==(const Place&, const Place&) = default;
};

/// An orbiting camera: the point that it looks at, its angles in degrees, and its distance in blocks.
struct SavedCamera {
    std::array<double, 3> target{};
    double yaw = 0;
    double pitch = 0;
    double distance = 0;

    friend bool operator==(const SavedCamera&, const SavedCamera&) = default;
};

struct Bookmark {
    std::string name;
    Place place;
    /// How the 3D view stood when it was set.
    std::optional<SavedCamera> camera;

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

/// Stops at a step that meets every condition given. With only a tick, that is the tick's start.
struct Breakpoint {
    std::optional<BlockBox> box;
    TeId te = TeId::None;
    std::optional<StepKind> step;
    /// Stops where the finding comes to light.
    std::optional<FindingKind> finding;
    std::optional<int> tick;
    bool enabled = true;
    EntityId entity = EntityId::None;
    /// The step makes a cell this block.
    std::optional<BlockPattern> becomes;
    /// The step changes this saved field of a TE. Empty for no such condition.
    std::string field;

    friend bool operator==(const Breakpoint&, const Breakpoint&) = default;
};

/// Another future of the same start state.
struct Branch {
    std::string name;
    std::vector<TimedAction> actions;

    friend bool operator==(const Branch&, const Branch&) = default;
};

/// The world that a scenario's terrain was read from, where the file refers to it and does not hold it.
struct SaveLink {
    /// Absolute. A file has it relative to itself.
    std::filesystem::path folder;
    /// The first and the last of the chunks that were read. All were, without it.
    std::optional<std::pair<ChunkPos, ChunkPos>> chunks;
    /// It holds for as long as the scenario has this very terrain.
    std::shared_ptr<const Terrain> terrain;

    friend bool operator==(const SaveLink&, const SaveLink&) = default;
};

/// All that a scenario file holds; see docs/scenarios.md.
struct Scenario {
    std::string title;
    /// What to look for, in a few sentences.
    std::string description;
    /// Who found or published it.
    std::string credit;

    GameSettings settings;
    /// How many ticks run after tick 0.
    int ticks = 0;
    /// Chunks of a save, with their TEs, entities and light, over which `blocks` are written. May be null.
    /// It is never changed, only replaced, so it is compared by identity.
    std::shared_ptr<const Terrain> terrain;
    std::optional<SaveLink> save;
    std::vector<BlockEntry> blocks;
    std::vector<PendingTick> blockTicks;
    /// They join the world in this order, after the blocks.
    std::vector<SavedEntity> entities;
    GameMemory memory;
    /// Those of the selected branch.
    std::vector<TimedAction> actions;
    SyncSetup sync;

    // The rest has no bearing on the run.
    /// The part of a save that the user chose. The chunks around it run too, so that it behaves as on a server, but
    /// views, lists and findings open on this part. Without one, they open on everything.
    std::optional<BlockBox> area;
    std::string branch = "main";
    std::vector<Branch> otherBranches;
    std::vector<Bookmark> bookmarks;
    std::vector<Breakpoint> breakpoints;
    /// Their `unmodelled` steps are counted, but not listed as findings.
    std::vector<UnmodelledCause> muted;
    std::optional<SavedCamera> camera;
    std::optional<Place> cursor;
    SearchSetup search;
    KeptReport report;

    friend bool operator==(const Scenario&, const Scenario&) = default;
};

} // namespace tickscope
