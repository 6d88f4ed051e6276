#include "core/storage/region_file.h"

#include "core/nbt/big_endian.h"
#include "core/storage/save_version.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

/// The table of places, and the table of times.
constexpr std::size_t headerSectors = 2;
constexpr std::size_t maxSectorsOfChunk = 255;

std::size_t tableOffsetOf(ChunkPos pos) {
    return 4 * static_cast<std::size_t>((pos.z & 31) * RegionPos::size + (pos.x & 31));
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

RegionFile::RegionFile(const std::filesystem::path& path) : m_file(path, std::ios::binary) {
    if (!m_file) {
        throw InputError("cannot read it: " + std::generic_category().message(errno));
    }
    m_table = readBytes(0, sectorBytes);
    m_table.resize(m_table.size() / 4 * 4);
    m_table.resize(sectorBytes);
}

std::string_view RegionFile::readBytes(std::uint64_t offset, std::size_t count) {
    m_buffer.resize(std::max(m_buffer.size(), count));
    m_file.clear();
    m_file.seekg(static_cast<std::streamoff>(offset));
    m_file.read(m_buffer.data(), static_cast<std::streamsize>(count));
    return {m_buffer.data(), static_cast<std::size_t>(m_file.gcount())};
}

std::uint64_t RegionFile::entryOf(ChunkPos pos) const {
    return readBigEndian(std::string_view(m_table).substr(tableOffsetOf(pos), 4));
}

bool RegionFile::has(ChunkPos pos) const {
    return entryOf(pos) != 0;
}

std::string_view RegionFile::read(ChunkPos pos, Inflater& inflater) {
    const std::uint64_t sector = entryOf(pos) >> 8;
    const std::size_t room = (entryOf(pos) & 0xff) * sectorBytes;
    if (sector < headerSectors || room == 0) {
        throw InputError(room == 0 ? "its offset gives it no sectors" : "its offset points into the file's header");
    }
    const std::string_view stored = readBytes(sector * sectorBytes, room);
    if (stored.size() < 5) {
        throw InputError(fmt::format("its offset, sector {}, lies past the end of the file", sector));
    }
    const std::uint64_t length = readBigEndian(stored.substr(0, 4));
    if (length == 0 || length > room) {
        throw InputError(fmt::format("its length of {} bytes does not fit the {} that it is given", length, room));
    }
    if (length > stored.size() - 4 && stored.size() < room) {
        throw InputError("the file ends in the middle of it");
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
    throw InputError(fmt::format("its compression type is {}, not 1 (gzip) or 2 (zlib)", kind));
}

std::string regionFileBytes(const std::map<ChunkPos, std::string>& chunks) {
    constexpr std::size_t sectorBytes = RegionFile::sectorBytes;
    std::string file(headerSectors * sectorBytes, '\0');
    for (const auto& [pos, nbt] : chunks) {
        const std::string packed = deflated(nbt, Compression::Zlib);
        const std::size_t first = file.size() / sectorBytes;
        const std::size_t count = (packed.size() + 5 + sectorBytes - 1) / sectorBytes;
        if (count > maxSectorsOfChunk) {
            throw InputError(fmt::format("chunk {},{} is larger than a region file's limit of 1 MiB", pos.x, pos.z));
        }
        std::string entry;
        appendBigEndian(entry, first << 8 | count, 4);
        file.replace(tableOffsetOf(pos), entry.size(), entry);
        appendBigEndian(file, packed.size() + 1, 4);
        file.append(1, static_cast<char>(Compression::Zlib)).append(packed).resize((first + count) * sectorBytes);
    }
    return file;
}

} // namespace tickscope
