#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/position.h"

#include <array>
#include <string>
#include <vector>

namespace tickscope {

/// The gravest first; see docs/mending.md.
enum class SaveFindingKind : std::uint8_t {
    ChunkLost,
    DamagedChunk,
    MisplacedChunk,
    Crash,
    WrongType,
    NoContainer,
    Duplicate,
    MissingTe,
    BrokenPiston,
    InvalidMeta,
    /// No fault: the game drops or moves something and goes on, or would without the world's mods.
    Note
};

inline constexpr auto saveFindingKindNames = std::to_array<std::string_view>(
    {"chunk-lost", "damaged-chunk", "misplaced-chunk", "crash", "wrong-type", "no-container", "duplicate", "missing-te",
     "broken-piston", "invalid-meta", "note"});

constexpr std::string_view nameOf(SaveFindingKind kind) {
    return saveFindingKindNames[static_cast<std::size_t>(kind)];
}

/// Something that is wrong in a save as it is stored.
struct SaveFinding {
    static constexpr std::size_t maxFurtherPositions = 99;

    SaveFindingKind kind = SaveFindingKind::Note;
    /// Of a whole chunk, its corner.
    BlockPos pos;
    /// A sentence on what is wrong, and one on what the game will do.
    std::string problem;
    std::string_view symptom;
    /// What the server prints, if anything.
    std::string line;
    /// For an exception: a stack trace has a class that starts with one of these words.
    std::string_view throwers;
    /// Those that have the same one are listed once. Without one, only those with the same `problem` are.
    std::string group;
    /// The world's mods would know the id that the plain game trips over.
    bool isExcusedByMods = false;
    /// It is about a TE that may be a mod's, which a repair of a modded world must not touch.
    bool isModsOwn = false;

    /// The chunk that holds it, which for a TE need not be the one that it lies in.
    ChunkPos chunk;
    Cell cell;
    std::uint64_t count = 1;
    /// The first few of the others that it stands for.
    std::vector<BlockPos> alsoAt;
    /// In a repair, a sentence on how it is mended. Empty if it is left as it is.
    std::string repair;

    /// The same in each run over the same dimension.
    const std::string& key() const { return group.empty() ? problem : group; }
    bool isNote() const { return kind == SaveFindingKind::Note; }
    bool isAboutWholeChunk() const {
        return kind == SaveFindingKind::DamagedChunk || kind == SaveFindingKind::MisplacedChunk;
    }
    /// All of it in words, but for the repair.
    std::string message() const;
};

/// Keeps the first so many findings of each kind, with identical ones as one.
class SaveFindingList {
public:
    static constexpr std::size_t maxOfOneKind = 100'000;

    void add(SaveFinding finding);
    /// By kind, and then by position.
    std::vector<SaveFinding> take();
    std::size_t leftOut() const { return m_leftOut; }

private:
    void condense(std::vector<SaveFinding>& findings);

    std::array<std::vector<SaveFinding>, saveFindingKindNames.size()> m_byKind;
    std::array<std::size_t, saveFindingKindNames.size()> m_condensed{};
    std::size_t m_leftOut = 0;
};

} // namespace tickscope
