#pragma once

#include "core/scenario/trace.h"

#include <bitset>
#include <unordered_map>

namespace tickscope {

/// The lines of a `state` block, and the one line outside it that is part of the outcome.
enum class StateLine : std::uint8_t { Crash, Loaded, Postponed, Te, Entity, Block, Dropped, Dirty };

inline constexpr std::array<std::string_view, 8> stateLineNames{"crash",  "loaded", "postponed", "te",
                                                                "entity", "block",  "dropped",   "dirty"};
using StateLineSet = std::bitset<stateLineNames.size()>;

constexpr std::string_view nameOf(StateLine kind) {
    return stateLineNames[static_cast<std::size_t>(kind)];
}

std::vector<std::string_view> namesOf(StateLineSet kinds);

/// A state line that one side has and the other has otherwise, or lacks.
struct StateMismatch {
    StateLine kind = StateLine::Crash;
    /// The run's and the other trace's; empty where there is none.
    std::array<std::string, 2> lines;
    /// In the other trace: that line's, or else that of the tick's last line.
    std::uint64_t lineNumber = 0;
};

struct StateDifference {
    int tick = 0;
    std::vector<StateMismatch> mismatches;
};

/// Compares a run's state lines with another trace's by what they mean. That trace may number its TEs and entities in
/// its own way, order a tick's lines as it likes, repeat what has not changed, and leave out a `loaded` line or a whole
/// tick that would tell nothing new.
class StateComparer {
public:
    /// For a start in mid-run: so far the other trace has had the same TEs, by the same numbers.
    void assumeAlike(const World& world);
    /// Each takes any line, and passes over those that are not about state.
    void addOwn(std::string_view text);
    void addOther(std::string_view text, std::uint64_t lineNumber);
    /// `world` is the run's, at the end of the tick whose lines were added.
    void endTick(const World& world);

    /// The kinds of line that the other trace has had.
    StateLineSet seen() const { return m_seen; }
    /// The kinds that have differed.
    StateLineSet differing() const;
    /// The first tick in which lines of these kinds differ.
    std::optional<StateDifference> first(StateLineSet kinds) const;

private:
    struct Line {
        std::string text;
        std::uint64_t number = 0;
    };
    using Lines = std::array<std::vector<Line>, stateLineNames.size()>;

    std::vector<StateMismatch> compareSets(StateLine kind, const World& world) const;
    std::vector<StateMismatch> compareList(StateLine kind, const World& world) const;
    void forgetUnlistedTes();

    Lines m_own;
    Lines m_other;
    std::uint64_t m_lastLineNumber = 0;
    StateLineSet m_seen;
    /// From the other trace's `#N` to its type and position.
    std::unordered_map<std::string, std::string> m_otherTes;
    std::array<std::optional<StateDifference>, stateLineNames.size()> m_firstOfKind;
};

} // namespace tickscope
