#include "core/scenario/scenario_limits.h"

#include "core/blocks/block_text.h"
#include "core/blocks/block_traits.h"
#include "core/game/version_rules.h"
#include "core/storage/terrain.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

void checkHorizontal(char axis, int value) {
    if (value < -maxCoordinate || value > maxCoordinate) {
        throw InputError(
            fmt::format("{} is {}, but the limit is {} either way", axis, value, groupedDigits(maxCoordinate)));
    }
}

/// The block that came with this type of TE, if that was after the first version.
std::optional<BlockId> laterBlockOf(TeType type) {
    switch (type) {
    case TeType::Brewing:
        return BlockId::BrewingStand;
    case TeType::Enchanting:
        return BlockId::EnchantingTable;
    case TeType::EndPortal:
        return BlockId::EndPortal;
    default:
        return std::nullopt;
    }
}

} // namespace

bool makesTes(const BlockEntry& entry, const BlockSet& blocks) {
    return std::holds_alternative<DefaultTe>(entry.te) ? blocks.traits(entry.cell.id()).container
                                                       : std::holds_alternative<TeData>(entry.te);
}

EntryBudget::EntryBudget(const Terrain* terrain) : m_terrain(terrain) {
    if (terrain != nullptr) {
        for (const auto& [pos, chunk] : terrain->chunks) {
            m_tes += std::ssize(chunk.tes);
        }
    }
}

void EntryBudget::spendOn(const BlockEntry& entry, const BlockSet& blocks) {
    m_cells += entry.box.volume();
    if (m_cells > maxCellsFilled) {
        throw InputError(fmt::format("that makes {} cells filled, but the limit is {} (64 million)",
                                     groupedDigits(m_cells), groupedDigits(maxCellsFilled)));
    }
    m_tes += makesTes(entry, blocks) ? entry.box.volume() : 0;
    checkTeCount(m_tes);
    if (m_terrain != nullptr && m_terrain->extent) {
        forEachChunkIn(entry.box, [this](ChunkPos pos) {
            if (!m_terrain->isLoaded(pos)) {
                throw InputError(fmt::format(
                    "chunk {},{} is not among the loaded chunks of the save, so it can hold no block", pos.x, pos.z));
            }
        });
    }
}

void checkEntity(const SavedEntity& entity) {
    for (const auto& [axis, value] : {std::pair{'x', entity.pos.x}, {'y', entity.pos.y}, {'z', entity.pos.z}}) {
        if (std::isnan(value) || std::abs(value) > maxCoordinate + 1) {
            throw InputError(
                fmt::format("{} is {}, but the limit is {} either way", axis, value, groupedDigits(maxCoordinate)));
        }
    }
}

void checkPosition(BlockPos pos, GameVersion version) {
    checkHorizontal('x', pos.x);
    checkHorizontal('z', pos.z);
    const int height = rulesOf(version).height;
    if (pos.y < 0 || pos.y >= height) {
        throw InputError(fmt::format("y is {}, but the height limit of {} is {}, so y goes from 0 to {}", pos.y,
                                     nameOf(version), height, height - 1));
    }
}

void checkBlock(Cell cell, const BlockSet& blocks) {
    if (!blocks.traits(cell.id()).exists) {
        // The parser words the refusal.
        parseBlock(toString(cell), blocks);
    }
}

void checkTe(const TeData& te, const BlockSet& blocks) {
    if (const auto* piston = std::get_if<PistonData>(&te)) {
        checkBlock(piston->carried, blocks);
    }
    if (const std::optional<BlockId> block = laterBlockOf(typeOf(te))) {
        const auto has = [&](GameVersion candidate) { return BlockTraitTable::of(candidate)[*block].exists; };
        if (!blocks.traits(*block).exists) {
            throw InputError(fmt::format("{} has no {} TE ({}); it first appears in {}", blocks.name(),
                                         labelOf(typeOf(te)), nameOf(typeOf(te)),
                                         nameOf(*std::ranges::find_if(allGameVersions, has))));
        }
    }
}

void checkEntry(const BlockEntry& entry, const BlockSet& blocks) {
    checkPosition(entry.box.min, *blocks.version());
    checkPosition(entry.box.max, *blocks.version());
    checkBlock(entry.cell, blocks);
    if (const auto* te = std::get_if<TeData>(&entry.te)) {
        checkTe(*te, blocks);
    }
}

void checkAction(const Action& action, const BlockSet& blocks) {
    checkPosition(action.pos, *blocks.version());
    checkBlock(action.block, blocks);
    if (action.kind == ActionKind::Place) {
        checkHeldItem(action.hand.item.id, *blocks.version());
    }
    if (action.te) {
        checkTe(*action.te, blocks);
    }
    if (action.entity) {
        checkEntity(*action.entity);
    }
}

} // namespace tickscope
