#include "core/storage/save_version.h"

#include "core/blocks/block_type.h"

#include <fmt/core.h>

#include <algorithm>

namespace tickscope {
namespace {

using enum GameVersion;
using enum LaterGame;

struct Sign {
    std::string_view tag;
    SaveVersion first;
};

constexpr auto levelSigns = std::to_array<Sign>({{"GameType", {Beta181}},
                                                 {"hardcore", {Release100}},
                                                 {"generatorName", {Release11}},
                                                 {"generatorVersion", {Release125}},
                                                 {"allowCommands", SaveVersion::of(Release13)},
                                                 {"GameRules", SaveVersion::of(Release15)},
                                                 {"BorderSize", SaveVersion::of(Release18)}});
constexpr auto chunkSigns = std::to_array<Sign>({{"TileTicks", {Release100}},
                                                 {"Sections", {Release125}},
                                                 {"InhabitedTime", SaveVersion::of(Release16)},
                                                 {"LightPopulated", SaveVersion::of(Release17)},
                                                 {"V", SaveVersion::of(Release17)}});

SaveVersion latestSignIn(nbt::Value compound, std::span<const Sign> signs) {
    SaveVersion version;
    compound.forEachMember([&](std::string_view name, nbt::Value) {
        if (const auto sign = std::ranges::find(signs, name, &Sign::tag); sign != signs.end()) {
            version = std::max(version, sign->first);
        }
    });
    return version;
}

/// Of a block of 1.8.
LaterGame firstGameWith(int id) {
    if (id <= numberOf(BlockId::LitLamp)) {
        return None;
    }
    if (id >= 176 || (id >= 165 && id <= 169)) {
        return Release18;
    }
    if (id == 159 || (id >= 170 && id <= 173)) {
        return Release16;
    }
    return id <= 136 ? Release13 : id <= 158 ? Release15 : Release17;
}

} // namespace

UnsupportedFormat::UnsupportedFormat(std::string_view format)
    : InputError(fmt::format("this is {}, which is not supported; Tickscope reads McRegion and Anvil saves up to "
                             "Minecraft 1.8, and MCEdit .schematic files",
                             format)) {}

void refuseDataVersion(nbt::Value dataVersion) {
    constexpr int flattening = 1451;
    if (const int number = dataVersion.integer(); dataVersion.exists()) {
        throw UnsupportedFormat(
            fmt::format("Anvil of Minecraft {} (DataVersion {})",
                        number >= flattening ? "1.13 or later, after the flattening" : "1.9 to 1.12", number));
    }
}

SaveVersion versionOfLevel(nbt::Value data) {
    return latestSignIn(data, levelSigns);
}

SaveVersion versionOfChunk(nbt::Value level) {
    return latestSignIn(level, chunkSigns);
}

bool SaveBlocks::exists(BlockId block) const {
    return m_set.traits(block).exists && !isLinkedBlock(block) && firstGameWith(numberOf(block)) <= m_later;
}

std::optional<std::string_view> SaveBlocks::teOf(BlockId block) const {
    // The flower pot is older than its TE.
    constexpr BlockId flowerPot{140};
    const bool hasTe = exists(block) && m_set.traits(block).container && (block != flowerPot || m_later >= Release17);
    return hasTe ? std::optional(m_set.teId(block)) : std::nullopt;
}

bool SaveBlocks::hasInvalidMeta(Cell cell) const {
    return exists(cell.id()) && !cell.isAir() && cell.id() != BlockId::MovingBlock && !m_set.isEverGiven(cell);
}

std::optional<BlockId> SaveBlocks::named(std::string_view name) {
    const BlockType* type = BlockSet::release18().find(name.substr(name.find(':') + 1));
    return type != nullptr ? std::optional(type->id()) : std::nullopt;
}

} // namespace tickscope
