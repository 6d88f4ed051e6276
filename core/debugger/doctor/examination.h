#pragma once

#include "core/debugger/doctor/save_finding.h"
#include "core/nbt/amendable.h"
#include "core/storage/save.h"
#include "core/storage/saved_tags.h"

// The same code finds a chunk's faults and mends them, so that a check and a repair cannot disagree.
namespace tickscope {

/// What the chunks of one dimension are judged by.
struct Patient {
    Patient(const Save& save, const Dimension& dimension, SaveVersion version);

    const Save& save;
    const Dimension& dimension;
    SaveVersion version;
    SaveBlocks blocks;
    const SavedTags& tags;
    /// By Cell::bits: whether such a cell needs a closer look.
    std::vector<std::uint8_t> suspects;
    /// No cell with a lower id and no metadata does.
    std::uint8_t firstSuspectId = 255;

    /// Only the loaders of the versions that Tickscope runs are known, and none loads a schematic.
    bool hasKnownLoader() const { return !version.isLater() && dimension.format != SaveFormat::Schematic; }
    bool hasInvalidMeta(Cell cell) const;
};

/// One look at one chunk.
class Examination {
public:
    /// Whether a finding is to be mended.
    using Consent = std::function<bool(const SaveFinding&)>;

    Examination(const Patient& patient, ChunkPos chunk, Consent consent = {})
        : patient(patient), chunk(chunk), m_consent(std::move(consent)) {}

    /// For what cannot be mended.
    void report(SaveFinding finding);
    /// If it is to be mended, `mend` does that and says how, or gives an empty text if it cannot.
    /// Returns whether it was mended.
    bool report(SaveFinding finding, const std::function<std::string()>& mend);
    /// From now on it only reports.
    void withholdConsent() { m_consent = nullptr; }

    /// "Chunk 3,-2"
    std::string chunkName() const;

    const Patient& patient;
    ChunkPos chunk;
    std::vector<SaveFinding> findings;
    /// It has a block that the world's own version lacks.
    bool hasModBlock = false;

private:
    Consent m_consent;
};

inline constexpr std::string_view madeAnew =
    "The game makes the whole chunk anew, so all that was built or stored in it is lost.";

/// Goes through a chunk as the game's loader does, but for placing its TEs. Gives the NBT if it mended anything.
std::optional<std::string> examineLoading(Examination& exam, const ChunkReading& reading);

// Parts of that, for each element of a chunk's lists. `storedChunk` is where the chunk says that it is.
void examineTeTags(Examination& exam, nbt::Amendable& te, ChunkPos storedChunk);
void examineEntityTags(Examination& exam, nbt::Amendable& entity, ChunkPos storedChunk);

/// Judges the TEs against the blocks, and the blocks themselves. Gives the Level if it mended anything.
std::optional<nbt::Compound> examineContents(Examination& exam, const ChunkView& chunk);

} // namespace tickscope
