// Stands in for libFuzzer, which needs Clang: READER_fuzzer FOLDER RUNS feeds it every file of a corpus, and then so
// many damaged ones, the same each time.
#include "core/support/files.h"
#include "tests/fuzz/fuzzing.h"

#include <fstream>
#include <random>
#include <set>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace {

void feedKeepingCopy(const std::string& input) {
    // After a fault, this is the input that caused it.
    std::ofstream("last-input", std::ios::binary) << input;
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(input.data()), input.size());
}

std::string damaged(std::string input, const std::string& other, std::mt19937& random) {
    const auto placeIn = [&](const std::string& text) { return random() % (text.size() + 1); };
    const std::size_t place = placeIn(input);
    const std::size_t length = 1 + random() % 8;
    switch (random() % 3) {
    case 0:
        return input.replace(place, 1, 1, static_cast<char>(random()));
    case 1:
        return input.erase(place, length);
    default:
        return input.replace(place, length, other.substr(placeIn(other), length));
    }
}

} // namespace

int main(int argc, char** argv) {
    tickscope::fuzz::require(argc == 3, "the arguments are a folder and a number");
    const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(argv[1]), {});
    tickscope::fuzz::require(!files.empty(), "the corpus has a file");
    std::vector<std::string> corpus;
    for (const std::filesystem::path& file : files) {
        feedKeepingCopy(corpus.emplace_back(tickscope::readFile(file, 64 * tickscope::mebibyte)));
    }
    // NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp): it is meant to repeat.
    std::mt19937 random(1);
    for (int runs = std::stoi(argv[2]); runs > 0; --runs) {
        const std::string& other = corpus[random() % corpus.size()];
        feedKeepingCopy(damaged(corpus[random() % corpus.size()], other, random));
    }
}
