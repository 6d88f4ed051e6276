#include "core/storage/region_file.h"

#include "core/nbt/big_endian.h"
#include "core/storage/save_version.h"

#include <fmt/core.h>

#include <utility>

namespace tickscope {
namespace {

/// The table of places, and the table of times.
constexpr std::size_t headerSectors = 2;
constexpr std::size_t maxSectorsOfChunk = 255;

std::size_t tableOffsetOf(ChunkPos pos) {
    return 4 * RegionPos::slotOf(pos);
}

/// Its length, its kind of compression and its bytes, padded to whole sectors.
std::string sectorsOf(ChunkPos pos, std::string_view nbt) {
    constexpr std::size_t sectorBytes = RegionFile::sectorBytes;
    const std::string packed = deflated(nbt, Compression::Zlib);
    const std::size_t count = (packed.size() + 5 + sectorBytes - 1) / sectorBytes;
    if (count > maxSectorsOfChunk) {
        throw InputError(fmt::format("chunk {},{} is larger than a region file's limit of 1 MiB", pos.x, pos.z));
    }
    std::string sectors;
    appendBigEndian(sectors, packed.size() + 1, 4);
    sectors.append(1, static_cast<char>(Compression::Zlib)).append(packed).resize(count * sectorBytes);
    return sectors;
}

void enterInTable(std::string& table, ChunkPos pos, std::uint64_t first, std::size_t count) {
    std::string entry;
    appendBigEndian(entry, first << 8 | count, 4);
    table.replace(tableOffsetOf(pos), entry.size(), entry);
}

} // namespace

std::string regionFileName(RegionPos region, std::string_view suffix) {
    return fmt::format("r.{}.{}{}", region.x, region.z, suffix);
}

std::optional<RegionPos> regionOfFileName(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    const std::vector<std::string_view> parts = split(name, '.');
    if (parts.size() != 4) {
        return std::nullopt;
    }
    const RegionPos region{static_cast<int>(parseInteger(parts[1]).value_or(0)),
                           static_cast<int>(parseInteger(parts[2]).value_or(0))};
    return regionFileName(region, file.extension().string()) == name ? std::optional(region) : std::nullopt;
}

RegionFile::RegionFile(const FileTree& files, const std::filesystem::path& path)
    : m_stamp(files.stampOf(path).value_or(FileStamp{})), m_file(files.open(path)),
      m_table(m_file->read(0, sectorBytes)) {
    m_table.resize(m_table.size() / 4 * 4);
    m_table.resize(sectorBytes);
}

std::uint64_t RegionFile::entryOf(ChunkPos pos) const {
    return readBigEndian(std::string_view(m_table).substr(tableOffsetOf(pos), 4));
}

bool RegionFile::has(ChunkPos pos) const {
    return entryOf(pos) != 0;
}

bool RegionFile::endsPastFile(ChunkPos pos) const {
    return (entryOf(pos) >> 8) + (entryOf(pos) & 0xff) > m_stamp.size / sectorBytes;
}

std::string_view RegionFile::read(ChunkPos pos, Inflater& inflater) {
    const std::uint64_t sector = entryOf(pos) >> 8;
    const std::size_t room = (entryOf(pos) & 0xff) * sectorBytes;
    if (sector < headerSectors || room == 0) {
        throw FramingDamage(room == 0 ? "its offset gives it no sectors" : "its offset points into the file's header");
    }
    const std::string_view stored = m_file->read(sector * sectorBytes, room);
    if (stored.size() < 5) {
        throw FramingDamage(fmt::format("its offset, sector {}, lies past the end of the file", sector));
    }
    const std::uint64_t length = readBigEndian(stored.substr(0, 4));
    if (length == 0 || length > room) {
        throw FramingDamage(fmt::format("its length of {} bytes does not fit the {} that it is given", length, room));
    }
    if (length > stored.size() - 4 && stored.size() < room) {
        throw FramingDamage("the file ends in the middle of it");
    }
    const auto kind = static_cast<unsigned char>(stored[4]);
    const std::string_view packed = stored.substr(5, length - 1);
    if (kind == 1 || kind == 2) {
        return inflater.inflate(packed, static_cast<Compression>(kind));
    }
    if (kind == 3 && packed.starts_with(static_cast<char>(nbt::Type::Compound))) {
        throw UnsupportedFormat("Anvil of Minecraft 1.15 or later, with uncompressed chunks");
    }
    if (kind == 4 && packed.starts_with("LZ4Block")) {
        throw UnsupportedFormat("Anvil of Minecraft 1.20.5 or later, with LZ4 chunks");
    }
    throw FramingDamage(fmt::format("its compression type is {}, not 1 (gzip) or 2 (zlib)", kind));
}

void RegionFile::copyWith(const std::map<ChunkPos, std::string>& chunks,
                          const std::function<void(std::string_view)>& take) {
    const std::uint64_t ownSectors =
        std::max<std::uint64_t>((m_stamp.size + sectorBytes - 1) / sectorBytes, headerSectors);
    std::multimap<std::uint64_t, std::uint64_t> claimed;
    for (int slot = 0; slot < slotCount; ++slot) {
        const std::uint64_t entry = entryOf(RegionPos{}.chunkAt(slot));
        claimed.emplace(entry >> 8, (entry >> 8) + (entry & 0xff));
    }
    std::string table = m_table;
    std::map<std::uint64_t, std::string> added;
    std::uint64_t next = ownSectors;
    for (const auto& [pos, nbt] : chunks) {
        std::string sectors = sectorsOf(pos, nbt);
        const std::size_t count = sectors.size() / sectorBytes;
        // A damaged entry that points past the old end must not come to point at another chunk.
        for (const auto& [first, end] : claimed) {
            next = first < next + count ? std::max(next, end) : next;
        }
        enterInTable(table, pos, next, count);
        added.emplace(std::exchange(next, next + count), std::move(sectors));
    }
    take(table);
    for (std::uint64_t sector = 1; sector < next;) {
        std::string bytes =
            added.contains(sector)
                ? std::move(added[sector])
                : std::string(sector < ownSectors ? m_file->read(sector * sectorBytes, sectorBytes) : "");
        bytes.resize(std::max(bytes.size(), sectorBytes));
        take(bytes);
        sector += bytes.size() / sectorBytes;
    }
}

std::string regionFileBytes(const std::map<ChunkPos, std::string>& chunks) {
    constexpr std::size_t sectorBytes = RegionFile::sectorBytes;
    std::string file(headerSectors * sectorBytes, '\0');
    for (const auto& [pos, nbt] : chunks) {
        const std::string sectors = sectorsOf(pos, nbt);
        enterInTable(file, pos, file.size() / sectorBytes, sectors.size() / sectorBytes);
        file += sectors;
    }
    return file;
}

} // namespace tickscope
