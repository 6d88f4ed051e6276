#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

struct libdeflate_decompressor;

namespace tickscope {

/// Numbered as in region files.
enum class Compression : std::uint8_t { Gzip = 1, Zlib = 2 };

/// Keeps its buffer from one call to the next. Each thread needs its own.
class Inflater {
public:
    explicit Inflater(std::size_t limit);

    /// The result holds until the next call. Throws InputError naming the cause, which may be the limit.
    std::string_view inflate(std::string_view packed, Compression compression);

private:
    std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> m_decompressor;
    /// Not a vector, which would touch pages that no chunk ever reaches.
    std::unique_ptr<char[]> m_buffer; // NOLINT(*-avoid-c-arrays)
    std::size_t m_capacity = 0;
    std::size_t m_limit;
};

std::string deflated(std::string_view bytes, Compression compression);

/// CRC-32. `sum` is that of the bytes before, and 0 at first.
std::uint32_t checksum(std::uint32_t sum, std::span<const std::byte> bytes);

inline bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

} // namespace tickscope
