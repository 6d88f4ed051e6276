#include "core/scenario/report/redactor.h"

#include "core/scenario/json_document.h"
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

void forEachStoredName(nbt::Value value, const std::function<void(const std::string&)>& visit) {
    constexpr auto keys = std::to_array<std::string_view>(
        {"Owner", "owner", "OwnerName", "ownerName", "Thrower", "SkullOwner", "ExtraType", "author"});
    if (value.type() == nbt::Type::List) {
        value.forEachElement([&](nbt::Value element) { forEachStoredName(element, visit); });
    }
    value.forEachMember([&](std::string_view key, nbt::Value member) {
        if (std::ranges::find(keys, key) != keys.end()) {
            visit(member.type() == nbt::Type::Compound ? member["Name"].text() : member.text());
        }
        forEachStoredName(member, visit);
    });
}

void editTexts(TeData& data, const TextEdit& edit) {
    if (auto* sign = std::get_if<SignData>(&data)) {
        std::ranges::for_each(sign->lines, edit);
    } else if (auto* linked = std::get_if<LinkedData>(&data)) {
        edit(linked->names.front());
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
    for (const TimedAction& timed : scenario.actions) {
        if (timed.action.sync) {
            learnCreator(timed.action.sync->property, timed.action.sync->value);
        }
    }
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
    m_aliases.try_emplace(name, "Player" + std::to_string(m_aliases.size() + 1));
    if (std::ranges::count(m_nameLengths, name.size()) == 0) {
        m_nameLengths.push_back(name.size());
        std::ranges::sort(m_nameLengths, std::greater{});
    }
}

std::pair<std::size_t, std::string_view> Redactor::homePathAt(std::string_view text) const {
    constexpr std::string_view separators = "/\\";
    constexpr std::string_view pathEnds = " \t\r\n\"'`<>|()";
    const std::string_view afterDrive = text.size() > 2 && text[1] == ':' ? text.substr(2) : text;
    std::size_t homeEnd = 0;
    for (const std::string_view homes : {"/home/", "/Users/", "\\Users\\"}) {
        if (afterDrive.starts_with(homes)) {
            const std::size_t user = text.size() - afterDrive.size() + homes.size();
            // On Windows a user's name may have spaces.
            homeEnd = text.find_first_of(homes.front() == '/' ? "/ \t\r\n" : "\\\r\n", user);
        }
    }
    if (m_home.size() > 1 && text.starts_with(m_home) && !isInWord(text, m_home.size())) {
        homeEnd = std::max(homeEnd, m_home.size());
    }
    if (homeEnd == 0) {
        return {};
    }
    const std::string_view path = text.substr(0, text.find_first_of(pathEnds, homeEnd));
    const std::size_t last = path.find_last_of(separators);
    return {path.size(), last >= homeEnd && last + 1 < path.size() ? path.substr(last + 1) : "~"};
}

std::string Redactor::redacted(std::string_view text) const {
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = text.substr(at);
        const bool followsWord = at > 0 && isInWord(text, at - 1);
        if (const auto [length, name] = homePathAt(rest); length > 0 && !followsWord) {
            result += redacted(name);
            at += length;
            continue;
        }
        const auto length = std::ranges::find_if(m_nameLengths, [&](std::size_t size) {
            return !followsWord && size <= rest.size() && !isInWord(rest, size) &&
                   m_aliases.contains(rest.substr(0, size));
        });
        if (length != m_nameLengths.end()) {
            result += m_aliases.find(rest.substr(0, *length))->second;
            at += *length;
        } else {
            result += text[at++];
        }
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
    }
    editTexts(scenario.sync, edit);
    if (scenario.terrain) {
        scenario.terrain = std::make_shared<const Terrain>(bareTerrain(*scenario.terrain, edit));
    }
    return scenario;
}

} // namespace tickscope
