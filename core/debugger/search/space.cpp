#include "core/debugger/search/space.h"

#include "core/debugger/search/shrinking.h"
#include "core/debugger/search/survival.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/scenario_limits.h"
#include "core/scenario/start_state_edits.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

#include <cmath>
#include <numeric>
#include <set>

namespace tickscope {
namespace {

/// SplitMix64. Unlike the standard's engines it starts at once, and unlike its distributions it is the same everywhere.
class CandidateDice {
public:
    CandidateDice(int seed, std::int64_t number)
        : m_state(static_cast<std::uint64_t>(seed) << 32 | static_cast<std::uint64_t>(number)) {
        m_state = next();
    }

    std::size_t operator()(std::size_t count) { return (next() >> 32) * count >> 32; }

private:
    std::uint64_t next() {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15U;
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
        return bits ^ bits >> 31;
    }

    std::uint64_t m_state;
};

BlockEntry entryOf(const BlockBox& box, const BlockChoice& choice) {
    return {box, choice.cell, choice.te ? TeSetup{*choice.te} : DefaultTe{}};
}

bool isFurnace(Cell cell) {
    return cell.id() == BlockId::Furnace || cell.id() == BlockId::LitFurnace;
}

void setBurnTime(BlockEntry& entry, int ticks) {
    const auto* given = std::get_if<FurnaceData>(std::get_if<TeData>(&entry.te));
    FurnaceData furnace = given != nullptr ? *given : FurnaceData{};
    furnace.clock = {ticks, ticks > 0 ? furnace.clock.cookTime : 0};
    entry.cell = Cell{ticks > 0 ? BlockId::LitFurnace : BlockId::Furnace, entry.cell.meta()};
    entry.te = TeData{furnace};
}

/// An entity keeps its place within its cell.
void aim(Action& action, BlockPos cell) {
    if (action.entity) {
        action.entity->pos = action.entity->pos + Vec3::cornerOf(cell - action.entity->pos.cell());
    } else {
        action.pos = cell;
    }
}

template <typename Check>
void checkMark(const std::string& path, const Check& check) {
    try {
        check();
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: {}", path, error.what()));
    }
}

void refuseIf(const Objection& objection) {
    if (objection) {
        throw InputError("the search is for survival only, but " + *objection);
    }
}

/// `marked` is in the version to check.
void checkMarks(const Scenario& marked) {
    const SearchSetup& setup = marked.search;
    const BlockSet blocks = marked.settings.blockSet();
    refuseIf(setup.survival ? whyNotSurvival(marked.settings) : std::nullopt);
    for (std::size_t index = 0; index < marked.actions.size(); ++index) {
        checkMark(fmt::format("actions[{}]", index), [&, &timed = marked.actions[index]] {
            refuseIf(setup.survival ? whyNotSurvival(timed, blocks) : std::nullopt);
            if (timed.vary.box && timed.action.kind == ActionKind::SetLuck) {
                throw InputError("set-luck has no position to vary");
            }
            if (timed.vary.box) {
                checkEntry({*timed.vary.box}, blocks);
            }
            if (timed.vary.tick && timed.vary.tick->max > marked.ticks) {
                throw InputError(fmt::format("its tick varies up to {}, but the last tick is {}", timed.vary.tick->max,
                                             marked.ticks));
            }
        });
    }
    std::int64_t variedCells = 0;
    for (std::size_t index = 0; index < setup.cells.size(); ++index) {
        checkMark(fmt::format("search.cells[{}]", index), [&, &cells = setup.cells[index]] {
            for (const BlockChoice& choice : cells.choices) {
                checkEntry(entryOf(cells.box, choice), blocks);
                refuseIf(setup.survival ? whyNotSurvival(choice.cell, choice.te ? &*choice.te : nullptr, blocks)
                                        : std::nullopt);
            }
            variedCells += cells.box.volume();
            if (variedCells > maxVariedCells) {
                throw InputError(fmt::format("that makes {} cells that vary, but the limit is {}",
                                             groupedDigits(variedCells), groupedDigits(maxVariedCells)));
            }
        });
    }
}

} // namespace

template <typename Pick>
void SearchSpace::build(Candidate& candidate, Pick&& pick) const {
    const auto within = [&](int min, int max) {
        return min + static_cast<int>(pick(static_cast<std::size_t>(max - min) + 1));
    };
    candidate.version = m_setup.versions[pick(m_setup.versions.size())];
    candidate.blocks = m_laterBlocks;
    for (const Cells& cells : m_cells) {
        for (const BlockPos pos : cells.positions) {
            if (const BlockChoice& choice = cells.choices[cells.draws[pick(cells.draws.size())]];
                choice.cell != Cell{} || choice.te) {
                candidate.blocks.push_back(entryOf({pos, pos}, choice));
            }
        }
    }
    for (const VariedBurnTime& furnace : m_setup.burnTimes) {
        const int ticks = within(furnace.ticks.min, furnace.ticks.max);
        for (BlockEntry& entry : candidate.blocks) {
            if (entry.box == BlockBox{furnace.pos, furnace.pos} && isFurnace(entry.cell)) {
                setBurnTime(entry, ticks);
            }
        }
    }
    candidate.actions.clear();
    for (const TimedAction& marked : m_actions) {
        TimedAction& timed = candidate.actions.emplace_back(marked);
        const ActionVariation vary = std::exchange(timed.vary, {});
        if (vary.tick) {
            timed.tick = within(vary.tick->min, vary.tick->max);
        }
        if (vary.afterTe) {
            timed.moment = AfterTe{static_cast<std::uint32_t>(within(vary.afterTe->min, vary.afterTe->max))};
        }
        if (const std::optional<BlockBox>& box = vary.box) {
            aim(timed.action,
                {within(box->min.x, box->max.x), within(box->min.y, box->max.y), within(box->min.z, box->max.z)});
        }
        if (vary.optional && pick(2) == 0) {
            candidate.actions.pop_back();
        }
    }
}

SearchSpace::SearchSpace(const Scenario& marked)
    : m_fixed(bareOf(marked)), m_setup(marked.search), m_actions(marked.actions) {
    m_fixed.actions.clear();
    m_variesActions = std::ranges::any_of(m_actions, [](const TimedAction& timed) { return !timed.vary.empty(); });
    if (m_setup.cells.empty() && m_setup.burnTimes.empty() && m_setup.versions.empty() && !m_variesActions) {
        throw InputError(
            R"(nothing is marked to vary: add "cells", "burn_times" or "versions" under "search", or "vary" to an action)");
    }
    if (m_setup.versions.empty()) {
        m_setup.versions = {marked.settings.version};
    }
    for (const GameVersion version : m_setup.versions) {
        checkMarks(inVersion(marked, version));
    }
    takeCells(m_setup.cells);
    takeBurnTimes();

    const std::int64_t limit = m_setup.candidates;
    std::int64_t size = 1;
    Candidate scratch;
    build(scratch, [&](std::size_t count) {
        size = std::min(size * static_cast<std::int64_t>(count), limit + 1);
        m_sizeLog10 += std::log10(static_cast<double>(count));
        return std::size_t{0};
    });
    m_isExhaustive = size <= limit;
    m_candidateCount = std::min(size, limit);
    for (Cells& cells : m_cells) {
        for (std::uint32_t index = 0; !m_isExhaustive && index < cells.choices.size(); ++index) {
            cells.draws.insert(cells.draws.end(), static_cast<std::size_t>(cells.choices[index].weight - 1), index);
        }
    }
}

void SearchSpace::takeCells(const std::vector<VariedCells>& marks) {
    std::set<BlockPos> taken;
    m_cells.resize(marks.size());
    for (std::size_t index = marks.size(); index-- > 0;) {
        Cells& cells = m_cells[index];
        cells.choices = marks[index].choices;
        cells.draws.resize(cells.choices.size());
        std::iota(cells.draws.begin(), cells.draws.end(), 0);
        marks[index].box.forEach([&](BlockPos pos) {
            if (taken.insert(pos).second) {
                cells.positions.push_back(pos);
            }
        });
        m_fixed = withBoxCleared(std::move(m_fixed), marks[index].box);
    }
}

void SearchSpace::takeBurnTimes() {
    for (std::size_t index = 0; index < m_setup.burnTimes.size(); ++index) {
        const BlockPos pos = m_setup.burnTimes[index].pos;
        if (const std::optional<BlockEntry> entry = entryAt(m_fixed, pos); entry && isFurnace(entry->cell)) {
            // This gives it an entry of its own.
            m_fixed = withCellReplaced(std::move(m_fixed), pos, entry->cell, entry->te);
        } else if (std::ranges::none_of(m_setup.cells,
                                        [&](const VariedCells& cells) { return cells.box.contains(pos); })) {
            throw InputError(fmt::format("search.burn_times[{}]: there is no furnace at {}", index, toString(pos)));
        }
    }
    const auto first = std::ranges::find_if(m_fixed.blocks, [&](const BlockEntry& entry) {
        return std::ranges::count(m_setup.burnTimes, entry.box.min, &VariedBurnTime::pos) != 0;
    });
    m_laterBlocks.assign(first, m_fixed.blocks.end());
    m_fixed.blocks.erase(first, m_fixed.blocks.end());
}

std::string SearchSpace::sizeText() const {
    constexpr double exactUpTo = 10;
    return m_sizeLog10 < exactUpTo ? groupedDigits(std::llround(std::pow(10, m_sizeLog10)))
                                   : fmt::format("about 10^{}", std::lround(m_sizeLog10));
}

void SearchSpace::fill(std::int64_t number, Candidate& candidate) const {
    if (m_isExhaustive) {
        build(candidate, [rest = static_cast<std::size_t>(number)](std::size_t count) mutable {
            return std::exchange(rest, rest / count) % count;
        });
    } else {
        build(candidate, CandidateDice(m_setup.seed, number));
    }
}

Scenario SearchSpace::scenarioOf(const Candidate& candidate) const {
    Scenario scenario = m_fixed;
    scenario.settings.version = candidate.version;
    scenario.blocks.insert(scenario.blocks.end(), candidate.blocks.begin(), candidate.blocks.end());
    scenario.actions = candidate.actions;
    return scenario;
}

} // namespace tickscope
