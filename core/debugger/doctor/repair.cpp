#include "core/debugger/doctor/repair.h"

#include "core/support/counted.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

/// One fix can bring another fault to light: a chunk that can be read again, or items that have moved.
constexpr int mostRounds = 4;

struct MendedChunk {
    /// Empty if nothing has changed.
    std::optional<std::string> nbt;
    std::vector<SaveFinding> findings;
    bool isReadable = false;
};

/// Returns the chunk's new NBT, if it changed anything.
std::optional<std::string> mendOnce(Examination& exam, const ChunkReading& reading) {
    if (std::optional<std::string> nbt = examineLoading(exam, reading)) {
        return nbt;
    }
    const std::optional<nbt::Compound> level = reading.view ? examineContents(exam, *reading.view) : std::nullopt;
    return level ? std::optional(nbt::Writer().value("Level", level->view()).rest(reading.root).file()) : std::nullopt;
}

MendedChunk mendChunk(const Patient& patient, const ChunkReading& stored, const Examination::Consent& consent) {
    MendedChunk mended;
    for (int round = 0;; ++round) {
        const ChunkReading reading = mended.nbt ? ChunkReading::of(*mended.nbt, stored.pos) : stored;
        Examination exam(patient, stored.pos, round < mostRounds ? consent : nullptr);
        std::optional<std::string> nbt = mendOnce(exam, reading);
        // What is left is found again in each round.
        std::ranges::copy_if(exam.findings, std::back_inserter(mended.findings),
                             [&](const SaveFinding& finding) { return !nbt || !finding.repair.empty(); });
        if (!nbt) {
            mended.isReadable = reading.view.has_value();
            return mended;
        }
        mended.nbt = std::move(nbt);
    }
}

} // namespace

class Repair::RegionRepair {
public:
    RegionRepair(const Repair& repair, std::size_t dimension, const Choice& choice)
        : m_ward(repair.m_wards[dimension]), m_reader(repair.m_save.makeReader(m_ward.patient.dimension)),
          m_backup(m_ward.backup != nullptr ? repair.m_backup->makeReader(*m_ward.backup) : nullptr),
          m_consent([this, dimension, &choice](const SaveFinding& finding) {
              return !(m_ward.diagnosis.hasMods && (finding.isExcusedByMods || finding.isModsOwn)) &&
                     (!choice || choice(dimension, finding));
          }) {}

    std::vector<SaveFinding> findings;

    std::optional<std::map<ChunkPos, std::string>> run(RegionPos region) {
        for (int slot = 0; slot < RegionFile::slotCount; ++slot) {
            const ChunkPos pos = region.chunkAt(slot);
            if (const std::optional<ChunkReading> reading =
                    m_ward.diagnosis.faultyChunks.contains(pos) ? m_reader->take(pos) : std::nullopt) {
                mend(*reading);
            }
        }
        const std::optional<RegionFlaw> flaw = m_reader->flawOf(region);
        const bool isFileMended = flaw && mendFile(region, *flaw);
        return isFileMended || !m_chunks.empty() ? std::optional(std::move(m_chunks)) : std::nullopt;
    }

private:
    void mend(const ChunkReading& reading) {
        MendedChunk mended = mendChunk(m_ward.patient, reading, m_consent);
        // Filling a hole in its arrays keeps less than a backup does.
        const bool isUnreadable = !reading.view && reading.stage != ChunkReading::Stage::TooNew;
        const bool isCopy = isCopyOfOther(reading);
        if ((isUnreadable || isCopy) && m_backup) {
            Examination exam(m_ward.patient, reading.pos);
            examineLoading(exam, reading);
            if (std::ranges::all_of(exam.findings, m_consent) && takeFromBackup(reading.pos)) {
                for (SaveFinding& finding : exam.findings) {
                    finding.repair = "Takes the whole chunk from the backup.";
                    findings.push_back(std::move(finding));
                }
                return;
            }
        }
        for (SaveFinding& finding : mended.findings) {
            if (isCopy && finding.kind == SaveFindingKind::MisplacedChunk && !finding.repair.empty()) {
                finding.repair += " It is a copy of that other chunk; only a backup has what was really here.";
            }
        }
        if (mended.nbt && mended.isReadable) {
            m_chunks[reading.pos] = std::move(*mended.nbt);
        } else {
            std::ranges::for_each(mended.findings, [](SaveFinding& finding) { finding.repair.clear(); });
        }
        std::ranges::move(mended.findings, std::back_inserter(findings));
    }

    /// As when two entries of a region's table point at the same sectors.
    bool isCopyOfOther(const ChunkReading& reading) const {
        if (!reading.view || reading.view->storedPos() == reading.pos) {
            return false;
        }
        const std::unique_ptr<ChunkReader> reader = m_ward.patient.save.makeReader(m_ward.patient.dimension);
        const std::optional<ChunkReading> other = reader->take(reading.view->storedPos());
        return other && other->root.payload() == reading.root.payload();
    }

    bool takeFromBackup(ChunkPos pos) {
        const std::optional<ChunkReading> reading = m_backup ? m_backup->take(pos) : std::nullopt;
        if (!reading || !reading->view || reading->view->storedPos() != pos) {
            return false;
        }
        MendedChunk mended = mendChunk(m_ward.patient, *reading, m_consent);
        m_chunks[pos] = mended.nbt.value_or(nbt::Writer().rest(reading->root).file());
        std::ranges::move(mended.findings, std::back_inserter(findings));
        return true;
    }

    bool mendFile(RegionPos region, const RegionFlaw& flaw) {
        SaveFinding finding = findingOnRegion(m_ward.patient.dimension, region, flaw);
        const bool isWanted = flaw.size && m_consent(finding);
        int taken = 0;
        for (int slot = 0; isWanted && flaw.size < RegionFile::sectorBytes && slot < RegionFile::slotCount; ++slot) {
            taken += !m_reader->has(region.chunkAt(slot)) && takeFromBackup(region.chunkAt(slot)) ? 1 : 0;
        }
        if (taken != 0) {
            finding.repair = fmt::format("Takes {} that its table has lost from the backup.", counted(taken, "chunk"));
        } else if (flaw.size && (!m_chunks.empty() || (isWanted && flaw.size >= RegionFile::sectorBytes))) {
            finding.repair = "Pads the file to whole sectors.";
        }
        findings.push_back(finding);
        return !finding.repair.empty();
    }

    const Ward& m_ward;
    std::unique_ptr<ChunkReader> m_reader;
    std::unique_ptr<ChunkReader> m_backup;
    Examination::Consent m_consent;
    std::map<ChunkPos, std::string> m_chunks;
};

Repair::Repair(const Save& save, const Save* backup, std::optional<GameVersion> version, const Monitor& monitor)
    : m_save(save), m_backup(backup) {
    if (backup != nullptr &&
        (backup->bounds || (backup->tellsVersion && save.tellsVersion && backup->seed != save.seed))) {
        throw InputError(backup->path.string() + ": it is no backup of this world: " +
                         (backup->bounds ? "it is a schematic" : "it has another seed"));
    }
    if (backup != nullptr && hasColumns(backup->format()) != hasColumns(save.format())) {
        throw InputError(
            fmt::format("{}: it is in the {} format, and the world in {}; let the game convert a copy of it first",
                        backup->path.string(), labelOf(backup->format()), labelOf(save.format())));
    }
    for (const Dimension& dimension : save.dimensions) {
        const SaveVersion judge = dimension.versionOr(version);
        Ward ward{Patient(save, dimension, judge), checkDimension(save, dimension, judge, {.monitor = monitor})};
        ward.diagnosis.findings = std::vector<SaveFinding>();
        for (const Dimension& other :
             backup != nullptr ? std::span(backup->dimensions) : std::span<const Dimension>()) {
            ward.backup = other.id == dimension.id && hasColumns(other.format) == hasColumns(dimension.format)
                              ? &other
                              : ward.backup;
        }
        m_wards.push_back(std::move(ward));
    }
}

RepairReport Repair::treat(const Choice& choice,
                           const std::function<void(const std::vector<RegionChange>&)>& run) const {
    std::vector<SaveFindingList> lists(m_wards.size());
    // A region may be asked for again, so its findings count only once the next one's turn has come.
    std::pair<std::size_t, RegionPos> current;
    std::vector<SaveFinding> pending;
    const auto file = [&] {
        for (SaveFinding& finding : std::exchange(pending, {})) {
            if (!finding.isNote() && !(finding.isExcusedByMods && m_wards[current.first].diagnosis.hasMods)) {
                lists[current.first].add(std::move(finding));
            }
        }
    };
    std::vector<RegionChange> changes;
    for (std::size_t index = 0; index < m_wards.size(); ++index) {
        const Ward& ward = m_wards[index];
        std::set<RegionPos> regions;
        std::ranges::transform(ward.diagnosis.faultyChunks, std::inserter(regions, regions.end()),
                               RegionPos::containing);
        std::ranges::transform(ward.diagnosis.flawedRegions, std::inserter(regions, regions.end()),
                               [](const auto& entry) { return entry.first; });
        for (const RegionPos region : regions) {
            changes.push_back({&ward.patient.dimension, region, [&, index, region] {
                                   if (current != std::pair(index, region)) {
                                       file();
                                   }
                                   RegionRepair repair(*this, index, choice);
                                   auto chunks = repair.run(region);
                                   current = {index, region};
                                   pending = std::move(repair.findings);
                                   return chunks;
                               }});
        }
    }
    run(changes);
    file();
    RepairReport report;
    for (std::size_t index = 0; index < lists.size(); ++index) {
        for (SaveFinding& finding : lists[index].take()) {
            report.treatments.push_back({index, std::move(finding)});
        }
        report.leftOut += lists[index].leftOut();
    }
    return report;
}

RepairReport Repair::preview(const Choice& choice, const Monitor& monitor) const {
    return treat(choice, [&](const std::vector<RegionChange>& changes) {
        for (std::size_t done = 0;
             done < changes.size() && (!monitor || monitor(static_cast<int>(100 * done / changes.size()))); ++done) {
            changes[done].chunks();
        }
    });
}

RepairReport Repair::write(const std::filesystem::path& folder, const Choice& choice, const Monitor& monitor) const {
    return treat(choice,
                 [&](const std::vector<RegionChange>& changes) { writeWorldCopy(m_save, folder, changes, monitor); });
}

} // namespace tickscope
