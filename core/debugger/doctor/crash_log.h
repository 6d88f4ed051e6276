#pragma once

#include "core/debugger/doctor/save_finding.h"

#include <filesystem>
#include <optional>
#include <set>

namespace tickscope {

/// The exceptions and the loader's complaints in a server's log.
class CrashLog {
public:
    /// Throws InputError if it has none.
    explicit CrashLog(std::string_view text);

    /// Whether the finding would make the server print one of them.
    bool isExplainedBy(const SaveFinding& finding) const;
    /// Such as "ClassCastException and 2 other messages".
    std::string summary() const;

private:
    struct Trace {
        /// Without its package.
        std::string exception;
        std::string message;
        /// Those of the game's classes that have their readable names, as CraftBukkit's do.
        std::set<std::string> classes;

        friend auto operator<=>(const Trace&, const Trace&) = default;
    };

    static std::optional<Trace> traceStartingAt(std::string_view line);
    static bool fits(const Trace& trace, const SaveFinding& finding);

    std::set<Trace> m_traces;
    std::set<std::string, std::less<>> m_complaints;
    std::string m_lastException;
};

/// The end of a log of any size, or all of a pipe. Throws InputError naming the file and the cause.
std::string readLog(const std::filesystem::path& path);

} // namespace tickscope
