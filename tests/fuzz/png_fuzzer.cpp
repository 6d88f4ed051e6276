// A report PNG, as it is and with its checksums made right.
#include "core/nbt/big_endian.h"
#include "core/scenario/report/report_png.h"
#include "core/scenario/scenario_file.h"
#include "core/storage/png/png_text.h"
#include "tests/fuzz/fuzzing.h"

#include <libdeflate.h>

namespace tickscope::fuzz {
namespace {

std::string withRightChecksums(std::string png) {
    for (std::size_t start = 8; start + 12 <= png.size();) {
        const std::size_t length = readBigEndian(std::string_view(png).substr(start, 4));
        if (start + 12 + length <= png.size()) {
            std::string checksum;
            appendBigEndian(checksum, libdeflate_crc32(0, png.data() + start + 4, length + 4), 4);
            png.replace(start + 8 + length, 4, checksum);
        }
        start += 12 + length;
    }
    return png;
}

} // namespace

void feed(std::string_view input) {
    using namespace std::string_view_literals;
    const std::string carrier = withPngText("\x89PNG\r\n\x1a\n\0\0\0\0IEND\xae\x42\x60\x82"sv, "key", input);
    require(mustSucceed([&] { return pngText(carrier, "key", input.size() + 1); }) == input, "any text comes back");
    const std::string png = input.size() % 4 == 0 ? std::string(input) : withRightChecksums(std::string(input));
    if (isPicture(png)) {
        parseScenario(scenarioTextInPicture(png));
    }
}

} // namespace tickscope::fuzz
