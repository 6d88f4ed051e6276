#pragma once

#include "core/world/section.h"
#include "core/world/te_table.h"

#include <memory>

namespace tickscope {

class SectionCache;

/// One section as the rules see it, linked to the six around it.
struct SectionView {
    /// All air if it is empty, unloaded or outside the world.
    const Cell* cells = nullptr;
    /// Its part of the chunk TE map, by cell; null until first asked for.
    std::unique_ptr<std::array<TeRef, Section::cellCount>> tes;
    bool isInsideWorld = false;
    bool isChunkLoaded = false;
    /// Both of those, and no alias.
    bool isLive = false;
    /// The game takes another chunk for its own; see VersionRules::confusesFarChunks. It shows that one's cells.
    bool isAlias = false;
    /// The save has its chunk, and the run does not. Nothing links to it, so that each visit is noticed.
    bool isBeyondEdge = false;
    /// The section, while it can be written without a copy or a journal: until SectionCache's epoch moves on.
    Section* owned = nullptr;
    std::uint64_t ownedIn = 0;
    /// By Facing; null until first asked for.
    std::array<SectionView*, 6> neighbours{};
    BlockPos corner;
    /// A hash of the corner.
    std::size_t salt = 0;
    SectionCache* cache = nullptr;

    SectionView& link(Facing facing, std::size_t index);
};

/// A position in a running game, which reads its cell and steps to its neighbours without a search.
/// It holds for as long as the Game lives, whatever is written, loaded or unloaded.
class Site {
public:
    Site(SectionView& section, std::size_t index) : m_section(&section), m_index(index) {}

    operator BlockPos() const { return m_section->corner + Section::offsetAt(m_index); }
    int y() const { return BlockPos(*this).y; }

    /// What the game reads there: air in an unloaded chunk.
    Cell cell() const { return m_section->cells[m_index]; }
    BlockId id() const { return cell().id(); }
    int meta() const { return cell().meta(); }

    bool isInsideWorld() const { return m_section->isInsideWorld; }
    bool isChunkLoaded() const { return m_section->isChunkLoaded; }
    /// Inside the world, loaded, and in a chunk of its own.
    bool isLive() const { return m_section->isLive; }
    bool isAlias() const { return m_section->isAlias; }

    [[gnu::always_inline]] Site operator+(Facing facing) const {
        const std::size_t stride = axisOf(facing) == Axis::X ? 1 : axisOf(facing) == Axis::Z ? 16 : 256;
        const std::size_t field = 15 * stride;
        if ((m_index & field) != (ascends(facing) ? field : 0)) {
            return {*m_section, ascends(facing) ? m_index + stride : m_index - stride};
        }
        SectionView* next = m_section->neighbours[static_cast<std::size_t>(facing)];
        return {next != nullptr ? *next : m_section->link(facing, m_index), m_index ^ field};
    }
    /// For an offset of a few cells.
    Site operator+(BlockPos offset) const;
    [[gnu::always_inline]] Site operator-(Facing facing) const { return *this + opposite(facing); }
    /// Tells apart the cells of a layer, and mostly those of the layers and sections nearby.
    std::size_t hash() const { return m_index + (m_index >> 8) * 83 + m_section->salt; }
    bool operator==(const Site&) const = default;

private:
    friend class SectionCache;

    SectionView* m_section;
    std::size_t m_index;
};

} // namespace tickscope
