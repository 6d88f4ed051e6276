#include "core/storage/chunk_readers.h"

#include <fmt/core.h>

#include <thread>
#include <utility>

namespace tickscope {
namespace {

using namespace std::chrono_literals;

/// A file that changes more often than this while it is read is taken as it is.
constexpr int mostRereads = 8;

/// Gives a writer that may be at work the time to finish.
void awaitWriter(const FileStamp& stamp) {
    if (const auto now = std::filesystem::file_time_type::clock::now();
        stamp.time > now - 2s && stamp.time < now + 2s) {
        std::this_thread::sleep_for(300ms);
    }
}

class RegionChunkReader : public ChunkReader {
public:
    RegionChunkReader(const FileTree& files, const Dimension& dimension) : m_files(files), m_dimension(dimension) {}

    bool has(ChunkPos pos) override {
        enter(RegionPos::containing(pos));
        return m_file && m_file->has(pos);
    }

    std::string_view nbtOf(ChunkPos pos) override {
        return has(pos) && m_file ? m_file->read(pos, m_inflater) : throw InputError("it has gone from its file");
    }

    std::optional<RegionFlaw> flawOf(RegionPos region) override {
        enter(region);
        return m_flaw;
    }

protected:
    bool endsPastFile(ChunkPos pos) override { return m_file && m_file->endsPastFile(pos); }

    bool catchUp() override {
        if (!m_file) {
            return false;
        }
        if (!std::exchange(m_hasWaited, true)) {
            awaitWriter(m_file->stamp());
        }
        if (m_files.stampOf(m_path) == m_file->stamp()) {
            return false;
        }
        open();
        return true;
    }

private:
    void enter(RegionPos region) {
        if (std::exchange(m_region, region) == region) {
            return;
        }
        m_file.reset();
        m_flaw.reset();
        if (const auto found = m_dimension.regions.find(region); found != m_dimension.regions.end()) {
            m_path = found->second;
            open();
            for (int reread = 0; reread < mostRereads && m_flaw && catchUp();) {
                ++reread;
            }
        }
    }

    void open() {
        m_file.reset();
        m_flaw.reset();
        m_hasWaited = false;
        try {
            const std::uint64_t size = m_file.emplace(m_files, m_path).stamp().size;
            if (size < 2 * RegionFile::sectorBytes) {
                m_flaw = {size, size == 0 ? "the file is empty"
                                          : fmt::format("the file is cut short inside its header, at {} bytes", size)};
            } else if (size % RegionFile::sectorBytes != 0) {
                m_flaw = {size, fmt::format("the file ends in the middle of a sector, at {} bytes", size)};
            }
        } catch (const InputError& error) {
            m_flaw = {std::nullopt, error.what()};
        }
    }

    const FileTree& m_files;
    const Dimension& m_dimension;
    std::optional<RegionPos> m_region;
    std::filesystem::path m_path;
    std::optional<RegionFile> m_file;
    std::optional<RegionFlaw> m_flaw;
    bool m_hasWaited = false;
    Inflater m_inflater{maxChunkBytes};
};

/// The game writes each file under another name first, so none is ever seen half written.
class AlphaChunkReader : public ChunkReader {
public:
    AlphaChunkReader(const FileTree& files, const Dimension& dimension) : m_files(files), m_dimension(dimension) {}

    bool has(ChunkPos pos) override {
        const auto found = m_dimension.chunkFiles.find(RegionPos::containing(pos));
        return found != m_dimension.chunkFiles.end() && found->second[RegionPos::slotOf(pos)];
    }

    std::string_view nbtOf(ChunkPos pos) override {
        return m_inflater.inflate(m_files.readAll(m_dimension.fileOf(pos), maxChunkBytes), Compression::Gzip);
    }

private:
    const FileTree& m_files;
    const Dimension& m_dimension;
    Inflater m_inflater{maxChunkBytes};
};

template <typename Fetch>
ChunkReading readingOf(ChunkPos pos, const Fetch& fetch) {
    using Stage = ChunkReading::Stage;
    ChunkReading reading{pos};
    try {
        const std::string_view bytes = fetch();
        reading.stage = Stage::Nbt;
        nbt::Parsed parsed = ChunkView::parse(bytes);
        reading.root = parsed.root;
        reading.demands = parsed.demands;
        reading.stage = Stage::Layout;
        reading.view.emplace(std::move(parsed), pos);
    } catch (const InputError& error) {
        reading.damage = error.what();
        reading.stage = dynamic_cast<const UnsupportedFormat*>(&error) != nullptr ? Stage::TooNew
                        : dynamic_cast<const FramingDamage*>(&error) != nullptr   ? Stage::Framing
                                                                                  : reading.stage;
    }
    return reading;
}

} // namespace

ChunkReading ChunkReading::of(std::string_view nbt, ChunkPos pos) {
    return readingOf(pos, [nbt] { return nbt; });
}

std::optional<ChunkReading> ChunkReader::take(ChunkPos pos) {
    for (int reread = 0; has(pos); ++reread) {
        ChunkReading reading = readingOf(pos, [&] { return nbtOf(pos); });
        reading.endsPastFile = endsPastFile(pos);
        const bool looksRight = reading.view && reading.view->storedPos() == pos && !reading.endsPastFile;
        if (looksRight || reread == mostRereads || !catchUp()) {
            return reading;
        }
    }
    return std::nullopt;
}

std::optional<ChunkView> ChunkReader::read(ChunkPos pos) {
    return has(pos) ? std::optional<ChunkView>(std::in_place, nbtOf(pos), pos) : std::nullopt;
}

std::unique_ptr<ChunkReader> makeWorldReader(const FileTree& files, const Dimension& dimension) {
    if (dimension.format == SaveFormat::Alpha) {
        return std::make_unique<AlphaChunkReader>(files, dimension);
    }
    return std::make_unique<RegionChunkReader>(files, dimension);
}

} // namespace tickscope
