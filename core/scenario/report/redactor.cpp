#include "core/scenario/report/redactor.h"

#include "core/nbt/writer.h"
#include "core/scenario/json_document.h"
#include "core/scenario/report/home_paths.h"
#include "core/scenario/report/report_setup.h"
#include "core/storage/entity_nbt.h"
#include "core/storage/te_nbt.h"
#include "core/storage/terrain.h"

#include <algorithm>
#include <cctype>

namespace tickscope {
namespace {

using TextEdit = std::function<void(std::string&)>;

/// The mod's own property for who made a TARDIS.
constexpr std::string_view creatorProperty = "player_creator_name";

bool isInWord(std::string_view text, std::size_t index) {
    return index < text.size() && (std::isalnum(static_cast<unsigned char>(text[index])) != 0 || text[index] == '_');
}

constexpr auto nameKeys = std::to_array<std::string_view>(
    {"Owner", "owner", "OwnerName", "ownerName", "Thrower", "SkullOwner", "ExtraType", "author", "OwnerUUID"});

void forEachStoredName(nbt::Value value, const std::function<void(const std::string&)>& visit) {
    if (value.type() == nbt::Type::List) {
        value.forEachElement([&](nbt::Value element) { forEachStoredName(element, visit); });
    }
    value.forEachMember([&](std::string_view key, nbt::Value member) {
        if (std::ranges::count(nameKeys, key) != 0) {
            visit(member.type() == nbt::Type::Compound ? member["Name"].text() : member.text());
        }
        forEachStoredName(member, visit);
    });
}

bool namesSomeone(nbt::Value value) {
    bool found = false;
    forEachStoredName(value, [&](const std::string& name) { found = found || !name.empty(); });
    return found;
}

/// An owner's name becomes "Player", so that a pet stays tame and a book stays signed.
nbt::Compound anonymous(nbt::Value compound) {
    nbt::Writer writer;
    compound.forEachMember([&](std::string_view key, nbt::Value member) {
        if (std::ranges::count(nameKeys, key) != 0 &&
            (member.type() == nbt::Type::Compound || !member.text().empty())) {
            if (member.type() == nbt::Type::String && key != "OwnerUUID") {
                writer.text(key, "Player");
            }
        } else if (!namesSomeone(member)) {
            writer.value(key, member);
        } else if (member.type() == nbt::Type::Compound) {
            writer.value(key, anonymous(member).view());
        } else {
            std::vector<nbt::Compound> elements;
            member.forEachElement([&](nbt::Value element) { elements.push_back(anonymous(element)); });
            writer.list(key, elements);
        }
    });
    return writer.finish();
}

void editTexts(TeData& data, const TextEdit& edit) {
    if (auto* sign = std::get_if<SignData>(&data)) {
        std::ranges::for_each(sign->lines, edit);
    } else if (auto* linked = std::get_if<LinkedData>(&data)) {
        edit(linked->names.front());
    } else if (auto* spawner = std::get_if<SpawnerData>(&data)) {
        edit(spawner->mob);
    }
}

void editTexts(SyncValue& value, const TextEdit& edit) {
    if (auto* text = std::get_if<std::string>(&value)) {
        edit(*text);
    } else if (auto* set = std::get_if<std::vector<std::string>>(&value)) {
        std::ranges::for_each(*set, edit);
    }
}

void editTexts(Action& action, const TextEdit& edit) {
    if (action.te) {
        editTexts(*action.te, edit);
    }
    if (action.sync) {
        edit(action.sync->player);
        edit(action.sync->tardis);
        editTexts(action.sync->value, edit);
    }
}

void editTexts(SyncSetup& sync, const TextEdit& edit) {
    for (ComponentSetup& component : sync.components) {
        for (PropertySetup& property : component.properties) {
            editTexts(property.initial, edit);
            std::ranges::for_each(property.choices, edit);
        }
    }
    for (TardisSetup& tardis : sync.tardises) {
        edit(tardis.name);
        for (auto& [property, value] : tardis.values) {
            editTexts(value, edit);
        }
    }
    for (PlayerSetup& player : sync.players) {
        edit(player.name);
        edit(player.inside);
        std::ranges::for_each(player.carries, edit);
        std::ranges::for_each(player.knows, edit);
    }
}

void editTexts(ReportSetup& report, const TextEdit& edit) {
    for (std::string* text : {&report.title, &report.summary, &report.expected, &report.actual}) {
        edit(*text);
    }
    for (ReportNote& note : report.notes) {
        edit(note.text);
    }
    // A branch has a name of the user's. The other branches go, and so the comparison with one does.
    if (report.against.starts_with(againstBranchPrefix)) {
        report.against.clear();
    }
}

/// Any tag may hold a name, so each TE and each entity that runs is written anew from the fields that the rules read.
Terrain bareTerrain(Terrain terrain, const TextEdit& edit) {
    const bool signsAreJson = terrain.version.later == LaterGame::Release18;
    terrain.seed = 0;
    for (auto& [pos, chunk] : terrain.chunks) {
        for (const nbt::Compound& stored : std::exchange(chunk.entities, {})) {
            if (const std::optional<SavedEntity> entity = entityFromNbt(stored.view());
                entity && !terrain.loadsAsFormat1) {
                chunk.entities.push_back(entityToNbt(*entity));
            }
        }
        chunk.rest = {};
        for (nbt::Compound& te : chunk.tes) {
            TeData data = teFromNbt(te.view(), terrain.version);
            editTexts(data, [&](std::string& line) {
                edit(line);
                line = signsAreJson ? jsonString(line) : line;
            });
            te = teToNbt(data, storedPosOf(te.view()), {}, terrain.version);
        }
    }
    return terrain;
}

} // namespace

Terrain withoutOwners(Terrain terrain) {
    for (auto& [pos, chunk] : terrain.chunks) {
        for (std::vector<nbt::Compound>* list : {&chunk.tes, &chunk.entities}) {
            for (nbt::Compound& stored : *list) {
                stored = namesSomeone(stored.view()) ? anonymous(stored.view()) : stored;
            }
        }
    }
    return terrain;
}

Redactor::Redactor(const Scenario& scenario, std::string home) : m_home(std::move(home)) {
    for (const PlayerSetup& player : scenario.sync.players) {
        learn(player.name);
    }
    const auto learnCreator = [this](std::string_view property, const SyncValue& value) {
        if (const auto* name = std::get_if<std::string>(&value);
            name != nullptr && property.ends_with(creatorProperty)) {
            learn(*name);
        }
    };
    for (const TardisSetup& tardis : scenario.sync.tardises) {
        for (const auto& [property, value] : tardis.values) {
            learnCreator(property, value);
        }
    }
    const auto learnCreators = [&](const std::vector<TimedAction>& actions) {
        for (const TimedAction& timed : actions) {
            if (timed.action.sync) {
                learnCreator(timed.action.sync->property, timed.action.sync->value);
            }
        }
    };
    learnCreators(scenario.actions);
    std::ranges::for_each(scenario.otherBranches, learnCreators, &Branch::actions);
    if (scenario.terrain) {
        const auto learnFrom = [this](const nbt::Compound& stored) {
            forEachStoredName(stored.view(), [this](const std::string& name) { learn(name); });
        };
        for (const auto& [pos, chunk] : scenario.terrain->chunks) {
            std::ranges::for_each(chunk.tes, learnFrom);
            std::ranges::for_each(chunk.entities, learnFrom);
        }
    }
}

void Redactor::learn(const std::string& name) {
    if (name.empty()) {
        return;
    }
    const auto [entry, isNew] = m_aliases.try_emplace(name, "Player" + std::to_string(m_aliases.size() + 1));
    m_looseAliases.try_emplace(normalised(name), entry->second);
    if (std::ranges::count(m_nameLengths, name.size()) == 0) {
        m_nameLengths.push_back(name.size());
        std::ranges::sort(m_nameLengths, std::greater{});
    }
}

std::pair<std::size_t, std::string_view> Redactor::nameAt(std::string_view text, std::size_t at) const {
    // A shorter name is too often a part of some other word.
    constexpr std::size_t shortestInWords = 5;
    const bool followsColour = text.substr(0, at - std::min<std::size_t>(at, 1)).ends_with("\u00a7");
    const bool startsWord = at == 0 || followsColour || !isInWord(text, at - 1);
    for (const std::size_t size : m_nameLengths) {
        const std::string_view name = text.substr(at, size);
        if (name.size() == size && (size >= shortestInWords || (startsWord && !isInWord(text, at + size)))) {
            if (const auto exact = m_aliases.find(name); exact != m_aliases.end()) {
                return {size, exact->second};
            }
            if (const auto loose = m_looseAliases.find(trimmed(name) == name ? normalised(name) : "");
                loose != m_looseAliases.end()) {
                return {size, loose->second};
            }
        }
    }
    return {};
}

std::string Redactor::redacted(std::string_view text) const {
    const std::string pathless = withoutHomePaths(text, m_home);
    std::string result;
    for (std::size_t at = 0; at < pathless.size();) {
        const auto [size, alias] = nameAt(pathless, at);
        size != 0 ? result.append(alias) : result.append(1, pathless[at]);
        at += std::max<std::size_t>(size, 1);
    }
    return result;
}

Scenario Redactor::redacted(Scenario scenario) const {
    const TextEdit edit = [this](std::string& text) { text = redacted(text); };
    for (std::string* text : {&scenario.title, &scenario.description, &scenario.credit, &scenario.branch}) {
        edit(*text);
    }
    scenario.save.reset();
    scenario.otherBranches.clear();
    scenario.bookmarks.clear();
    scenario.breakpoints.clear();
    for (BlockEntry& entry : scenario.blocks) {
        if (auto* data = std::get_if<TeData>(&entry.te)) {
            editTexts(*data, edit);
        }
    }
    for (TimedAction& timed : scenario.actions) {
        editTexts(timed.action, edit);
        if (auto* anchor = std::get_if<AfterLine>(&timed.moment)) {
            edit(anchor->expected);
        }
    }
    for (RememberedTe& te : scenario.memory.tes) {
        if (te.own) {
            editTexts(*te.own, edit);
        }
    }
    for (VariedCells& cells : scenario.search.cells) {
        for (BlockChoice& choice : cells.choices) {
            if (choice.te) {
                editTexts(*choice.te, edit);
            }
        }
    }
    editTexts(scenario.sync, edit);
    ReportSetup report = *scenario.report;
    editTexts(report, edit);
    scenario.report = KeptReport(std::move(report));
    if (scenario.terrain) {
        scenario.terrain = std::make_shared<const Terrain>(bareTerrain(*scenario.terrain, edit));
    }
    return scenario;
}

} // namespace tickscope
