#include "core/blocks/block_text.h"
#include "core/blocks/block_traits.h"
#include "core/scenario/custom_block_json.h"
#include "core/scenario/entity_json.h"
#include "core/scenario/hand_json.h"
#include "core/scenario/json_writing.h"
#include "core/scenario/memory_json.h"
#include "core/scenario/report/report_json.h"
#include "core/scenario/save_link.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/scenario_json.h"
#include "core/scenario/scenario_keys.h"
#include "core/scenario/search_json.h"
#include "core/scenario/sync_json.h"
#include "core/scenario/te_json.h"
#include "core/scenario/terrain_json.h"

#include <fmt/core.h>

#include <map>

namespace tickscope {
namespace {

/// A file may be run under any version, so properties are named only if they make this cell in all that have the block.
std::string portableBlockText(Cell cell) {
    std::string numbered = fmt::format("{}:{}", blockName(cell.id()), cell.meta());
    std::string text;
    try {
        for (const GameVersion version : allGameVersions) {
            if (BlockTraitTable::of(version)[cell.id()].exists) {
                text = text.empty() ? blockText(cell, version) : text;
                if (parseBlock(text, version) != cell) {
                    return numbered;
                }
            }
        }
    } catch (const InputError&) {
        return numbered;
    }
    return text.empty() ? numbered : text;
}

/// Writes all that holds blocks, working each block's name out once.
class BlockWriter {
public:
    explicit BlockWriter(BlockSet blocks) : m_blocks(std::move(blocks)) {}

    std::string entriesJson(const std::vector<BlockEntry>& entries) {
        return listJson(entries, [this](const BlockEntry& entry) { return entryJson(entry); });
    }

    std::string actionsJson(const std::vector<TimedAction>& actions, std::string_view indent) {
        const auto write = [this](const TimedAction& timed) { return actionJson(timed); };
        return listJson(actions, write, indent);
    }

    std::string searchJson(const SearchSetup& setup) {
        return searchSetupJson(setup, [this](Cell cell) { return blockJson(cell); });
    }

private:
    const std::string& blockJson(Cell cell) {
        std::string& json = m_blockJson[cell.bits()];
        if (json.empty()) {
            const bool isCustom = m_blocks.custom() != nullptr && m_blocks.custom()->find(cell.id()) != nullptr;
            json = jsonString(isCustom ? blockText(cell, m_blocks) : portableBlockText(cell));
        }
        return json;
    }

    std::string entryJson(const BlockEntry& entry) {
        ObjectText object;
        object.addBox(entry.box).add("block", blockJson(entry.cell));
        if (const auto* te = std::get_if<TeData>(&entry.te)) {
            object.add("te", teJson(*te));
        }
        return object.addIf(std::holds_alternative<NoTe>(entry.te), "te", "null").json();
    }

    std::string actionJson(const TimedAction& timed) {
        ObjectText object;
        object.add("tick", timed.tick).addIf(timed.every != 0, "every", timed.every);
        if (const auto* afterTe = std::get_if<AfterTe>(&timed.moment)) {
            object.add("after_te", afterTe->visited);
        } else if (const auto* afterLine = std::get_if<AfterLine>(&timed.moment)) {
            ObjectText anchor;
            anchor.addText("phase", nameOf(afterLine->phase)).add("line", afterLine->lines);
            anchor.addIf(afterLine->draw != 0, "draw", afterLine->draw);
            object.add("after_line", anchor.addText("text", afterLine->expected).json());
        }
        object.addIf(!timed.vary.empty(), "vary", actionVariationJson(timed.vary));
        const Action& action = timed.action;
        if (action.sync) {
            return addSyncAction(object, action).json();
        }
        object.addText("do", nameOf(action.kind)).addIf(hasPosition(action.kind), "pos", posJson(action.pos));
        const std::string_view argument = keys::argumentOf(action.kind);
        if (argument == "block") {
            object.add(argument, blockJson(action.block));
        } else if (argument == "meta") {
            object.add(argument, action.meta);
        } else if (argument == "te") {
            object.add(argument, action.te ? teJson(*action.te) : "null");
        } else if (argument == "item") {
            object.add(argument, itemJson({action.slot, action.item}));
        } else if (argument == "luck") {
            object.add(argument, realJson(action.luck)).addIf(action.once, "once", "true");
        } else if (argument == "entity" && action.entity) {
            object.add(argument, entityJson(*action.entity));
        } else if (action.kind == ActionKind::Place) {
            addHand(object, action.hand);
        }
        return object.json();
    }

    BlockSet m_blocks;
    std::map<std::uint16_t, std::string> m_blockJson;
};

std::string blockTickJson(const PendingTick& tick) {
    return ObjectText{}
        .addBox({tick.pos, tick.pos})
        .addText("block", blockName(tick.block))
        .add("delay", tick.delay)
        .addIf(tick.table != 0, "table", int{tick.table})
        .json();
}

std::string bookmarkJson(const Bookmark& bookmark) {
    return ObjectText{}
        .add("name", jsonString(bookmark.name))
        .add("at", placeJson(bookmark.place))
        .addIf(bookmark.camera.has_value(), "camera", bookmark.camera ? cameraJson(*bookmark.camera) : "")
        .json();
}

std::string breakpointJson(const Breakpoint& breakpoint) {
    ObjectText object;
    if (breakpoint.box) {
        object.addBox(*breakpoint.box);
    }
    return object.addIf(breakpoint.te != TeId::None, "te", teIdJson(breakpoint.te))
        .addIf(breakpoint.entity != EntityId::None, "entity", numberOf(breakpoint.entity))
        .addText("step", breakpoint.step ? nameOf(*breakpoint.step) : "")
        .addText("finding", breakpoint.finding ? nameOf(*breakpoint.finding) : "")
        .addText("becomes", breakpoint.becomes ? breakpoint.becomes->text : "")
        .addText("field", breakpoint.field)
        .addIf(breakpoint.tick.has_value(), "tick", breakpoint.tick.value_or(0))
        .addIf(!breakpoint.enabled, "enabled", "false")
        .json();
}

std::string mutedJson(const UnmodelledCause& cause) {
    return ObjectText{}.addText("gap", nameOf(cause.gap)).add("id", cause.id).json();
}

std::string clientJson(const ClientSettings& client) {
    return ObjectText{}
        .add("latency", client.latency)
        .addIf(client.writer != ClientSettings{}.writer, "writer", jsonString(nameOf(client.writer)))
        .json();
}

void addTerrain(ObjectText& root, const Scenario& scenario, const std::optional<std::filesystem::path>& folder) {
    if (const std::optional<SaveLink>& link = scenario.save; folder && link && link->terrain == scenario.terrain) {
        root.addText("save", link->folder.lexically_proximate(*folder).generic_string())
            .addIf(link->chunks.has_value(), "chunks", link->chunks ? chunkRangeJson(*link->chunks) : "")
            .addText("fingerprint", terrainFingerprint(*link->terrain));
    } else if (scenario.terrain) {
        root.add("terrain", terrainJson(*scenario.terrain));
    }
}

} // namespace

std::string placeJson(const Place& place) {
    ObjectText object;
    object.add("tick", place.tick);
    if (!place.phase) {
        return object.addIf(place.atEnd, "end", "true").json();
    }
    object.addText("phase", nameOf(*place.phase)).addIf(place.lines != 0, "line", place.lines);
    return object.addIf(place.further != 0, "extra_steps", place.further).json();
}

std::string cameraJson(const SavedCamera& camera) {
    const auto [x, y, z] = camera.target;
    return fmt::format(R"({{"target": [{}, {}, {}], "yaw": {}, "pitch": {}, "distance": {}}})", x, y, z, camera.yaw,
                       camera.pitch, camera.distance);
}

std::string scenarioText(const Scenario& scenario, const std::optional<std::filesystem::path>& folder) {
    const Scenario defaults;
    const GameSettings& settings = scenario.settings;
    const auto customBlocks = settings.customBlocks ? settings.customBlocks->blocks() : std::span<const CustomBlock>{};
    BlockWriter writer{settings.blockSet()};
    const auto branchJson = [&](const Branch& branch) {
        const std::string actions = writer.actionsJson(branch.actions, "    ");
        return ObjectText{}.add("name", jsonString(branch.name)).add("actions", actions).json();
    };

    ObjectText root{",\n  "};
    root.add("format", scenarioFormat)
        .addText("title", scenario.title)
        .addText("description", scenario.description)
        .addText("credit", scenario.credit)
        .addText("game", nameOf(settings.version))
        .addIf(settings.order != defaults.settings.order, "order", jsonString(nameOf(settings.order)))
        .addIf(settings.maxDepth != defaults.settings.maxDepth, "max_depth", settings.maxDepth)
        .addIf(!settings.postponing, "postponing", "false")
        .addIf(settings.java != defaults.settings.java, "java", static_cast<int>(settings.java))
        .addIf(!settings.kicks, "kicks", "false")
        .addIf(settings.luck != defaultLuck, "luck", realJson(settings.luck))
        .addIf(settings.light.has_value(), "light", settings.light.value_or(0))
        .addIf(settings.drops != defaults.settings.drops, "drops",
               jsonString(dropModeNames[static_cast<std::size_t>(settings.drops)]))
        .addIf(settings.client.has_value(), "client", clientJson(settings.client.value_or(ClientSettings{})))
        .add("ticks", scenario.ticks)
        .addIf(!customBlocks.empty(), "block_types", listJson(customBlocks, customBlockJson));
    addTerrain(root, scenario, folder);
    root.addIf(scenario.sync != defaults.sync, "sync", syncJson(scenario.sync))
        .add("blocks", writer.entriesJson(scenario.blocks))
        .addIf(!scenario.blockTicks.empty(), "block_ticks", listJson(scenario.blockTicks, blockTickJson))
        .addIf(!scenario.entities.empty(), "entities", listJson(scenario.entities, entityJson))
        .addIf(scenario.memory != defaults.memory, "memory", memoryJson(scenario.memory))
        .add("actions", writer.actionsJson(scenario.actions, "  "))
        .addIf(scenario.search != defaults.search, "search", writer.searchJson(scenario.search))
        .addIf(scenario.branch != defaults.branch, "branch", jsonString(scenario.branch))
        .addIf(!scenario.otherBranches.empty(), "branches", listJson(scenario.otherBranches, branchJson))
        .addIf(!scenario.bookmarks.empty(), "bookmarks", listJson(scenario.bookmarks, bookmarkJson))
        .addIf(!scenario.breakpoints.empty(), "breakpoints", listJson(scenario.breakpoints, breakpointJson))
        .addIf(!scenario.muted.empty(), "muted", listJson(scenario.muted, mutedJson))
        .addIf(scenario.report != defaults.report, "report", reportSetupJson(*scenario.report));
    if (scenario.area) {
        root.add("area", ObjectText{}.addBox(*scenario.area).json());
    }
    if (scenario.camera) {
        root.add("camera", cameraJson(*scenario.camera));
    }
    if (scenario.cursor) {
        root.add("cursor", placeJson(*scenario.cursor));
    }
    return "{\n  " + root.members() + "\n}\n";
}

} // namespace tickscope
