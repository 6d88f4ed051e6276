#include "core/debugger/doctor/save_check.h"

#include <fmt/core.h>

#include <mutex>

namespace tickscope {

SaveFinding findingOnRegion(const Dimension& dimension, RegionPos region, const RegionFlaw& flaw) {
    const bool hasHeader = flaw.size >= 2 * RegionFile::sectorBytes;
    const ChunkPos last = region.chunkAt(RegionFile::slotCount - 1);
    return {.kind = SaveFindingKind::DamagedChunk,
            .pos = region.corner().corner(),
            .problem = fmt::format("The region file {}, of the chunks {},{} to {},{}, is damaged: {}.",
                                   dimension.regions.at(region).filename().string(), region.corner().x,
                                   region.corner().z, last.x, last.z, flaw.cause),
            .symptom = hasHeader ? "The game means to pad the file, but writes the zeros over its table of chunks, and "
                                   "then makes those chunks anew."
                                 : "The game makes its chunks anew, so all that was built or stored in them is lost.",
            .chunk = region.corner()};
}

std::uint64_t faultCountOf(const std::vector<SaveFinding>& findings) {
    std::uint64_t count = 0;
    for (const SaveFinding& finding : findings) {
        count += finding.isNote() ? 0 : finding.count;
    }
    return count;
}

void allowForMods(SaveFinding& finding) {
    if (finding.isExcusedByMods) {
        finding.kind = SaveFindingKind::Note;
        finding.symptom = "The world has mods, which may add it. Without them, the game throws an exception here.";
    }
}

Diagnosis checkDimension(const Save& save, const Dimension& dimension, SaveVersion version, ScanOptions options,
                         const std::function<void(const ChunkView&)>& alsoVisit) {
    const Patient patient(save, dimension, version);
    Diagnosis diagnosis;
    SaveFindingList list;
    std::mutex mutex;
    options.flawFound = [&](RegionPos region, const RegionFlaw& flaw) {
        const std::scoped_lock lock(mutex);
        diagnosis.flawedRegions[region] = flaw;
        list.add(findingOnRegion(dimension, region, flaw));
    };
    const auto examine = [&](const ChunkReading& reading) {
        Examination exam(patient, reading.pos);
        examineLoading(exam, reading);
        if (reading.view) {
            examineContents(exam, *reading.view);
        }
        if (reading.view && alsoVisit) {
            alsoVisit(*reading.view);
        }
        const std::scoped_lock lock(mutex);
        diagnosis.hasMods = diagnosis.hasMods || exam.hasModBlock;
        for (SaveFinding& finding : exam.findings) {
            if (!finding.isNote()) {
                diagnosis.faultyChunks.insert(reading.pos);
            }
            list.add(std::move(finding));
        }
    };
    diagnosis.scan = scanReadings(save, dimension, examine, options);
    diagnosis.findings = list.take();
    diagnosis.leftOut = list.leftOut();
    if (diagnosis.hasMods) {
        std::ranges::for_each(diagnosis.findings, allowForMods);
        std::ranges::stable_sort(diagnosis.findings, {}, &SaveFinding::kind);
    }
    return diagnosis;
}

} // namespace tickscope
