#pragma once

#include "core/journal/journal.h"
#include "core/world/world.h"

#include <string>

namespace tickscope {

/// A TE as a trace's `te` line shows it.
std::string teLine(const TileEntity& te);
/// An entity as its `entity` line does.
std::string entityLine(const Entity& entity);

/// Writes the `state` block that ends each tick of a trace. It remembers what it has shown.
class TraceState {
public:
    /// Starting with "state", and without indentation.
    std::vector<std::string> linesAfter(const Journal& journal, const World& world, bool withLoaded = true);

private:
    void addTeLines(std::vector<TeRef> touched, const World& world, std::vector<std::string>& lines);
    void addEntityLines(std::vector<EntityRef> touched, const World& world, std::vector<std::string>& lines);

    /// By TeRef. A line names its TE, so one left by an earlier holder of the handle never matches.
    std::vector<std::string> m_lastTeLines;
    tsl::robin_map<EntityRef, std::string> m_lastEntityLines;
};

} // namespace tickscope
