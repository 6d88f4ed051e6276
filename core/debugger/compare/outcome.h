#pragma once

#include "core/scenario/scenario.h"
#include "core/support/monitor.h"

namespace tickscope {

/// One thing about several runs at the end of a tick, with its value in each.
struct OutcomeRow {
    /// Findings and Loaded only describe the runs: they can differ while a player would see nothing of it.
    enum class Kind : std::uint8_t { Crash, Findings, Loaded, Block, Te, Dropped, Entity };

    Kind kind = Kind::Crash;
    /// Such as "block 1,64,0".
    std::string label;
    std::optional<BlockPos> pos;
    std::vector<std::string> values;

    bool differs() const { return std::ranges::adjacent_find(values, std::not_equal_to{}) != values.end(); }
};

inline constexpr std::array<std::string_view, 7> outcomeKindNames{"crash", "findings", "loaded", "block",
                                                                  "te",    "dropped",  "entity"};

constexpr std::string_view nameOf(OutcomeRow::Kind kind) {
    return outcomeKindNames[static_cast<std::size_t>(kind)];
}

/// What a player could find at the end of a tick: a crash, the blocks, the TE that each position has, the entities, and
/// all that has dropped so far. The numbers of TEs and entities are no part of it.
struct Outcome {
    /// More differing blocks, TEs or cells with entities are only counted.
    static constexpr std::size_t maxRowsOfOneKind = 200;

    int tick = 0;
    std::vector<OutcomeRow> rows;
    std::size_t leftOut = 0;
    /// Only from compareEndWithSave.
    std::uint64_t unmodelledSteps = 0;

    bool differs() const;
};

struct OutcomeComparison {
    /// Of the first tick that the runs end differently; only the rows that differ.
    std::optional<Outcome> first;
    /// Of the first tick after which they have different numbers of findings; only that row.
    std::optional<Outcome> firstFindings;
    /// Each run's crash, findings and list length, then the rows that differ. A run that crashes stays as it was then.
    Outcome last;
    /// For each run.
    std::vector<std::uint64_t> unmodelledSteps;
};

/// Runs variants of one scenario side by side. Nothing if the monitor stops it. Throws InputError at the step limit.
std::optional<OutcomeComparison> compareOutcomes(std::span<const Scenario> scenarios, const Monitor& monitor = {});

/// The end of a run against the start of another scenario, such as a save that the game made. Only cells in the run's
/// area count, or without one those of the box around all that the run has. A run that crashed ends there, with a
/// row that says so. Throws InputError at the step limit.
std::optional<Outcome> compareEndWithSave(const Scenario& scenario, const Scenario& save, const Monitor& monitor = {});

/// Whether a run's outcome hangs on what no player would think of.
struct Dependence {
    static constexpr int positions = 16;

    /// The first tick that ends otherwise on the other Java.
    std::optional<int> onJava;
    /// At how many of 16 positions in a row, its own among them, the build ends otherwise. Empty if that was not tried:
    /// a save stays where it is, and a long run would take too long.
    std::optional<int> onPosition;
};

/// Only Dependence::onPosition.
std::optional<int> positionsThatDiffer(const Scenario& scenario, const Monitor& monitor = {});
std::optional<Dependence> dependenceOf(const Scenario& scenario, const Monitor& monitor = {});
/// A sentence for each thing that it depends on.
std::vector<std::string> dependenceText(const Dependence& dependence, JavaVersion own);

struct VersionTable {
    /// For each version: the block, TE or height that it lacks. Empty for those that can run the scenario.
    std::array<std::string, allGameVersions.size()> refusals;
    /// Those that can, in the order of each row's values.
    std::vector<GameVersion> versions;
    OutcomeComparison outcomes;
    /// In the scenario's own version.
    Dependence dependence;
    JavaVersion java = JavaVersion::Java8;
};

std::optional<VersionTable> compareVersions(const Scenario& scenario, const Monitor& monitor = {});

} // namespace tickscope
