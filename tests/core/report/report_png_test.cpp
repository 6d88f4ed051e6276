#include "core/nbt/big_endian.h"
#include "core/scenario/report/report_png.h"
#include "core/scenario/scenario_file.h"
#include "core/storage/compression.h"
#include "core/storage/png/png_text.h"
#include "core/support/base64.h"
#include "core/support/files.h"
#include "tests/core/support/scratch_folder.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

const std::string onePixel =
    fromBase64("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==");

} // namespace

TEST_CASE("a PNG gives back the scenario that it carries, under any name and with overrides", "[report]") {
    Scenario scenario = loadScenario("example:furnace-lights");
    scenario.title = "печь 炉";
    scenario.cursor = Place{.tick = 1, .phase = Phase::TickTes, .lines = 3, .further = 1};
    const ScratchFolder folder;
    writeFileAtomically(folder / "attachment", withScenario(onePixel, scenario));
    CHECK(loadScenario((folder / "attachment").string()) == scenario);
    CHECK(loadScenario((folder / "attachment").string(), {.ticks = 9}).ticks == 9);
}

TEST_CASE("a picture with no scenario, or a damaged one, says what happened", "[report]") {
    using Catch::Contains;
    const std::string whole = withScenario(onePixel, loadScenario("example:furnace-lights"));
    CHECK_THROWS_WITH(scenarioTextInPicture(onePixel), Contains("carries no scenario"));
    CHECK_THROWS_WITH(scenarioTextInPicture("\xff\xd8\xff\xe0"), Contains("carries no scenario"));
    for (std::size_t length = 8; length < whole.size() - 12; ++length) {
        REQUIRE_THROWS_WITH(scenarioTextInPicture(whole.substr(0, length)), Contains("cut short"));
    }
    std::string flipped = whole;
    flipped[whole.size() - 40] ^= 1;
    CHECK_THROWS_WITH(scenarioTextInPicture(flipped), Contains("byte 58") && Contains("checksum"));
}

TEST_CASE("text in a PNG is found by its keyword, and inflates only to its limit", "[report]") {
    const std::string png = withPngText(withPngText(onePixel, "ab", "other"), "a", std::string(2 * mebibyte, 'x'));
    CHECK(pngText(png, "ab", mebibyte) == "other");
    CHECK_FALSE(pngText(png, "b", mebibyte));
    CHECK_THROWS_WITH(pngText(png, "a", mebibyte), Catch::Contains("limit of 1 MiB"));
}

TEST_CASE("text that another program has stored anew is read too", "[report]") {
    // The checksum of a gzip file, 8 bytes from its end, is PNG's own.
    const auto withChunk = [](const std::string& chunk) {
        const std::string gzip = deflated(chunk, Compression::Gzip);
        std::string png = onePixel.substr(0, onePixel.size() - 12);
        appendBigEndian(png, chunk.size() - 4, 4);
        return png + chunk + std::string(gzip.rbegin() + 4, gzip.rbegin() + 8) + onePixel.substr(onePixel.size() - 12);
    };
    using namespace std::string_literals;
    CHECK(pngText(withChunk("tEXtk\0plain"s), "k", mebibyte) == "plain");
    CHECK(pngText(withChunk("zTXtk\0\0"s + deflated("packed", Compression::Zlib)), "k", mebibyte) == "packed");
    CHECK(pngText(withChunk("iTXtk\0\0\0en\0key\0loose"s), "k", mebibyte) == "loose");
    CHECK_THROWS_WITH(pngText(withChunk("iTXtk\0\1"s), "k", mebibyte), Catch::Contains("cut short"));
}

TEST_CASE("a scenario that would take a picture past its limit is refused", "[report]") {
    const std::string large = std::string(onePixel).insert(8, maxReportImageBytes, '\0');
    CHECK_THROWS_WITH(withScenario(large, Scenario{}), Catch::Contains("10 MB"));
}

} // namespace tickscope
