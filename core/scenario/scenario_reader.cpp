#include "core/blocks/block_text.h"
#include "core/game/client/client_run.h"
#include "core/scenario/client_scenario.h"
#include "core/scenario/custom_block_json.h"
#include "core/scenario/entity_json.h"
#include "core/scenario/hand_json.h"
#include "core/scenario/json_reading.h"
#include "core/scenario/memory_json.h"
#include "core/scenario/report/report_json.h"
#include "core/scenario/save_link.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/scenario_json.h"
#include "core/scenario/scenario_keys.h"
#include "core/scenario/scenario_limits.h"
#include "core/scenario/search_json.h"
#include "core/scenario/sync_json.h"
#include "core/scenario/te_json.h"
#include "core/scenario/terrain_json.h"
#include "core/storage/terrain.h"
#include "core/world/te_fields.h"

#include <fmt/core.h>
#include <tsl/robin_map.h>

#include <limits>

namespace tickscope {
namespace {

using Kind = JsonDocument::Kind;

constexpr int largestInt = std::numeric_limits<int>::max();
/// Far beyond any view of a world, and small enough to stay finite in a float.
constexpr double largestCameraValue = 1e9;
/// How long a run without `ticks` goes on after its last action: a second of the game.
constexpr int ticksAfterLastAction = 20;

std::uint32_t readCount(JsonValue value) {
    return static_cast<std::uint32_t>(value.integer(0, largestInt));
}

int readTick(JsonValue value) {
    return value.integer(0, maxTicks);
}

double readLuck(JsonValue value) {
    const double luck = value.number(0, 1);
    if (luck == 1) {
        value.fail("the luck must be less than 1; 0.999 gives the highest draws");
    }
    return luck;
}

Phase readPhase(JsonValue value) {
    return static_cast<Phase>(value.oneOf("phase", phaseNames));
}

/// A long file names the same few blocks over and over.
class KnownBlocks {
public:
    Cell read(JsonValue value, const BlockSet& blocks) {
        if (!value.is(Kind::Text)) {
            return readBlock(value, blocks);
        }
        const auto found = m_cells.find(value.text());
        return found != m_cells.end() ? found->second : m_cells[value.text()] = readBlock(value, blocks);
    }

private:
    tsl::robin_map<std::string_view, Cell> m_cells;
};

BlockEntry readBlockEntry(JsonValue value, const BlockSet& blocks, KnownBlocks& known) {
    const JsonObject object{value, keys::blockEntry};
    BlockEntry entry{readRequiredBox(object, [&](JsonValue pos) { return readPos(pos, *blocks.version()); }),
                     known.read(object["block"], blocks)};
    readOptional(object, "te", entry.te,
                 [&](JsonValue te) { return te.is(Kind::Null) ? TeSetup{NoTe{}} : TeSetup{readTe(te, blocks)}; });
    return entry;
}

Action readAction(const JsonObject& object, const BlockSet& blocks, const SyncReader& sync) {
    if (std::optional<Action> action = sync.readAction(object)) {
        return std::move(*action);
    }
    Action action;
    action.kind = static_cast<ActionKind>(object["do"].oneOf("action", actionKindNames));
    if (hasPosition(action.kind)) {
        action.pos = readPos(object["pos"], *blocks.version());
    }
    const std::string_view argument = keys::argumentOf(action.kind);
    for (const std::string_view key :
         {"pos", "block", "meta", "te", "item", "luck", "once", "entity", "face", "from", "yaw", "pitch"}) {
        const bool isUsed =
            key == argument || (key == "pos" && hasPosition(action.kind)) || (key == "once" && argument == "luck") ||
            (action.kind == ActionKind::Place && (key == "item" || key == "from" || key == "yaw" || key == "pitch"));
        if (!isUsed && object.find(key)) {
            object.fail(fmt::format("{} does not use the key \"{}\"", nameOf(action.kind), key));
        }
    }
    if (argument == "block") {
        action.block = readBlock(object[argument], blocks);
    } else if (argument == "meta") {
        action.meta = object[argument].integer(0, 15);
    } else if (argument == "te" && !object[argument].is(Kind::Null)) {
        action.te = readTe(object[argument], blocks);
        sync.checkLink(*action.te, object[argument]);
    } else if (argument == "item") {
        const SlotContents item = readItem(object[argument]);
        action.slot = item.slot;
        action.item = item.stack;
    } else if (argument == "luck") {
        action.luck = readLuck(object[argument]);
        readOptional(object, "once", action.once, readBoolean);
    } else if (argument == "entity") {
        action.entity = readEntity(object[argument], blocks);
    } else if (action.kind == ActionKind::Place) {
        action.hand = readHand(object, *blocks.version());
    }
    return action;
}

AfterLine readAfterLine(JsonValue value) {
    const JsonObject object{value, keys::afterLine};
    const std::size_t phase = object["phase"].oneOf("phase", std::span(phaseNames).first(gamePhaseCount));
    AfterLine anchor{static_cast<Phase>(phase), readCount(object["line"])};
    readOptional(object, "text", anchor.expected, readText);
    readOptional(object, "draw", anchor.draw, readCount);
    return anchor;
}

std::vector<TimedAction> readActions(const JsonObject& owner, const BlockSet& blocks, const SyncReader& sync) {
    return readList(owner, "actions", [&](JsonValue value) {
        const JsonObject object{value, keys::action};
        TimedAction timed{readAction(object, blocks, sync), readTick(object["tick"])};
        readOptional(object, "every", timed.every, readTick);
        if (object.find("after_te") && object.find("after_line")) {
            object.fail(R"(give either "after_te" or "after_line", but not both)");
        }
        readOptional(object, "after_te", timed.moment, [](JsonValue count) { return AfterTe{readCount(count)}; });
        readOptional(object, "after_line", timed.moment, readAfterLine);
        readOptional(object, "vary", timed.vary, readActionVariation);
        return timed;
    });
}

Bookmark readBookmark(JsonValue value) {
    const JsonObject object{value, keys::bookmark};
    Bookmark bookmark{readText(object["name"]), readPlace(object["at"])};
    readOptional(object, "camera", bookmark.camera, readCamera);
    return bookmark;
}

Breakpoint readBreakpoint(JsonValue value, const BlockSet& blocks) {
    const JsonObject object{value, keys::breakpoint};
    // Steps also happen just outside the world, so the version's height does not bind a breakpoint.
    Breakpoint breakpoint{readBox(object, readAnyPos)};
    readOptional(object, "te", breakpoint.te, readTeId);
    readOptional(object, "entity", breakpoint.entity,
                 [](JsonValue entity) { return static_cast<EntityId>(entity.integer(1, largestInt)); });
    readOptional(object, "step", breakpoint.step,
                 [](JsonValue step) { return static_cast<StepKind>(step.oneOf("step kind", stepKindNames)); });
    readOptional(object, "finding", breakpoint.finding,
                 [](JsonValue kind) { return static_cast<FindingKind>(kind.oneOf("finding kind", findingKindNames)); });
    readOptional(object, "becomes", breakpoint.becomes, [&](JsonValue block) {
        return block.blamedFor([&] { return parseBlockPattern(block.text(), blocks); });
    });
    readOptional(object, "field", breakpoint.field,
                 [](JsonValue field) { return teFieldNames()[field.oneOf("field of a TE", teFieldNames())]; });
    readOptional(object, "tick", breakpoint.tick, readTick);
    readOptional(object, "enabled", breakpoint.enabled, readBoolean);
    return breakpoint;
}

UnmodelledCause readMuted(JsonValue value) {
    const JsonObject object{value, keys::muted};
    return {static_cast<Gap>(object["gap"].oneOf("gap", gapNames)),
            static_cast<std::uint16_t>(object["id"].integer(0, std::numeric_limits<std::uint16_t>::max()))};
}

ClientSettings readClient(JsonValue value) {
    const JsonObject object{value, keys::client};
    ClientSettings client;
    readOptional(object, "latency", client.latency, [](JsonValue ticks) { return ticks.integer(0, maxLatency); });
    readOptional(object, "writer", client.writer, [](JsonValue order) {
        return static_cast<WriterOrder>(order.oneOf("writer's order", writerOrderNames));
    });
    return client;
}

GameSettings readSettings(const JsonObject& root, int format, const Scenario& scenario,
                          const ScenarioOverrides& overrides) {
    GameSettings settings;
    settings.version = scenario.save ? scenario.terrain->version.rules : settings.version;
    readOptional(root, "game", settings.version, readGameVersion);
    readOptional(root, "order", settings.order,
                 [](JsonValue order) { return static_cast<TickOrder>(order.oneOf("tick order", tickOrderNames)); });
    readOptional(root, "max_depth", settings.maxDepth,
                 [](JsonValue depth) { return static_cast<std::uint32_t>(depth.integer(1, largestMaxDepth)); });
    readOptional(root, "postponing", settings.postponing, readBoolean);
    readOptional(root, "java", settings.java,
                 [](JsonValue java) { return static_cast<JavaVersion>(java.integer(7, 8)); });
    settings.java = overrides.java.value_or(settings.java);
    settings.kicks = format != 1;
    readOptional(root, "kicks", settings.kicks, readBoolean);
    readOptional(root, "luck", settings.luck, readLuck);
    readOptional(root, "light", settings.light, [](JsonValue light) { return light.integer(0, 15); });
    settings.drops = format == 1 ? DropMode::Counted : DropMode::Entities;
    readOptional(root, "drops", settings.drops,
                 [](JsonValue drops) { return static_cast<DropMode>(drops.oneOf("kind of drops", dropModeNames)); });
    settings.version = overrides.version.value_or(settings.version);
    settings.order = overrides.order.value_or(settings.order);
    if (const std::optional<JsonValue> client = root.find("client")) {
        settings.client = readClient(*client);
        client->blamedFor([&] { checkClient(settings); });
    }
    readOptional(root, "block_types", settings.customBlocks,
                 [&](JsonValue list) { return readCustomBlocks(list, settings.version); });
    return settings;
}

/// Comes before the keys are checked, as a later format may have others.
int readFormat(JsonValue root) {
    const std::optional<JsonValue> value = root.peek("format");
    const int format = value ? value->integer(0, largestInt) : scenarioFormat;
    if (value && (format < 1 || format > scenarioFormat)) {
        value->fail(fmt::format("this Tickscope reads formats 1 to {} only", scenarioFormat));
    }
    return format;
}

int ticksToFinish(const std::vector<TimedAction>& actions) {
    const auto last = std::ranges::max_element(actions, {}, &TimedAction::tick);
    return last == actions.end() ? 0 : std::min(last->tick + ticksAfterLastAction, maxTicks);
}

} // namespace

Place readPlace(JsonValue value) {
    const JsonObject object{value, keys::place};
    Place place{readTick(object["tick"])};
    readOptional(object, "end", place.atEnd, readBoolean);
    readOptional(object, "phase", place.phase, readPhase);
    readOptional(object, "line", place.lines, readCount);
    readOptional(object, "extra_steps", place.further, readCount);
    if (place.phase && place.atEnd) {
        object.fail(R"("end" is the end of the tick, so it cannot go with "phase")");
    }
    if (!place.phase && (place.lines != 0 || place.further != 0)) {
        object.fail(R"(the key "phase" is missing; "line" and "extra_steps" count from its start)");
    }
    return place;
}

SavedCamera readCamera(JsonValue value) {
    const JsonObject object{value, keys::camera};
    const auto real = [](JsonValue number) { return number.number(-largestCameraValue, largestCameraValue); };
    return {readTriple(object["target"], real), real(object["yaw"]), real(object["pitch"]),
            object["distance"].number(0, largestCameraValue)};
}

Scenario parseScenario(std::string_view json, const ScenarioOverrides& overrides) {
    if (json.size() > maxScenarioBytes) {
        throw InputError(fmt::format("the scenario is larger than the limit of {} MiB", maxScenarioBytes / mebibyte));
    }
    if (overrides.ticks && (*overrides.ticks < 0 || *overrides.ticks > maxTicks)) {
        throw InputError(
            fmt::format("cannot run {} ticks; the limit is 0 to {}", *overrides.ticks, groupedDigits(maxTicks)));
    }
    const JsonDocument document{json};
    return scenarioFromJson(document.root(), overrides);
}

Scenario scenarioFromJson(JsonValue json, const ScenarioOverrides& overrides) {
    const int format = readFormat(json);
    const JsonObject root{json, keys::scenario};
    if (!root.find("format")) {
        root.fail(R"(the key "format" is missing; a scenario starts with "format": 2)");
    }
    for (const std::string_view key : keys::sinceFormat2) {
        if (format == 1 && root.find(key)) {
            root[key].fail(R"(format 1 does not have this key; write "format": 2)");
        }
    }

    Scenario scenario;
    readOptional(root, "title", scenario.title, readText);
    readOptional(root, "description", scenario.description, readText);
    readOptional(root, "credit", scenario.credit, readText);
    scenario.save = readSaveLink(root, overrides.folder, overrides.warn);
    scenario.terrain = scenario.save ? scenario.save->terrain : nullptr;
    readOptional(root, "terrain", scenario.terrain, [format](JsonValue value) { return readTerrain(value, format); });
    scenario.settings = readSettings(root, format, scenario, overrides);

    const BlockSet blocks = scenario.settings.blockSet();
    const SyncReader sync(root.find("sync"), scenario.settings.version);
    scenario.sync = sync.setup();
    EntryBudget budget(scenario.terrain.get());
    KnownBlocks known;
    scenario.blocks = readList(root, "blocks", [&](JsonValue value) {
        BlockEntry entry = readBlockEntry(value, blocks, known);
        if (const auto* te = std::get_if<TeData>(&entry.te)) {
            sync.checkLink(*te, value);
        }
        value.blamedFor([&] { budget.spendOn(entry, blocks); });
        return entry;
    });
    scenario.blockTicks = readList(root, "block_ticks", [&](JsonValue value) {
        const JsonObject object{value, keys::blockTick};
        return PendingTick{readPos(object["pos"], scenario.settings.version), readBlock(object["block"], blocks).id(),
                           object["delay"].integer(-maxTicks, maxTicks), integerOrZero<std::uint8_t>(object, "table")};
    });
    if (const std::optional<JsonValue> entities = root.find("entities")) {
        const auto count = static_cast<std::int64_t>(entities->elementCount());
        entities->blamedFor([count] { checkEntityCount(count); });
    }
    scenario.entities = readList(root, "entities", [&](JsonValue value) { return readEntity(value, blocks); });
    readOptional(root, "memory", scenario.memory, [&](JsonValue value) { return readMemory(value, blocks); });
    scenario.actions = readActions(root, blocks, sync);
    scenario.ticks = ticksToFinish(scenario.actions);
    readOptional(root, "ticks", scenario.ticks, readTick);
    scenario.ticks = overrides.ticks.value_or(scenario.ticks);

    readOptional(root, "area", scenario.area,
                 [](JsonValue area) { return readRequiredBox({area, keys::area}, readAnyPos); });
    readOptional(root, "branch", scenario.branch, readText);
    scenario.otherBranches = readList(root, "branches", [&](JsonValue value) {
        const JsonObject object{value, keys::branch};
        return Branch{readText(object["name"]), readActions(object, blocks, sync)};
    });
    scenario.bookmarks = readList(root, "bookmarks", readBookmark);
    scenario.breakpoints =
        readList(root, "breakpoints", [&](JsonValue value) { return readBreakpoint(value, blocks); });
    scenario.muted = readList(root, "muted", readMuted);
    readOptional(root, "camera", scenario.camera, readCamera);
    readOptional(root, "cursor", scenario.cursor, readPlace);
    readOptional(root, "search", scenario.search, [&](JsonValue value) { return readSearchSetup(value, blocks); });
    readOptional(root, "report", scenario.report, [](JsonValue value) { return KeptReport(readReportSetup(value)); });
    if (scenario.settings.client && !root.find("ticks") && !overrides.ticks) {
        scenario.ticks = tickAtWhichClientRests(scenario, overrides.monitor);
    }
    return scenario;
}

} // namespace tickscope
