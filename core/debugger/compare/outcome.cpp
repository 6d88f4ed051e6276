#include "core/debugger/compare/outcome.h"

#include "core/blocks/block_text.h"
#include "core/blocks/items.h"
#include "core/debugger/compare/diff_slices.h"
#include "core/debugger/compare/outcome_run.h"
#include "core/scenario/scenario_file.h"
#include "core/support/input_error.h"
#include "core/world/te_fields.h"
#include "core/world/world_cells.h"

#include <fmt/format.h>

#include <set>

namespace tickscope {
namespace {

using Runs = std::deque<OutcomeRun>;
using Kind = OutcomeRow::Kind;

OutcomeRow rowOf(const Runs& runs, OutcomeRow row, const std::function<std::string(const OutcomeRun&)>& valueIn) {
    std::ranges::transform(runs, std::back_inserter(row.values), valueIn);
    return row;
}

template <typename Same>
bool allAlike(const Runs& runs, const Same& same) {
    return std::all_of(runs.begin() + 1, runs.end(), [&](const OutcomeRun& run) { return same(runs.front(), run); });
}

std::string crashText(const OutcomeRun& run) {
    const Crash crash = run.world().registers().crash;
    return crash == Crash::None ? "none" : fmt::format("{} in tick {}", nameOf(crash), run.world().tick());
}

std::string findingsText(const OutcomeRun& run) {
    std::map<FindingKind, long long> counts;
    long long kicks = 0;
    for (const Finding& finding : run.watcher().findings()) {
        ++(finding.kicks ? kicks : counts[finding.kind]);
    }
    if (const std::uint64_t steps = run.watcher().totals().unmodelledSteps; steps != 0) {
        counts[FindingKind::Unmodelled] = static_cast<long long>(steps);
    }
    std::vector<std::string> parts;
    parts.reserve(counts.size() + 1);
    for (const auto& [kind, count] : counts) {
        parts.push_back(fmt::format("{} {}", groupedDigits(count), nameOf(kind)));
    }
    if (kicks != 0) {
        parts.push_back(groupedDigits(kicks) + " kick");
    }
    if (run.watcher().totals().leftOut != 0) {
        parts.push_back(groupedDigits(static_cast<long long>(run.watcher().totals().leftOut)) + " more");
    }
    return parts.empty() ? "none" : fmt::format("{}", fmt::join(parts, ", "));
}

/// Only what the game saves counts: a chest's idle clock, for one, runs in some versions alone.
bool sameContents(const TeData* a, const TeData* b) {
    if (a == nullptr || b == nullptr || a->index() != b->index()) {
        return a == b;
    }
    return *a == *b || std::ranges::equal(fieldsOf(*a), fieldsOf(*b), {}, &TeField::value, &TeField::value);
}

/// Each TE by its type and the fields in which it differs from another of that type.
OutcomeRow teRow(const Runs& runs, BlockPos pos) {
    return rowOf(runs, {Kind::Te, "TE at " + toString(pos), pos}, [&](const OutcomeRun& run) -> std::string {
        const TeData* te = run.teAt(pos);
        if (te == nullptr) {
            return "none";
        }
        std::string text(labelOf(typeOf(*te)));
        for (std::size_t index = 0; const TeField& field : fieldsOf(*te)) {
            const auto hasAnotherValue = [&](const OutcomeRun& other) {
                const TeData* its = other.teAt(pos);
                return its != nullptr && its->index() == te->index() && fieldsOf(*its)[index].value != field.value;
            };
            if (std::ranges::any_of(runs, hasAnotherValue)) {
                text += fmt::format(" {}={}", field.name, toString(field.value));
            }
            ++index;
        }
        return text;
    });
}

OutcomeRow blockRow(const Runs& runs, BlockPos pos) {
    return rowOf(runs, {Kind::Block, "block " + toString(pos), pos}, [&](const OutcomeRun& run) {
        const Cell cell = run.world().storedCell(pos);
        return cell == Cell{} ? "air" : fmt::format("{} ({})", blockLabel(cell.id()), toString(cell));
    });
}

void addRows(Outcome& outcome, const Runs& runs, std::vector<BlockPos> positions,
             const std::function<OutcomeRow(const Runs&, BlockPos)>& makeRow) {
    std::ranges::sort(positions);
    positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
    const std::size_t kept = std::min(positions.size(), Outcome::maxRowsOfOneKind);
    for (const BlockPos pos : std::span(positions).first(kept)) {
        outcome.rows.push_back(makeRow(runs, pos));
    }
    outcome.leftOut += positions.size() - kept;
}

/// An entity in ever more detail: its label, that with its position, and that with its saved fields.
using EntityTexts = std::array<std::string, 3>;
using EntitiesByCell = std::map<BlockPos, std::multiset<EntityTexts>>;

EntitiesByCell entitiesByCell(const OutcomeRun& run) {
    EntitiesByCell cells;
    for (const Entity* entity : run.liveEntities()) {
        std::string fields;
        for (const auto& [name, value] : tracedFieldsOf(*entity)) {
            fields += fmt::format(" {}={}", name, value);
        }
        const std::string label(labelOf(*entity));
        const std::string placed = fmt::format("{} at {}", label, toString(entity->pos));
        cells[entity->pos.cell()].insert({label, placed, placed + fields});
    }
    return cells;
}

/// In the least detail that tells the runs apart.
OutcomeRow entityRow(std::span<EntitiesByCell> runs, BlockPos pos) {
    OutcomeRow row{Kind::Entity, "entities in " + toString(pos), pos};
    for (std::size_t detail = 0; detail < std::tuple_size_v<EntityTexts>; ++detail) {
        row.values.clear();
        for (EntitiesByCell& cells : runs) {
            std::string text;
            for (const EntityTexts& entity : cells[pos]) {
                text.append(text.empty() ? "" : "; ").append(entity.at(detail));
            }
            row.values.push_back(text.empty() ? "none" : text);
        }
        if (row.differs()) {
            break;
        }
    }
    return row;
}

void addDifferingEntities(Outcome& outcome, const Runs& runs) {
    const auto saved = [](const Entity* entity) -> const SavedEntity& { return *entity; };
    if (allAlike(runs, [&](const OutcomeRun& a, const OutcomeRun& b) {
            return std::ranges::equal(a.liveEntities(), b.liveEntities(), {}, saved, saved);
        })) {
        return;
    }
    std::vector<EntitiesByCell> all(runs.size());
    std::ranges::transform(runs, all.begin(), entitiesByCell);
    std::vector<BlockPos> differing;
    for (const EntitiesByCell& cells : all) {
        for (const auto& cell : cells) {
            if (std::ranges::any_of(all, [&](const EntitiesByCell& other) {
                    return !other.contains(cell.first) || other.at(cell.first) != cell.second;
                })) {
                differing.push_back(cell.first);
            }
        }
    }
    addRows(outcome, runs, std::move(differing), [&](const Runs&, BlockPos pos) { return entityRow(all, pos); });
}

void addDifferingDrops(Outcome& outcome, const Runs& runs) {
    if (allAlike(runs, [](const OutcomeRun& a, const OutcomeRun& b) { return a.drops() == b.drops(); })) {
        return;
    }
    OutcomeRun::Drops all;
    for (const OutcomeRun& run : runs) {
        all.insert(run.drops().begin(), run.drops().end());
    }
    for (const auto& entry : all) {
        const auto [id, damage] = entry.first;
        const std::string label = "dropped " + itemLabel(id) + (damage == 0 ? "" : fmt::format(":{}", damage));
        OutcomeRow row = rowOf(runs, {Kind::Dropped, label}, [&](const OutcomeRun& run) {
            return groupedDigits(run.drops().contains(entry.first) ? run.drops().at(entry.first) : 0);
        });
        if (row.differs()) {
            outcome.rows.push_back(std::move(row));
        }
    }
}

/// `suspects` gives the positions at which a run may differ from the others.
template <typename Suspects>
void addDifferences(Outcome& outcome, const Runs& runs, const Suspects& suspects) {
    std::vector<BlockPos> blocks;
    std::vector<BlockPos> tes;
    for (const OutcomeRun& run : runs) {
        outcome.tick = std::max(outcome.tick, run.world().tick());
        for (const BlockPos pos : std::invoke(suspects, run)) {
            if (!allAlike(runs, [pos](const OutcomeRun& a, const OutcomeRun& b) {
                    return a.world().storedCell(pos) == b.world().storedCell(pos);
                })) {
                blocks.push_back(pos);
            }
            if (!allAlike(runs, [pos](const OutcomeRun& a, const OutcomeRun& b) {
                    return sameContents(a.teAt(pos), b.teAt(pos));
                })) {
                tes.push_back(pos);
            }
        }
    }
    addRows(outcome, runs, std::move(blocks), blockRow);
    addRows(outcome, runs, std::move(tes), teRow);
    addDifferingEntities(outcome, runs);
    addDifferingDrops(outcome, runs);
}

/// `others` are further positions at which they may differ.
auto touchedAnd(std::vector<BlockPos> others, const auto& touched) {
    return [others = std::move(others), touched](const OutcomeRun& run) {
        std::vector<BlockPos> positions = std::invoke(touched, run);
        positions.insert(positions.end(), others.begin(), others.end());
        return positions;
    };
}

/// For runs that were alike until this tick, but for the cells in `unlike`.
std::optional<Outcome> differenceInTick(const Runs& runs, const std::vector<BlockPos>& unlike) {
    Outcome outcome;
    if (!allAlike(runs, [](const OutcomeRun& a, const OutcomeRun& b) {
            return a.world().registers().crash == b.world().registers().crash;
        })) {
        outcome.rows.push_back(rowOf(runs, {Kind::Crash, "crash"}, crashText));
    }
    addDifferences(outcome, runs, touchedAnd(unlike, &OutcomeRun::touchedInTick));
    return outcome.rows.empty() ? std::nullopt : std::optional(std::move(outcome));
}

Outcome lastOutcome(const Runs& runs, const std::vector<BlockPos>& unlike) {
    Outcome outcome;
    outcome.rows = {rowOf(runs, {Kind::Crash, "crash"}, crashText),
                    rowOf(runs, {Kind::Findings, "findings"}, findingsText),
                    rowOf(runs, {Kind::Loaded, "loaded TEs"},
                          [](const OutcomeRun& run) { return groupedDigits(run.world().loaded().size()); })};
    addDifferences(outcome, runs, touchedAnd(unlike, &OutcomeRun::touchedInRun));
    return outcome;
}

} // namespace

bool Outcome::differs() const {
    return std::ranges::any_of(rows, [](const OutcomeRow& row) {
        return row.kind != Kind::Findings && row.kind != Kind::Loaded && row.differs();
    });
}

std::optional<OutcomeComparison> compareOutcomes(std::span<const Scenario> scenarios, const Monitor& monitor) {
    Runs runs(scenarios.begin(), scenarios.end());
    OutcomeComparison comparison;
    std::vector<BlockPos> unlikeAtStart;
    if (const Scenario& last = scenarios.back();
        last.blocks != scenarios.front().blocks || last.terrain != scenarios.front().terrain) {
        unlikeAtStart = cellsThatDiffer(runs.front().world(), runs.back().world());
        std::ranges::copy(runs.front().touchedInRun(), std::back_inserter(unlikeAtStart));
    }
    const auto compareTick = [&] {
        std::ranges::for_each(runs, &OutcomeRun::runTick);
        if (!comparison.first) {
            comparison.first =
                differenceInTick(runs, runs.front().world().tick() == 0 ? unlikeAtStart : std::vector<BlockPos>());
        }
        if (!comparison.firstFindings && !allAlike(runs, [](const OutcomeRun& a, const OutcomeRun& b) {
                return a.watcher().findings().size() == b.watcher().findings().size();
            })) {
            comparison.firstFindings = {runs.front().world().tick(),
                                        {rowOf(runs, {Kind::Findings, "findings"}, findingsText)}};
        }
        return !std::ranges::all_of(runs, &OutcomeRun::hasEnded);
    };
    if (!compareTickByTick(scenarios.front().settings, compareTick, monitor)) {
        return std::nullopt;
    }
    comparison.last = lastOutcome(runs, unlikeAtStart);
    for (const OutcomeRun& run : runs) {
        comparison.unmodelledSteps.push_back(run.game().unmodelledSteps);
    }
    return comparison;
}

std::optional<Outcome> compareEndWithSave(const Scenario& scenario, const Scenario& save, const Monitor& monitor) {
    Runs runs;
    OutcomeRun& run = runs.emplace_back(scenario);
    const auto runTick = [&] {
        run.runTick();
        return !run.hasEnded();
    };
    if (!compareTickByTick(scenario.settings, runTick, monitor)) {
        return std::nullopt;
    }
    const OutcomeRun& stored = runs.emplace_back(save);
    std::optional<BlockBox> box = scenario.area;
    if (!box) {
        std::vector<BlockPos> cells = cellsThatDiffer(run.world(), World());
        std::ranges::copy(run.touchedInRun(), std::back_inserter(cells));
        std::ranges::transform(run.liveEntities(), std::back_inserter(cells),
                               [](const Entity* entity) { return entity->pos.cell(); });
        box = boxAroundAll(cells);
    }
    Outcome outcome{.unmodelledSteps = run.game().unmodelledSteps};
    addDifferences(outcome, runs,
                   [&, cells = cellsThatDiffer(run.world(), stored.world(), box)](const OutcomeRun& side) {
                       std::vector<BlockPos> positions = touchedAnd(cells, &OutcomeRun::touchedInRun)(side);
                       std::erase_if(positions, [&](BlockPos pos) { return box && !box->contains(pos); });
                       return positions;
                   });
    // A save does not count what has dropped.
    std::erase_if(outcome.rows, [&](const OutcomeRow& row) { return !row.pos || (box && !box->contains(*row.pos)); });
    if (run.world().registers().crash != Crash::None) {
        outcome.rows.insert(outcome.rows.begin(), rowOf(runs, {Kind::Crash, "crash"}, crashText));
    }
    return outcome;
}

std::optional<VersionTable> compareVersions(const Scenario& scenario, const Monitor& monitor) {
    VersionTable table;
    std::vector<Scenario> runs;
    for (const GameVersion version : allGameVersions) {
        try {
            runs.push_back(version == scenario.settings.version ? scenario : inVersion(scenario, version));
            table.versions.push_back(version);
        } catch (const InputError& error) {
            table.refusals[static_cast<std::size_t>(version)] = error.what();
        }
    }
    std::optional<OutcomeComparison> outcomes = compareOutcomes(runs, monitor);
    if (!outcomes) {
        return std::nullopt;
    }
    table.outcomes = std::move(*outcomes);
    const std::optional<Dependence> dependence = dependenceOf(scenario, monitor);
    if (!dependence) {
        return std::nullopt;
    }
    table.dependence = *dependence;
    table.java = scenario.settings.java;
    return table;
}

} // namespace tickscope
