#include "core/scenario/trace_state.h"

#include "core/world/te_fields.h"

#include <fmt/format.h>

#include <map>

namespace tickscope {
namespace {

std::string listLine(std::string line, const TeList& list, const World& world) {
    for (const TeRef te : list.entries()) {
        if (te != TeRef::Null) {
            const fmt::format_int number(numberOf(world[te].id));
            line.append(" #").append(number.data(), number.size());
        }
    }
    return line;
}

void addDropsAndDirtyCells(const Journal& journal, std::vector<std::string>& lines) {
    std::map<std::pair<int, int>, int> dropped;
    tsl::robin_set<PackedPos, PosHash> marked;
    std::string dirty = "dirty";
    for (const Step& step : journal.steps) {
        if (step.kind == StepKind::Drop) {
            dropped[{step.detail, step.stack().damage}] += step.stack().count;
        } else if (step.kind == StepKind::MarkDirty && marked.insert(step.pos()).second) {
            dirty += ' ' + toString(step.pos());
        }
    }
    for (const auto& [item, count] : dropped) {
        lines.push_back(fmt::format("dropped {}:{}*{}", item.first, item.second, count));
    }
    if (!marked.empty()) {
        lines.push_back(std::move(dirty));
    }
}

} // namespace

std::string teLine(const TileEntity& te) {
    std::string line = fmt::format("te #{} {} {}{}{}", numberOf(te.id), nameOf(te.type()), toString(te.pos),
                                   te.invalid ? " invalid" : "", te.hasWorld ? "" : " no-world");
    for (const TeField& field : fieldsOf(te.data)) {
        if (!field.omitted) {
            line.append(" ").append(field.name).append("=").append(toString(field.value));
        }
    }
    return line;
}

std::string entityLine(const Entity& entity) {
    std::string line = fmt::format("entity @{} {} {} {}{}", numberOf(entity.id), nameOf(entity.type()),
                                   toString(entity.pos), toString(entity.motion), entity.dead ? " dead" : "");
    for (const auto& [name, value] : tracedFieldsOf(entity)) {
        line.append(" ").append(name).append("=").append(value);
    }
    return line;
}

std::vector<std::string> TraceState::linesAfter(const Journal& journal, const World& world, bool withLoaded) {
    std::vector<std::string> lines{"state"};
    if (withLoaded) {
        lines.push_back(listLine("loaded", world.loaded(), world));
    }
    if (!world.postponed().empty()) {
        lines.push_back(listLine("postponed", world.postponed(), world));
    }

    std::vector<TeRef> touched;
    std::vector<EntityRef> touchedEntities = world.tick() == 0 ? world.entities().toVector() : std::vector<EntityRef>{};
    std::map<BlockPos, Cell> cellsBefore;
    if (world.tick() == 0) {
        world.tes().forEach([&](TeRef te, const TileEntity&) { touched.push_back(te); });
    }
    WorldWrites::forEach(journal.writes, 0, journal.writes.size(), Direction::Forward,
                         [&]<typename Write>(const Write& write) {
                             if constexpr (std::is_same_v<Write, CellWrite>) {
                                 cellsBefore.try_emplace(write.pos, write.cell.before);
                             } else if constexpr (requires { write.te; }) {
                                 touched.push_back(write.te);
                             } else if constexpr (requires { write.entity; }) {
                                 touchedEntities.push_back(write.entity);
                             }
                         });
    addTeLines(std::move(touched), world, lines);
    addEntityLines(std::move(touchedEntities), world, lines);
    for (const auto& [pos, before] : cellsBefore) {
        if (const Cell now = world.storedCell(pos); now != before) {
            lines.push_back("block " + toString(pos) + ' ' + toString(now));
        }
    }
    addDropsAndDirtyCells(journal, lines);
    return lines;
}

void TraceState::addTeLines(std::vector<TeRef> touched, const World& world, std::vector<std::string>& lines) {
    std::ranges::sort(touched, {}, [&](TeRef te) { return world[te].id; });
    touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
    m_lastTeLines.resize(world.tes().slotCount());
    for (const TeRef te : touched) {
        if (world[te].mapped || world.loaded().contains(te) || world.postponed().contains(te)) {
            std::string& last = m_lastTeLines[static_cast<std::size_t>(te)];
            if (std::string line = teLine(world[te]); line != last) {
                last = line;
                lines.push_back(std::move(line));
            }
        }
    }
}

void TraceState::addEntityLines(std::vector<EntityRef> touched, const World& world, std::vector<std::string>& lines) {
    std::ranges::sort(touched, {}, [&](EntityRef entity) { return world[entity].id; });
    touched.erase(std::unique(touched.begin(), touched.end()), touched.end());
    for (const EntityRef entity : touched) {
        if (std::string line = entityLine(world[entity]); world[entity].listed && line != m_lastEntityLines[entity]) {
            lines.push_back(m_lastEntityLines[entity] = std::move(line));
        }
    }
}

} // namespace tickscope
