#pragma once

#include "core/debugger/compare/outcome.h"
#include "core/debugger/diff.h"

namespace tickscope {

/// A run, compared with another run or with a trace file.
struct DiffReport {
    /// Of the run and of the other side.
    std::array<std::string, 2> names;
    bool stateOnly = false;
    TraceDiff trace;
    /// Only against another run.
    std::optional<OutcomeComparison> outcomes;

    bool differs() const { return trace.differs() || (outcomes && outcomes->first && !stateOnly); }
};

enum class Colours : std::uint8_t { None, Ansi };

/// For a terminal. Control characters from a trace file or a sign do not reach it.
std::string diffText(const DiffReport& report, Colours colours);
/// For compareEndWithSave.
std::string saveDiffText(const Outcome& outcome, Colours colours);
std::string versionTableText(const VersionTable& table, Colours colours);

} // namespace tickscope
