#include "core/scenario/search_json.h"

#include "core/scenario/json_reading.h"
#include "core/scenario/json_writing.h"
#include "core/scenario/scenario_keys.h"
#include "core/scenario/te_json.h"

#include <fmt/format.h>

#include <limits>

namespace tickscope {
namespace {

constexpr int largestMarkedNumber = std::numeric_limits<int>::max();

NumberRange readRange(JsonValue value, int limit) {
    std::vector<int> ends;
    value.forEachElement([&](JsonValue end) { ends.push_back(end.integer(0, limit)); });
    if (ends.size() != 2 || ends[0] > ends[1]) {
        value.fail("expected two numbers, [lowest, highest]");
    }
    return {ends[0], ends[1]};
}

BlockChoice readChoiceOf(JsonValue value, const BlockSet& blocks) {
    if (!value.is(JsonDocument::Kind::Object)) {
        return {readBlock(value, blocks)};
    }
    const JsonObject object{value, keys::blockChoice};
    BlockChoice choice{readBlock(object["block"], blocks)};
    readOptional(object, "te", choice.te, [&](JsonValue te) { return readTe(te, blocks); });
    readOptional(object, "weight", choice.weight, [](JsonValue weight) { return weight.integer(1, maxChoiceWeight); });
    return choice;
}

BlockChoice readChoice(JsonValue value, const BlockSet& blocks) {
    try {
        return readChoiceOf(value, blocks);
    } catch (const InputError& own) {
        try {
            return readChoiceOf(value, allGameVersions.back());
        } catch (const InputError&) {
            throw own;
        }
    }
}

VariedCells readVariedCells(JsonValue value, const BlockSet& blocks) {
    const JsonObject object{value, keys::variedCells};
    VariedCells cells{readRequiredBox(object, readAnyPos)};
    object["blocks"].forEachElement([&](JsonValue choice) { cells.choices.push_back(readChoice(choice, blocks)); });
    if (cells.choices.empty()) {
        object["blocks"].fail("give at least one block to choose from");
    }
    return cells;
}

std::string rangeJson(NumberRange range) {
    return fmt::format("[{}, {}]", range.min, range.max);
}

} // namespace

SearchSetup readSearchSetup(JsonValue value, const BlockSet& blocks) {
    const JsonObject object{value, keys::search};
    SearchSetup setup;
    readOptional(object, "goal", setup.goal, readText);
    readOptional(object, "survival", setup.survival, readBoolean);
    readOptional(object, "seed", setup.seed, [](JsonValue seed) { return seed.integer(0, largestMarkedNumber); });
    readOptional(object, "candidates", setup.candidates,
                 [](JsonValue count) { return count.integer(1, largestMarkedNumber); });
    setup.versions = readList(object, "versions", readGameVersion);
    setup.cells = readList(object, "cells", [&](JsonValue cells) { return readVariedCells(cells, blocks); });
    setup.burnTimes = readList(object, "burn_times", [](JsonValue element) {
        const JsonObject furnace{element, keys::variedBurnTime};
        return VariedBurnTime{readAnyPos(furnace["pos"]), readRange(furnace["ticks"], longestBurnTime)};
    });
    return setup;
}

ActionVariation readActionVariation(JsonValue value) {
    const JsonObject object{value, keys::actionVariation};
    ActionVariation variation{.box = readBox(object, readAnyPos)};
    readOptional(object, "tick", variation.tick, [](JsonValue range) { return readRange(range, maxTicks); });
    readOptional(object, "after_te", variation.afterTe, [](JsonValue range) { return readRange(range, maxTicks); });
    readOptional(object, "optional", variation.optional, readBoolean);
    return variation;
}

std::string searchSetupJson(const SearchSetup& setup, const std::function<std::string(Cell)>& blockJson) {
    const auto choiceJson = [&](const BlockChoice& choice) {
        ObjectText object;
        object.add("block", blockJson(choice.cell))
            .addIf(choice.te.has_value(), "te", choice.te ? teJson(*choice.te) : "")
            .addIf(choice.weight != 1, "weight", choice.weight);
        return choice == BlockChoice{choice.cell} ? blockJson(choice.cell) : object.json();
    };
    const auto cellsJson = [&](const VariedCells& cells) {
        return ObjectText{}.addBox(cells.box).add("blocks", listJson(cells.choices, choiceJson, "      ")).json();
    };
    const auto burnTimeJson = [](const VariedBurnTime& furnace) {
        return ObjectText{}.add("pos", posJson(furnace.pos)).add("ticks", rangeJson(furnace.ticks)).json();
    };
    std::vector<std::string> versions(setup.versions.size());
    std::ranges::transform(setup.versions, versions.begin(),
                           [](GameVersion version) { return jsonString(nameOf(version)); });

    ObjectText object{",\n    "};
    object.addText("goal", setup.goal)
        .addIf(setup.survival, "survival", "true")
        .addIf(setup.seed != 0, "seed", setup.seed)
        .addIf(setup.candidates != defaultCandidates, "candidates", setup.candidates)
        .addIf(!versions.empty(), "versions", fmt::format("[{}]", fmt::join(versions, ", ")))
        .addIf(!setup.cells.empty(), "cells", listJson(setup.cells, cellsJson, "    "))
        .addIf(!setup.burnTimes.empty(), "burn_times", listJson(setup.burnTimes, burnTimeJson, "    "));
    return "{\n    " + object.members() + "\n  }";
}

std::string actionVariationJson(const ActionVariation& variation) {
    ObjectText object;
    object.addIf(variation.tick.has_value(), "tick", rangeJson(variation.tick.value_or(NumberRange{})))
        .addIf(variation.afterTe.has_value(), "after_te", rangeJson(variation.afterTe.value_or(NumberRange{})));
    if (variation.box) {
        object.addBox(*variation.box);
    }
    return object.addIf(variation.optional, "optional", "true").json();
}

} // namespace tickscope
