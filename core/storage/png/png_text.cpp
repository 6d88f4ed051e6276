#include "core/storage/png/png_text.h"

#include "core/nbt/big_endian.h"
#include "core/storage/compression.h"
#include "core/support/input_error.h"

#include <fmt/core.h>
#include <libdeflate.h>

namespace tickscope {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";
/// A chunk is its data's length, its type, the data, and a checksum of the last two.
constexpr std::size_t wordBytes = 4;
constexpr std::size_t frameBytes = 3 * wordBytes;

std::size_t wordAt(std::string_view bytes) {
    return readBigEndian(bytes.substr(0, wordBytes));
}

std::size_t checksumOf(std::string_view typeAndData) {
    return libdeflate_crc32(0, typeAndData.data(), typeAndData.size());
}

std::string_view afterNextNull(std::string_view bytes) {
    const std::size_t null = bytes.find('\0');
    if (null == std::string_view::npos) {
        throw InputError("its header is cut short");
    }
    return bytes.substr(null + 1);
}

/// `body` is what follows the keyword.
std::string unpackText(std::string_view type, std::string_view body, std::size_t maxBytes) {
    const bool isPacked = type == "zTXt" || (type == "iTXt" && body.starts_with('\1'));
    if (type == "zTXt") {
        body = afterNextNull(body);
    } else if (type == "iTXt") {
        // Two bytes on the compression, a language and a translated keyword.
        body = afterNextNull(afterNextNull(body.substr(std::min<std::size_t>(2, body.size()))));
    }
    return isPacked ? std::string(Inflater(maxBytes).inflate(body, Compression::Zlib)) : std::string(body);
}

} // namespace

bool isPng(std::string_view bytes) {
    return bytes.starts_with(pngSignature);
}

std::string withPngText(std::string_view png, std::string_view keyword, std::string_view text) {
    const std::string chunk = fmt::format("iTXt{}{}{}", keyword, "\0\1\0\0\0"sv, deflated(text, Compression::Zlib));
    const std::size_t lastChunk = png.size() - frameBytes;
    std::string result(png.substr(0, lastChunk));
    appendBigEndian(result, chunk.size() - wordBytes, wordBytes);
    result += chunk;
    appendBigEndian(result, checksumOf(chunk), wordBytes);
    return result.append(png.substr(lastChunk));
}

std::optional<std::string> pngText(std::string_view png, std::string_view keyword, std::size_t maxBytes) {
    if (!isPng(png)) {
        throw InputError("it is not a PNG");
    }
    const std::string heading = std::string(keyword) + '\0';
    for (std::size_t start = pngSignature.size();;) {
        const std::string_view rest = png.substr(start);
        const std::size_t length = wordAt(rest);
        if (rest.size() < frameBytes || rest.size() - frameBytes < length) {
            throw InputError(fmt::format("byte {}: the picture is cut short", start));
        }
        const std::string_view chunk = rest.substr(wordBytes, wordBytes + length);
        const std::string_view type = chunk.substr(0, wordBytes);
        const std::string_view data = chunk.substr(wordBytes);
        if (type == "IEND") {
            return std::nullopt;
        }
        if ((type == "iTXt" || type == "zTXt" || type == "tEXt") && data.starts_with(heading)) {
            try {
                if (checksumOf(chunk) != wordAt(rest.substr(2 * wordBytes + length))) {
                    throw InputError("its checksum does not match");
                }
                return unpackText(type, data.substr(heading.size()), maxBytes);
            } catch (const InputError& error) {
                throw InputError(fmt::format("byte {}: cannot read the data in the picture: {}", start, error.what()));
            }
        }
        start += frameBytes + length;
    }
}

} // namespace tickscope
