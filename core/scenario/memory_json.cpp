#include "core/scenario/memory_json.h"

#include "core/scenario/entity_json.h"
#include "core/scenario/json_reading.h"
#include "core/scenario/json_writing.h"
#include "core/scenario/scenario_keys.h"
#include "core/scenario/te_json.h"
#include "core/scenario/unsaved_values.h"

namespace tickscope {
namespace {

using Names = std::vector<std::string_view>;

template <typename Thing>
Names unsavedNamesOf(std::initializer_list<Thing> samples) {
    Names names;
    for (Thing thing : samples) {
        forEachUnsaved(thing, [&](std::string_view name, auto, double, double) { names.push_back(name); });
    }
    return names;
}

Unsaved readUnsaved(const JsonObject& owner, const Names& names) {
    Unsaved unsaved;
    if (const std::optional<JsonValue> values = owner.find("unsaved")) {
        values->forEachMember([&](std::string_view key, JsonValue value) {
            const std::size_t index = values->blamedFor([&] { return indexOfName("key", key, names); });
            unsaved[std::string(names[index])] = value.number(-largestUnsaved, largestUnsaved);
        });
    }
    return unsaved;
}

Vec3 readPoint(JsonValue value, double limit) {
    const auto [x, y, z] = readTriple(value, [limit](JsonValue number) { return number.number(-limit, limit); });
    return {x, y, z};
}

BlockId readAnyId(JsonValue value) {
    return static_cast<BlockId>(value.integer(0, blockIdCount - 1));
}

RememberedChunk readRememberedChunk(JsonValue value, const BlockSet& blocks) {
    static const Names names = unsavedNamesOf({ChunkHeader{}});
    const JsonObject object{value, keys::rememberedChunk};
    const auto readSavedTick = [](JsonValue each) {
        const JsonObject tick{each, keys::blockTick};
        return SavedChunk::Tick{readAnyPos(tick["pos"]), readAnyId(tick["block"]),
                                tick["delay"].integer(-maxTicks, maxTicks)};
    };
    return {ChunkPos::containing(readAnyPos(object["pos"])), readUnsaved(object, names),
            readList(object, "block_ticks", readSavedTick),
            readList(object, "entities", [&](JsonValue entity) { return readEntity(entity, blocks); })};
}

RememberedTe readRememberedTe(JsonValue value, const BlockSet& blocks) {
    static const Names names =
        unsavedNamesOf<TeInMemory>({{PistonData{}}, {ChestData{}}, {NoteData{}}, {BrewingData{}}});
    const JsonObject object{value, keys::rememberedTe};
    RememberedTe te{readPos(object["pos"], allGameVersions.back()),
                    static_cast<std::uint32_t>(object["number"].integer(1, std::numeric_limits<int>::max())),
                    {},
                    readUnsaved(object, names)};
    readOptional(object, "te", te.own, [&](JsonValue own) { return readTe(own, blocks); });
    return te;
}

RememberedEntity readRememberedEntity(JsonValue value) {
    static const Names names = unsavedNamesOf(
        {entityFrom({.data = ItemData{}}), entityFrom({.data = FallingData{}}), entityFrom({.data = CartData{}})});
    const JsonObject object{value, keys::rememberedEntity};
    return {readPoint(object["pos"], largestUnsaved), readUnsaved(object, names)};
}

std::string pointJson(const Vec3& point) {
    return fmt::format("[{}, {}, {}]", realJson(point.x), realJson(point.y), realJson(point.z));
}

ObjectText& addUnsaved(ObjectText& owner, const Unsaved& unsaved) {
    ObjectText values;
    for (const auto& [name, value] : unsaved) {
        values.add(name, realJson(value));
    }
    return owner.addIf(!unsaved.empty(), "unsaved", values.json());
}

std::string rememberedChunkJson(const RememberedChunk& chunk) {
    const auto tickJson = [](const SavedChunk::Tick& tick) {
        return ObjectText{}
            .add("pos", posJson(tick.pos))
            .add("block", numberOf(tick.block))
            .add("delay", tick.delay)
            .json();
    };
    return addUnsaved(ObjectText{}.add("pos", posJson(chunk.pos.corner())), chunk.unsaved)
        .addIf(!chunk.ticks.empty(), "block_ticks", listJson(chunk.ticks, tickJson, "      "))
        .addIf(!chunk.entities.empty(), "entities", listJson(chunk.entities, entityJson, "      "))
        .json();
}

std::string rememberedTeJson(const RememberedTe& te) {
    ObjectText object;
    object.add("number", te.number)
        .add("pos", posJson(te.pos))
        .addIf(te.own.has_value(), "te", te.own ? teJson(*te.own) : "");
    return addUnsaved(object, te.unsaved).json();
}

} // namespace

GameMemory readMemory(JsonValue value, const BlockSet& blocks) {
    static const Names names = unsavedNamesOf({Registers{}});
    const JsonObject object{value, keys::memory};
    const auto readTorch = [](JsonValue each) {
        const JsonObject torch{each, keys::rememberedTorch};
        return std::pair{readAnyPos(torch["pos"]), torch["ago"].integer(0, 10 * maxTicks)};
    };
    const auto readSharedBox = [](JsonValue each) {
        // A moving block's reaches into the next cell.
        constexpr double farthest = 1024;
        const JsonObject box{each, keys::sharedBox};
        return std::pair{readAnyId(box["block"]),
                         Aabb{readPoint(box["from"], farthest), readPoint(box["to"], farthest)}};
    };
    return {readUnsaved(object, names),
            readList(object, "torches", readTorch),
            readList(object, "boxes", readSharedBox),
            readList(object, "chunks", [&](JsonValue chunk) { return readRememberedChunk(chunk, blocks); }),
            readList(object, "tes", [&](JsonValue te) { return readRememberedTe(te, blocks); }),
            readList(object, "entities", readRememberedEntity)};
}

std::string memoryJson(const GameMemory& memory) {
    ObjectText object{",\n    "};
    const auto addList = [&](std::string_view key, const auto& list, const auto& write) {
        object.addIf(!list.empty(), key, listJson(list, write, "    "));
    };
    addUnsaved(object, memory.game);
    addList("torches", memory.torches, [](const auto& torch) {
        return ObjectText{}.add("pos", posJson(torch.first)).add("ago", torch.second).json();
    });
    addList("boxes", memory.sharedBoxes, [](const auto& shared) {
        const auto& [block, box] = shared;
        return ObjectText{}
            .add("block", numberOf(block))
            .add("from", pointJson(box.min))
            .add("to", pointJson(box.max))
            .json();
    });
    addList("chunks", memory.chunks, rememberedChunkJson);
    addList("tes", memory.tes, rememberedTeJson);
    addList("entities", memory.entities, [](const RememberedEntity& entity) {
        return addUnsaved(ObjectText{}.add("pos", pointJson(entity.pos)), entity.unsaved).json();
    });
    return "{\n    " + object.members() + "\n  }";
}

} // namespace tickscope
