#pragma once

#include "core/storage/save_scan.h"

namespace tickscope {

/// One thing in which two saves differ, in words for each.
struct SaveDifference {
    enum class Kind : std::uint8_t { Chunk, Block, Te };

    std::string dimension;
    Kind kind = Kind::Block;
    /// Of a chunk, its corner.
    BlockPos pos;
    std::array<std::string, 2> values;
    /// The first save's.
    Cell cell;

    /// "block 1,64,0", "TE at 1,64,0" or "chunk 0,0".
    std::string label() const;
};

inline constexpr std::array<std::string_view, 3> saveDifferenceKindNames{"chunk", "block", "te"};

struct SaveComparison {
    static constexpr std::size_t maxOfOneKind = 100'000;

    /// By dimension, kind and position.
    std::vector<SaveDifference> rows;
    /// By kind, listed or not.
    std::array<std::uint64_t, 3> counts{};

    bool differs() const { return counts != std::array<std::uint64_t, 3>{}; }
    /// "The saves differ in 3 blocks, 1 TE."
    std::string summary() const;
};

/// The chunks, cells and TEs as both store them. A chunk that one lacks or that cannot be read is one difference.
/// Throws InputError if `dimension` names none of the first save's.
SaveComparison compareSaves(const Save& first, const Save& second, const std::optional<std::string>& dimension,
                            const ScanOptions& options = {});

} // namespace tickscope
