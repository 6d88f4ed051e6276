#include "core/storage/save_scan.h"

#include "core/storage/terrain.h"

#include <fmt/core.h>

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

namespace tickscope {
namespace {

/// Threads take this many slots at a time, so that even one region file keeps them all busy.
constexpr int batchSlots = 64;
constexpr std::size_t batchesInRegion = RegionFile::slotCount / batchSlots;

class Scan {
public:
    Scan(const Save& save, const Dimension& dimension, const std::function<void(const ChunkReading&)>& visit,
         const ScanOptions& options)
        : m_save(save), m_dimension(dimension), m_visit(visit), m_options(options) {
        for (const auto& [region, file] : dimension.regions) {
            if (isWanted(region.corner(), region.chunkAt(RegionFile::slotCount - 1))) {
                m_regions.push_back(region);
            }
        }
    }

    ScanReport run() {
        std::vector<std::future<void>> helpers;
        for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core) {
            helpers.push_back(std::async(std::launch::async, [this] { work({}); }));
        }
        work(m_options.monitor);
        for (std::future<void>& helper : helpers) {
            helper.get();
        }
        m_report.chunks = m_chunks;
        m_report.complete = !m_stopped;
        return std::move(m_report);
    }

private:
    bool isWanted(ChunkPos first, ChunkPos last) const {
        return !m_options.box || overlaps(*m_options.box, boxOfChunks(first, last));
    }

    void work(const Monitor& monitor) {
        const std::size_t batchCount = m_regions.size() * batchesInRegion;
        try {
            const std::unique_ptr<ChunkReader> reader = m_save.makeReader(m_dimension);
            for (std::size_t batch = m_nextBatch++; batch < batchCount && !m_stopped; batch = m_nextBatch++) {
                const int first = static_cast<int>(batch % batchesInRegion) * batchSlots;
                if (first == 0) {
                    lookAtFile(*reader, m_regions[batch / batchesInRegion]);
                }
                for (int slot = first; slot < first + batchSlots && !m_stopped; ++slot) {
                    scanChunk(*reader, m_regions[batch / batchesInRegion].chunkAt(slot));
                }
                if (monitor && !monitor(static_cast<int>(100 * batch / batchCount))) {
                    m_stopped = true;
                }
            }
        } catch (...) {
            m_stopped = true;
            throw;
        }
    }

    void lookAtFile(ChunkReader& reader, RegionPos region) {
        if (const std::optional<RegionFlaw> flaw = reader.flawOf(region)) {
            if (m_options.flawFound) {
                m_options.flawFound(region, *flaw);
            }
            const std::scoped_lock lock(m_mutex);
            m_report.fileWarnings[region] = m_dimension.regions.at(region).string() + ": " + flaw->cause;
        }
    }

    void scanChunk(ChunkReader& reader, ChunkPos pos) {
        const std::optional<ChunkReading> reading = isWanted(pos, pos) ? reader.take(pos) : std::nullopt;
        if (!reading) {
            return;
        }
        ++m_chunks;
        if (!reading->view) {
            warn(pos, reading->damage, true, !reading->root.exists());
        } else if (!reading->view->flaw().empty()) {
            warn(pos, reading->view->flaw(), false, false);
        }
        m_visit(*reading);
    }

    void warn(ChunkPos pos, std::string_view cause, bool lost, bool unreadable) {
        const std::string file = m_dimension.fileOf(pos).string();
        const std::scoped_lock lock(m_mutex);
        m_report.lostChunks += lost ? 1 : 0;
        m_report.unreadableChunks += unreadable ? 1 : 0;
        m_report.warnings[pos] = {
            fmt::format("{}: chunk {},{}{}: {}", file, pos.x, pos.z, lost ? " is damaged" : "", cause), lost};
        if (m_report.warnings.size() > m_options.maxWarnings) {
            m_report.warnings.erase(std::prev(m_report.warnings.end()));
            ++m_report.warningsLeftOut;
        }
    }

    const Save& m_save;
    const Dimension& m_dimension;
    const std::function<void(const ChunkReading&)>& m_visit;
    const ScanOptions& m_options;
    std::vector<RegionPos> m_regions;
    std::atomic<std::size_t> m_nextBatch = 0;
    std::atomic<std::size_t> m_chunks = 0;
    std::atomic<bool> m_stopped = false;
    std::mutex m_mutex;
    ScanReport m_report;
};

} // namespace

ScanReport scanChunks(const Save& save, const Dimension& dimension, const std::function<void(const ChunkView&)>& visit,
                      const ScanOptions& options) {
    const auto visitSound = [&](const ChunkReading& reading) {
        if (reading.view) {
            visit(*reading.view);
        }
    };
    return scanReadings(save, dimension, visitSound, options);
}

ScanReport scanReadings(const Save& save, const Dimension& dimension,
                        const std::function<void(const ChunkReading&)>& visit, const ScanOptions& options) {
    return Scan(save, dimension, visit, options).run();
}

std::vector<std::string> messagesOf(const ScanReport& report) {
    std::vector<std::string> messages;
    messages.reserve(report.fileWarnings.size() + report.warnings.size());
    for (const auto& [region, message] : report.fileWarnings) {
        messages.push_back(message);
    }
    for (const auto& [pos, warning] : report.warnings) {
        messages.push_back(warning.message);
    }
    if (report.warningsLeftOut != 0) {
        messages.push_back(fmt::format("{} more chunks have warnings", report.warningsLeftOut));
    }
    return messages;
}

void requireSomethingReadable(const ScanReport& report) {
    if (report.chunks == 0 && !report.fileWarnings.empty()) {
        throw InputError(report.fileWarnings.begin()->second + "; no chunk can be read");
    }
    if (report.chunks != 0 && report.unreadableChunks == report.chunks) {
        throw InputError(report.warnings.begin()->second.message + "; no chunk can be read");
    }
}

} // namespace tickscope
