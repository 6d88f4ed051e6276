#pragma once

#include "core/storage/save_scan.h"

namespace tickscope {

/// A block, a TE or an entity of a save.
struct StoredThing {
    enum class Kind : std::uint8_t { Block, Te, Entity };

    BlockPos pos;
    Kind kind = Kind::Block;
    /// The block that it is or lies in.
    Cell cell;
    /// As it is saved. A block has none.
    std::string id;
    /// What it says and holds, in words.
    std::string contents;

    friend auto operator<=>(const StoredThing& a, const StoredThing& b) {
        return std::tie(a.pos, a.kind, a.id, a.contents) <=> std::tie(b.pos, b.kind, b.id, b.contents);
    }
    friend bool operator==(const StoredThing&, const StoredThing&) = default;
};

inline constexpr std::array<std::string_view, 3> storedThingKindNames{"block", "te", "entity"};

/// A chunk's TEs or its entities.
std::vector<StoredThing> thingsOf(const ChunkView& chunk, StoredThing::Kind kind);

/// Such as `12 coal, 1 saddle`, or a sign's lines.
std::string contentsText(nbt::Value thing);

/// How many wires, torches, repeaters, levers, buttons, pistons and lamps it has.
std::size_t redstonePartsIn(const ChunkView& chunk);

struct SaveMatches {
    static constexpr std::size_t maxMatches = 100'000;

    /// The first by position.
    std::vector<StoredThing> matches;
    std::uint64_t leftOut = 0;
    ScanReport scan;
};

/// Finds what has every word of the query in its name or contents, in any letter case; or a block such as "35:14".
/// A container that has a TE is listed once, as that. Throws InputError for a query with no word.
SaveMatches findInSave(const Save& save, const Dimension& dimension, SaveVersion version, std::string_view query,
                       const ScanOptions& options = {});

} // namespace tickscope
