#include "core/game/finding_kind.h"
#include "core/game/game_settings.h"
#include "core/lesson/lesson.h"
#include "core/lesson/lesson_keys.h"
#include "core/scenario/json_document.h"
#include "core/scenario/report/report_setup.h"
#include "core/scenario/scenario_keys.h"
#include "core/support/embedded_file.h"
#include "core/world/te_fields.h"

#include <catch2/catch.hpp>

#include <set>

namespace tickscope {

/// The files in resources/schema.
std::span<const EmbeddedFile> schemaFiles();

namespace {

using Names = std::set<std::string_view>;

Names namesIn(std::span<const std::string_view> names) {
    return {names.begin(), names.end()};
}

/// In the scenario's schema, or after "lesson#" in the lesson's.
JsonValue schemaAt(const std::string& path) {
    static const JsonDocument scenario{
        std::ranges::find(schemaFiles(), "scenario.schema.json", &EmbeddedFile::name)->text};
    static const JsonDocument lesson{std::ranges::find(schemaFiles(), "lesson.schema.json", &EmbeddedFile::name)->text};
    JsonValue value = (path.starts_with("lesson#") ? lesson : scenario).root();
    for (const std::string_view key : split(split(path, '#').back(), '/')) {
        value = value.peek(normalised(key)).value();
    }
    return value;
}

Names keysAt(const std::string& path) {
    Names names;
    schemaAt(path).forEachMember([&](std::string_view key, JsonValue /*value*/) { names.insert(key); });
    return names;
}

Names keysOf(std::string_view definition) {
    return keysAt("$defs/" + std::string{definition} + "/properties");
}

Names valuesAt(const std::string& path) {
    Names names;
    schemaAt(path + "/enum").forEachElement([&](JsonValue name) { names.insert(name.text()); });
    return names;
}

} // namespace

TEST_CASE("The schema and the reader know the same keys") {
    CHECK(keysAt("properties") == namesIn(keys::scenario));
    CHECK(keysOf("memory") == namesIn(keys::memory));
    CHECK(keysOf("rememberedTorch") == namesIn(keys::rememberedTorch));
    CHECK(keysOf("sharedBox") == namesIn(keys::sharedBox));
    CHECK(keysOf("rememberedChunk") == namesIn(keys::rememberedChunk));
    CHECK(keysOf("rememberedTe") == namesIn(keys::rememberedTe));
    CHECK(keysOf("rememberedEntity") == namesIn(keys::rememberedEntity));
    CHECK(keysOf("blockEntry") == namesIn(keys::blockEntry));
    CHECK(keysOf("definition") == namesIn(keys::definition));
    CHECK(keysOf("blockProperty") == namesIn(keys::blockProperty));
    CHECK(keysOf("item") == namesIn(keys::item));
    CHECK(keysOf("stack") == namesIn(keys::stack));
    CHECK(keysOf("itemEntity") == namesIn(keys::itemEntity));
    CHECK(keysOf("FallingSand") == namesIn(keys::fallingEntity));
    CHECK(keysOf("PrimedTnt") == namesIn(keys::tntEntity));
    CHECK(keysOf("Minecart") == namesIn(keys::cartEntity));
    CHECK(keysAt("properties/terrain/properties") == namesIn(keys::terrain));
    CHECK(keysOf("action") == namesIn(keys::action));
    CHECK(keysOf("afterLine") == namesIn(keys::afterLine));
    CHECK(keysOf("actionVariation") == namesIn(keys::actionVariation));
    CHECK(keysOf("search") == namesIn(keys::search));
    CHECK(keysOf("variedCells") == namesIn(keys::variedCells));
    CHECK(keysOf("blockChoice") == namesIn(keys::blockChoice));
    CHECK(keysOf("variedBurnTime") == namesIn(keys::variedBurnTime));
    CHECK(keysOf("branch") == namesIn(keys::branch));
    CHECK(keysOf("place") == namesIn(keys::place));
    CHECK(keysOf("bookmark") == namesIn(keys::bookmark));
    CHECK(keysOf("breakpoint") == namesIn(keys::breakpoint));
    CHECK(keysOf("sync") == namesIn(keys::sync));
    CHECK(keysOf("component") == namesIn(keys::component));
    CHECK(keysOf("property") == namesIn(keys::property));
    CHECK(keysOf("tardis") == namesIn(keys::tardis));
    CHECK(keysOf("player") == namesIn(keys::player));
    CHECK(keysOf("report") == namesIn(keys::report));
    CHECK(keysOf("reportNote") == namesIn(keys::reportNote));
    CHECK(keysOf("reportMark") == namesIn(keys::reportMark));
    CHECK(keysOf("reportSpot") == namesIn(keys::reportSpot));
    CHECK(keysOf("camera") == namesIn(keys::camera));
    for (std::size_t type = 0; type < teTypeNames.size(); ++type) {
        Names expected = namesIn(keys::te);
        for (const TeField& field : fieldsOf(defaultTeData(static_cast<TeType>(type)))) {
            expected.insert(field.name);
        }
        CHECK(keysOf(teTypeNames[type]) == expected);
    }
}

TEST_CASE("The schema and the reader know the same names") {
    CHECK(valuesAt("properties/game") == namesIn(gameVersionNames));
    CHECK(valuesAt("properties/order") == namesIn(tickOrderNames));
    CHECK(valuesAt("properties/drops") == namesIn(dropModeNames));
    CHECK(valuesAt("$defs/phase") == namesIn(phaseNames));
    CHECK(valuesAt("$defs/reportPanel") == namesIn(reportPanelNames));
    CHECK(valuesAt("$defs/reportSide") == namesIn(reportSideNames));
    CHECK(valuesAt("$defs/reportMark/properties/shape") == namesIn(markShapeNames));
    Names deeds = namesIn(actionKindNames);
    deeds.merge(namesIn(syncVerbNames));
    CHECK(valuesAt("$defs/action/properties/do") == deeds);
    CHECK(valuesAt("$defs/breakpoint/properties/step") == namesIn(stepKindNames));
    CHECK(valuesAt("$defs/breakpoint/properties/finding") == namesIn(findingKindNames));
}

TEST_CASE("The lesson's schema and its reader know the same keys and names", "[lesson]") {
    CHECK(keysAt("lesson#properties") == namesIn(keys::lesson));
    CHECK(keysAt("lesson#$defs/stop/properties") == namesIn(keys::stop));
    CHECK(keysAt("lesson#$defs/anchor/properties") == namesIn(keys::anchor));
    CHECK(keysAt("lesson#$defs/highlight/properties") == namesIn(keys::highlight));
    CHECK(keysAt("lesson#$defs/question/properties") == namesIn(keys::question));
    CHECK(valuesAt("lesson#$defs/panel") == namesIn(lessonPanelNames));
    const std::string_view pattern = schemaAt("lesson#$defs/claims/propertyNames/pattern").text();
    CHECK(split(pattern.substr(2, pattern.find(')') - 2), '|') == claimSubjects());
}

} // namespace tickscope
