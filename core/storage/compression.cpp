#include "core/storage/compression.h"

#include "core/support/files.h"
#include "core/support/input_error.h"

#include <fmt/core.h>
#include <libdeflate.h>

namespace tickscope {
namespace {

template <typename Object>
Object* allocated(Object* object) {
    return object != nullptr ? object : throw std::bad_alloc();
}

} // namespace

Inflater::Inflater(std::size_t limit)
    : m_decompressor(allocated(libdeflate_alloc_decompressor()), libdeflate_free_decompressor), m_limit(limit) {}

std::string_view Inflater::inflate(std::string_view packed, Compression compression) {
    const auto decompress = compression == Compression::Gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    for (std::size_t wanted = mebibyte;; wanted = 4 * m_capacity) {
        if (m_capacity < std::min(wanted, m_limit)) {
            m_capacity = std::min(wanted, m_limit);
            m_buffer.reset();
            m_buffer = std::make_unique_for_overwrite<char[]>(m_capacity); // NOLINT(*-avoid-c-arrays)
        }
        std::size_t size = 0;
        const libdeflate_result result =
            decompress(m_decompressor.get(), packed.data(), packed.size(), m_buffer.get(), m_capacity, &size);
        if (result == LIBDEFLATE_SUCCESS) {
            return {m_buffer.get(), size};
        }
        if (result != LIBDEFLATE_INSUFFICIENT_SPACE) {
            throw InputError("its compressed data is damaged or cut short");
        }
        if (m_capacity == m_limit) {
            throw InputError(fmt::format("it inflates past the limit of {} MiB", m_limit / mebibyte));
        }
    }
}

std::string deflated(std::string_view bytes, Compression compression) {
    constexpr int level = 6;
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        allocated(libdeflate_alloc_compressor(level)), libdeflate_free_compressor);
    const auto compress = compression == Compression::Gzip ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    std::string packed(libdeflate_gzip_compress_bound(compressor.get(), bytes.size()), '\0');
    packed.resize(compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
    return packed;
}

std::uint32_t checksum(std::uint32_t sum, std::span<const std::byte> bytes) {
    return bytes.empty() ? sum : libdeflate_crc32(sum, bytes.data(), bytes.size());
}

} // namespace tickscope
