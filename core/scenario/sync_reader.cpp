#include "core/scenario/json_reading.h"
#include "core/scenario/scenario_keys.h"
#include "core/scenario/sync_json.h"
#include "core/sync/protocol.h"
#include "core/sync/sync_arguments.h"

#include <cctype>
#include <limits>

namespace tickscope {
namespace {

using Names = std::set<std::string, std::less<>>;

std::vector<std::string> readTexts(JsonValue value) {
    std::vector<std::string> texts;
    value.forEachElement([&](JsonValue element) { texts.push_back(readText(element)); });
    return texts;
}

SyncValue readValue(JsonValue value, const PropertySetup& property) {
    if (value.is(JsonDocument::Kind::Null)) {
        return {};
    }
    switch (property.type) {
    case ValueType::Boolean:
        return value.boolean();
    case ValueType::Integer:
        return value.integer(std::numeric_limits<int>::min(), std::numeric_limits<int>::max());
    case ValueType::Real:
        return value.number(std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max());
    case ValueType::Choice: {
        const std::vector<std::string_view> names(property.choices.begin(), property.choices.end());
        return property.choices[value.oneOf("value", names)];
    }
    case ValueType::TextSet:
        return readTexts(value);
    case ValueType::Position:
        return readAnyPos(value);
    case ValueType::Text:
        break;
    }
    return readText(value);
}

/// These go into the network JSON as keys.
std::string readIdentifier(JsonValue value) {
    const std::string_view name = value.text();
    const auto isAllowed = [](unsigned char letter) {
        return letter < 0x80 && (std::isalnum(letter) != 0 || letter == '_');
    };
    if (name.empty() || !std::ranges::all_of(name, isAllowed)) {
        value.fail("expected a name of letters, digits and underscores");
    }
    if (name == "data") {
        value.fail(R"("data" is taken: a component's JSON holds its properties under that key)");
    }
    return std::string(name);
}

SyncValue zeroOf(const PropertySetup& property) {
    const std::array<SyncValue, valueTypeNames.size()> zeros{false,
                                                             0,
                                                             0.0,
                                                             std::string(),
                                                             property.choices.empty() ? std::string()
                                                                                      : property.choices.front(),
                                                             std::vector<std::string>(),
                                                             SyncValue{}};
    return zeros[static_cast<std::size_t>(property.type)];
}

PropertySetup readPropertySetup(JsonValue value) {
    const JsonObject object{value, keys::property};
    PropertySetup property{readIdentifier(object["name"]),
                           static_cast<ValueType>(object["type"].oneOf("type", valueTypeNames))};
    readOptional(object, "choices", property.choices, readTexts);
    if (property.choices.empty() == (property.type == ValueType::Choice)) {
        object.fail(R"(an enum needs "choices", and no other type takes them)");
    }
    property.initial = zeroOf(property);
    readOptional(object, "default", property.initial, [&](JsonValue initial) { return readValue(initial, property); });
    readOptional(object, "plain", property.plain, readBoolean);
    return property;
}

ComponentSetup readComponent(JsonValue value) {
    const JsonObject object{value, keys::component};
    return {readIdentifier(object["id"]), readList(object, "properties", readPropertySetup)};
}

std::string readNewName(JsonValue value, Names& taken, std::string_view what, std::size_t limit) {
    if (value.text().empty()) {
        value.fail("the name is empty");
    }
    if (!taken.emplace(value.text()).second) {
        value.fail(fmt::format("the name {} is taken", jsonString(value.text())));
    }
    if (taken.size() > limit) {
        value.fail(fmt::format("the limit is {} {}", groupedDigits(static_cast<long long>(limit)), what));
    }
    return readText(value);
}

std::string knownName(std::string_view name, const Names& known, std::string_view what, JsonValue blamed) {
    if (known.empty()) {
        blamed.fail(fmt::format(R"(the scenario has no {}; list one under "sync")", what));
    }
    if (!known.contains(name)) {
        blamed.fail(unknownNameMessage(what, name, std::vector<std::string_view>(known.begin(), known.end())));
    }
    return std::string(name);
}

int readLatency(JsonValue value) {
    return value.integer(0, maxLatency);
}

std::optional<SyncVerb> readVerb(JsonValue value) {
    static constexpr auto names = [] {
        std::array<std::string_view, actionKindNames.size() + syncVerbNames.size()> all;
        std::ranges::copy(syncVerbNames, std::ranges::copy(actionKindNames, all.begin()).out);
        return all;
    }();
    const std::size_t index = value.oneOf("action", names);
    return index < actionKindNames.size() ? std::nullopt
                                          : std::optional(static_cast<SyncVerb>(index - actionKindNames.size()));
}

} // namespace

SyncReader::SyncReader(std::optional<JsonValue> sync, GameVersion version) : m_version(version) {
    if (!sync) {
        return;
    }
    const JsonObject object{*sync, keys::sync};
    readOptional(object, "protocol", m_setup.protocol, [](JsonValue value) {
        const std::string_view name = value.text();
        return value.blamedFor([&] { return parseProtocol(name).name; });
    });
    readOptional(object, "real_components", m_setup.realComponents, readBoolean);
    m_setup.components = readList(object, "components", readComponent);
    // With ENGINE's properties in FUEL, names can clash that otherwise do not; the file must load under any protocol.
    for (const bool engineInFuel : {true, false}) {
        m_schema =
            object.find("components").value_or(*sync).blamedFor([&] { return TardisSchema(m_setup, engineInFuel); });
    }
    m_setup.tardises = readList(object, "tardises", [this](JsonValue value) { return readTardis(value); });
    m_setup.players = readList(object, "players", [this](JsonValue value) { return readPlayer(value); });
}

TardisSetup SyncReader::readTardis(JsonValue value) {
    const JsonObject object{value, keys::tardis};
    TardisSetup tardis{readNewName(object["name"], m_tardises, "TARDISes", maxTardises)};
    if (const std::optional<JsonValue> values = object.find("values")) {
        values->forEachMember([&](std::string_view name, JsonValue member) {
            const PropertyIndex property = values->blamedFor([&] { return m_schema->require(name); });
            tardis.values.emplace_back(name, readValue(member, m_schema->properties()[property]));
        });
    }
    readOptional(object, "saved", tardis.saved, readBoolean);
    return tardis;
}

PlayerSetup SyncReader::readPlayer(JsonValue value) {
    const JsonObject object{value, keys::player};
    const auto pos = [this](JsonValue triple) { return readPos(triple, m_version); };
    const auto tardis = [this](JsonValue name) { return readTardisName(name); };
    PlayerSetup player{readNewName(object["name"], m_players, "players", maxPlayers)};
    readOptional(object, "online", player.online, readBoolean);
    readOptional(object, "latency", player.latency, readLatency);
    readOptional(object, "pos", player.pos, pos);
    readOptional(object, "view", player.view, [](JsonValue view) { return view.integer(0, maxViewDistance); });
    player.tracks = readList(object, "tracks", pos);
    readOptional(object, "inside", player.inside, tardis);
    player.carries = readList(object, "carries", tardis);
    player.knows = readList(object, "knows", tardis);
    return player;
}

std::string SyncReader::readTardisName(JsonValue value) const {
    return knownName(value.text(), m_tardises, "TARDIS", value);
}

std::optional<Action> SyncReader::readAction(const JsonObject& object) const {
    const std::optional<SyncVerb> verb = readVerb(object["do"]);
    const SyncArguments takes = verb ? argumentsOf(*verb) : SyncArguments{.pos = true};
    const std::pair<std::string_view, bool> uses[]{{"player", takes.player},
                                                   {"tardis", takes.tardis},
                                                   {"pos", takes.pos},
                                                   {"property", takes.property},
                                                   {"value", takes.property},
                                                   {"latency", takes.latency},
                                                   {"block", !verb},
                                                   {"meta", !verb},
                                                   {"te", !verb},
                                                   {"item", !verb},
                                                   {"luck", !verb},
                                                   {"once", !verb},
                                                   {"entity", !verb}};
    for (const auto& [key, used] : uses) {
        if (!used && object.find(key)) {
            object.fail(fmt::format("{} does not use the key \"{}\"", normalised(object["do"].text()), key));
        }
    }
    if (!verb) {
        return std::nullopt;
    }
    SyncAction sync{*verb};
    if (takes.player) {
        sync.player = knownName(object["player"].text(), m_players, "player", object["player"]);
    }
    if (takes.tardis) {
        sync.tardis = readTardisName(object["tardis"]);
    }
    if (takes.property) {
        sync.property = readText(object["property"]);
        const PropertyIndex property = object["property"].blamedFor([&] { return m_schema->require(sync.property); });
        sync.value = readValue(object["value"], m_schema->properties()[property]);
    } else if (takes.latency) {
        sync.value = readLatency(object["latency"]);
    }
    return Action{.kind = ActionKind::Sync,
                  .pos = takes.pos ? readPos(object["pos"], m_version) : BlockPos{},
                  .sync = std::move(sync)};
}

void SyncReader::checkLink(const TeData& te, JsonValue blamed) const {
    const auto* link = std::get_if<LinkedData>(&te);
    if (link == nullptr || m_tardises.empty()) {
        return;
    }
    if (!link->tardis().empty()) {
        knownName(link->tardis(), m_tardises, "TARDIS", blamed);
    }
    if (!link->writes().empty()) {
        blamed.blamedFor([&] { return m_schema->require(link->writes()); });
    }
}

} // namespace tickscope
