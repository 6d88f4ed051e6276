#include "core/debugger/compare/diff_state.h"

#include "core/debugger/compare/diff_trace_file.h"

#include <map>
#include <set>

namespace tickscope {
namespace {

constexpr std::size_t maxMismatchesOfOneKind = 200;

constexpr std::size_t indexOf(StateLine kind) {
    return static_cast<std::size_t>(kind);
}

std::optional<StateLine> kindOf(std::string_view text) {
    const auto name = std::ranges::find(stateLineNames, text.substr(0, text.find(' ')));
    return name == stateLineNames.end() ? std::nullopt
                                        : std::optional(static_cast<StateLine>(name - stateLineNames.begin()));
}

/// All that a line says, which for a TE or an entity leaves out its number.
std::string_view meaningOf(StateLine kind, std::string_view text) {
    const std::string_view rest = splitFirstWord(text).second;
    return kind == StateLine::Te || kind == StateLine::Entity ? splitFirstWord(rest).second : rest;
}

/// What a line is about: a TE's type and position, an entity's type, a block's position, or an item.
std::string_view subjectOf(StateLine kind, std::string_view text) {
    const std::string_view meaning = meaningOf(kind, text);
    switch (kind) {
    case StateLine::Te:
        return meaning.substr(0, meaning.find(' ', meaning.find(' ') + 1));
    case StateLine::Entity:
    case StateLine::Block:
    case StateLine::Dropped:
        return meaning.substr(0, meaning.find_first_of(" *"));
    default:
        return {};
    }
}

std::vector<std::string_view> entriesOf(std::string_view listLine) {
    std::vector<std::string_view> entries = split(splitFirstWord(listLine).second, ' ');
    std::erase(entries, "");
    return entries;
}

/// Tells the lines that only repeat what holds in the world.
class Repeats {
public:
    explicit Repeats(const World& world) : m_world(world) {}

    bool holds(StateLine kind, std::string_view meaning) {
        return kind == StateLine::Block
                   ? holdsBlock(meaning)
                   : (kind == StateLine::Te && holdsTe(meaning)) || (kind == StateLine::Entity && holdsEntity(meaning));
    }

private:
    bool holdsBlock(std::string_view meaning) const {
        const auto [place, cell] = splitFirstWord(meaning);
        std::vector<int> axes;
        for (const std::string_view axis : split(place, ',')) {
            axes.push_back(static_cast<int>(parseInteger(axis).value_or(0)));
        }
        axes.resize(3);
        const BlockPos pos{axes[0], axes[1], axes[2]};
        return toString(pos) == place && toString(m_world.storedCell(pos)) == cell;
    }

    bool holdsTe(std::string_view meaning) {
        if (m_tes.empty()) {
            m_world.tes().forEach(
                [this](TeRef, const TileEntity& te) { m_tes.emplace(meaningOf(StateLine::Te, teLine(te))); });
        }
        return m_tes.contains(meaning);
    }

    bool holdsEntity(std::string_view meaning) {
        if (m_entities.empty()) {
            for (const EntityRef entity : m_world.entities().toVector()) {
                m_entities.emplace(meaningOf(StateLine::Entity, entityLine(m_world[entity])));
            }
        }
        return m_entities.contains(meaning);
    }

    const World& m_world;
    std::set<std::string, std::less<>> m_tes;
    std::set<std::string, std::less<>> m_entities;
};

} // namespace

std::vector<std::string_view> namesOf(StateLineSet kinds) {
    std::vector<std::string_view> names;
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        if (kinds[index]) {
            names.push_back(stateLineNames[index]);
        }
    }
    return names;
}

void StateComparer::assumeAlike(const World& world) {
    world.tes().forEach([this](TeRef, const TileEntity& te) { addOther(teLine(te), 0); });
    m_other = {};
}

void StateComparer::addOwn(std::string_view text) {
    if (const std::optional<StateLine> kind = kindOf(text)) {
        m_own[indexOf(*kind)].push_back({std::string(text)});
    }
}

void StateComparer::addOther(std::string_view text, std::uint64_t lineNumber) {
    m_lastLineNumber = lineNumber;
    const std::optional<StateLine> kind = kindOf(text);
    if (!kind) {
        return;
    }
    m_seen.set(indexOf(*kind));
    std::vector<Line>& lines = m_other[indexOf(*kind)];
    if (kind == StateLine::Loaded) {
        lines.clear();
    } else if (kind == StateLine::Te) {
        m_otherTes[std::string(splitFirstWord(splitFirstWord(text).second).first)] = subjectOf(*kind, text);
    }
    lines.push_back({std::string(text), lineNumber});
}

void StateComparer::endTick(const World& world) {
    for (std::size_t index = 0; index < stateLineNames.size(); ++index) {
        const auto kind = static_cast<StateLine>(index);
        if (!m_firstOfKind[index]) {
            const bool isList = kind == StateLine::Loaded || kind == StateLine::Postponed;
            if (auto found = isList ? compareList(kind, world) : compareSets(kind, world); !found.empty()) {
                found.resize(std::min(found.size(), maxMismatchesOfOneKind));
                m_firstOfKind[index] = {world.tick(), std::move(found)};
            }
        }
        m_own[index].clear();
        // The other trace's list holds until it gives another.
        if (kind != StateLine::Loaded) {
            m_other[index].clear();
        }
    }
    forgetUnlistedTes();
}

std::vector<StateMismatch> StateComparer::compareSets(StateLine kind, const World& world) const {
    const std::vector<Line>& own = m_own[indexOf(kind)];
    const std::vector<Line>& other = m_other[indexOf(kind)];
    const auto meaning = [kind](const Line& line) { return meaningOf(kind, line.text); };
    if (std::ranges::equal(own, other, {}, meaning, meaning)) {
        return {};
    }
    const auto without = [&](const std::vector<Line>& lines, const std::vector<Line>& taken) {
        std::map<std::string_view, int> counts;
        for (const Line& line : taken) {
            ++counts[meaning(line)];
        }
        std::multimap<std::string_view, const Line*> left;
        for (const Line& line : lines) {
            if (--counts[meaning(line)] < 0) {
                left.emplace(subjectOf(kind, line.text), &line);
            }
        }
        return left;
    };
    auto extra = without(other, own);
    std::vector<StateMismatch> mismatches;
    for (const auto& [subject, line] : without(own, other)) {
        const auto partner = extra.extract(subject);
        mismatches.push_back({kind,
                              {line->text, partner ? partner.mapped()->text : ""},
                              partner ? partner.mapped()->number : m_lastLineNumber});
    }
    Repeats repeats(world);
    for (const auto& [subject, line] : extra) {
        if (!repeats.holds(kind, meaning(*line))) {
            mismatches.push_back({kind, {"", line->text}, line->number});
        }
    }
    return mismatches;
}

std::vector<StateMismatch> StateComparer::compareList(StateLine kind, const World& world) const {
    const std::vector<Line>& lines = m_other[indexOf(kind)];
    const Line other = lines.empty() ? Line{std::string(nameOf(kind)), m_lastLineNumber} : lines.back();
    const std::vector<std::string_view> entries = entriesOf(other.text);
    const std::vector<TeRef> own = (kind == StateLine::Loaded ? world.loaded() : world.postponed()).toVector();

    const auto ownEntry = [&](std::size_t index) -> std::string {
        const TileEntity& te = world[own[index]];
        return std::string(nameOf(te.type())) + ' ' + toString(te.pos);
    };
    const auto otherEntry = [&](std::size_t index) {
        const auto known = m_otherTes.find(std::string(entries[index]));
        return known == m_otherTes.end() ? std::string() : known->second;
    };
    // A TE that the other trace has not described fits any.
    std::size_t index = 0;
    while (index < std::min(own.size(), entries.size()) &&
           (otherEntry(index).empty() || otherEntry(index) == ownEntry(index))) {
        ++index;
    }
    if (index == own.size() && index == entries.size()) {
        return {};
    }
    const auto describe = [&](std::size_t size, const std::string& entry) {
        return std::string(nameOf(kind)) + ": " + std::to_string(size) + (size == 1 ? " TE" : " TEs") +
               (entry.empty() ? "" : "; entry " + std::to_string(index + 1) + " is " + entry);
    };
    return {{kind,
             {describe(own.size(), index < own.size() ? ownEntry(index) : ""),
              describe(entries.size(), index < entries.size() ? otherEntry(index) : "")},
             other.number}};
}

void StateComparer::forgetUnlistedTes() {
    const std::vector<Line>& loaded = m_other[indexOf(StateLine::Loaded)];
    const std::string_view line = loaded.empty() ? std::string_view() : loaded.back().text;
    constexpr std::size_t slack = 4096;
    if (m_otherTes.size() > 2 * static_cast<std::size_t>(std::ranges::count(line, ' ')) + slack) {
        const std::vector<std::string_view> entries = entriesOf(line);
        const std::set<std::string_view> listed(entries.begin(), entries.end());
        std::erase_if(m_otherTes, [&](const auto& te) { return !listed.contains(te.first); });
    }
}

StateLineSet StateComparer::differing() const {
    StateLineSet kinds;
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        kinds[index] = m_firstOfKind[index].has_value();
    }
    return kinds;
}

std::optional<StateDifference> StateComparer::first(StateLineSet kinds) const {
    std::optional<StateDifference> first;
    for (std::size_t index = 0; index < kinds.size(); ++index) {
        const std::optional<StateDifference>& found = m_firstOfKind[index];
        if (!kinds[index] || !found) {
            continue;
        }
        if (!first || found->tick < first->tick) {
            first = found;
        } else if (found->tick == first->tick) {
            first->mismatches.insert(first->mismatches.end(), found->mismatches.begin(), found->mismatches.end());
        }
    }
    return first;
}

} // namespace tickscope
