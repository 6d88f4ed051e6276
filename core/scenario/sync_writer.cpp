#include "core/scenario/sync_json.h"
#include "core/sync/sync_arguments.h"

namespace tickscope {
namespace {

template <typename Element, typename Write>
std::string lineOfJson(const std::vector<Element>& list, const Write& write) {
    std::string json;
    for (const Element& element : list) {
        json.append(json.empty() ? "" : ", ").append(write(element));
    }
    return '[' + json + ']';
}

std::string valueJson(const SyncValue& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        return jsonString(*text);
    }
    if (const auto* texts = std::get_if<std::vector<std::string>>(&value)) {
        return lineOfJson(*texts, jsonString);
    }
    const auto* pos = std::get_if<BlockPos>(&value);
    return pos != nullptr ? posJson(*pos) : syncValueText(value);
}

std::string propertyJson(const PropertySetup& property) {
    return ObjectText{}
        .addText("name", property.name)
        .addText("type", valueTypeNames[static_cast<std::size_t>(property.type)])
        .addIf(!property.choices.empty(), "choices", valueJson(property.choices))
        .add("default", valueJson(property.initial))
        .addIf(property.plain, "plain", "true")
        .json();
}

std::string componentSetupJson(const ComponentSetup& component) {
    return ObjectText{}
        .addText("id", component.id)
        .add("properties", listJson(component.properties, propertyJson, "      "))
        .json();
}

std::string tardisSetupJson(const TardisSetup& tardis) {
    ObjectText values;
    for (const auto& [name, value] : tardis.values) {
        values.add(name, valueJson(value));
    }
    return ObjectText{}
        .addText("name", tardis.name)
        .addIf(!tardis.values.empty(), "values", values.json())
        .addIf(!tardis.saved, "saved", "false")
        .json();
}

std::string playerJson(const PlayerSetup& player) {
    return ObjectText{}
        .addText("name", player.name)
        .addIf(!player.online, "online", "false")
        .addIf(player.latency != 0, "latency", player.latency)
        .addIf(player.pos.has_value(), "pos", posJson(player.pos.value_or(BlockPos{})))
        .addIf(player.view != 0, "view", player.view)
        .addIf(!player.tracks.empty(), "tracks", lineOfJson(player.tracks, posJson))
        .addText("inside", player.inside)
        .addIf(!player.carries.empty(), "carries", valueJson(player.carries))
        .addIf(!player.knows.empty(), "knows", valueJson(player.knows))
        .json();
}

} // namespace

std::string syncJson(const SyncSetup& setup) {
    ObjectText object{",\n    "};
    object.addText("protocol", setup.protocol)
        .addIf(!setup.realComponents, "real_components", "false")
        .addIf(!setup.components.empty(), "components", listJson(setup.components, componentSetupJson, "    "))
        .add("tardises", listJson(setup.tardises, tardisSetupJson, "    "))
        .add("players", listJson(setup.players, playerJson, "    "));
    return "{\n    " + object.members() + "\n  }";
}

ObjectText& addSyncAction(ObjectText& object, const Action& action) {
    const SyncAction& sync = *action.sync;
    const SyncArguments takes = argumentsOf(sync.verb);
    return object.addText("do", nameOf(sync.verb))
        .addText("player", sync.player)
        .addText("tardis", sync.tardis)
        .addIf(takes.pos, "pos", posJson(action.pos))
        .addText("property", sync.property)
        .addIf(takes.property || takes.latency, takes.latency ? "latency" : "value", valueJson(sync.value));
}

} // namespace tickscope
