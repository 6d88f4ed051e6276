#pragma once

#include "core/game/finding_kind.h"
#include "core/storage/save_scan.h"

#include <mutex>

namespace tickscope {

/// Something that is wrong in a save as it is stored.
struct SaveFinding {
    BlockPos pos;
    FindingKind kind = FindingKind::MissingTe;
    /// Air for a TE outside its chunk.
    Cell cell;
    /// The saved id of the TE at fault, if one is.
    std::string te;
    /// The chunk that holds it, which for a TE need not be the one that it lies in.
    ChunkPos chunk;

    bool liesOutsideChunk() const { return ChunkPos::containing(pos) != chunk || pos.y < 0 || pos.y > 255; }
    friend bool operator==(const SaveFinding&, const SaveFinding&) = default;
};

/// Judges the chunks of one dimension by the blocks of one version. A mod's block is never at fault, nor a TE over it.
class SaveChecker {
public:
    static constexpr std::size_t maxOfOneKind = 100'000;

    /// The save must outlive it.
    SaveChecker(const Save& save, const Dimension& dimension, SaveVersion version);

    /// Any number of threads may call this at once.
    void check(const ChunkView& chunk);

    /// By position. Of each kind, the first so many.
    std::vector<SaveFinding> takeFindings();
    std::size_t leftOut() const { return m_leftOut; }

private:
    class ChunkCheck;

    void keepFirst(std::vector<SaveFinding>& findings);

    const Save& m_save;
    const Dimension& m_dimension;
    SaveBlocks m_blocks;
    /// By Cell::bits: whether such a cell needs a closer look.
    std::vector<std::uint8_t> m_suspect;
    /// No cell with a lower id and no metadata does.
    std::uint8_t m_firstSuspectId = 255;
    std::mutex m_mutex;
    std::map<FindingKind, std::vector<SaveFinding>> m_findings;
    std::size_t m_leftOut = 0;
};

struct SaveFindingText {
    std::string problem;
    std::string symptom;
};

SaveFindingText describeSaveFinding(const SaveFinding& finding, SaveVersion version);

} // namespace tickscope
