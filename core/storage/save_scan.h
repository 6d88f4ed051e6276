#pragma once

#include "core/storage/save.h"
#include "core/support/monitor.h"

namespace tickscope {

struct ChunkWarning {
    /// Names the file, the chunk and the cause.
    std::string message;
    /// None of the chunk could be used.
    bool lost = false;
};

struct ScanReport {
    /// All that the region files list, damaged or not.
    std::size_t chunks = 0;
    std::size_t lostChunks = 0;
    /// Those of the lost ones that are not even NBT of a format that we read.
    std::size_t unreadableChunks = 0;
    /// Each names a region file and what is wrong with it.
    std::map<RegionPos, std::string> fileWarnings;
    /// The first by position.
    std::map<ChunkPos, ChunkWarning> warnings;
    std::size_t warningsLeftOut = 0;
    /// False if the monitor stopped it.
    bool complete = true;
};

struct ScanOptions {
    /// Only the chunks that reach into it.
    std::optional<BlockBox> box;
    std::size_t maxWarnings = 100;
    /// Gets the percentage that is done, in place of a tick.
    Monitor monitor;
    /// Hears of each region file that is wrong as a whole, on any thread.
    std::function<void(RegionPos, const RegionFlaw&)> flawFound;
};

/// Calls `visit` for each chunk that can be read, from a thread for each core and in no set order. The memory that
/// this takes does not grow with the save. An exception from `visit` or the monitor ends it, and is passed on.
ScanReport scanChunks(const Save& save, const Dimension& dimension, const std::function<void(const ChunkView&)>& visit,
                      const ScanOptions& options = {});

/// The same, but for every chunk, damaged or not.
ScanReport scanReadings(const Save& save, const Dimension& dimension,
                        const std::function<void(const ChunkReading&)>& visit, const ScanOptions& options = {});

/// The warnings' messages, and a last one that counts those left out.
std::vector<std::string> messagesOf(const ScanReport& report);

/// Throws InputError with the first cause if there were chunks, and not one was readable.
void requireSomethingReadable(const ScanReport& report);

} // namespace tickscope
