#include "tests/core/recordings.h"

#include "core/scenario/scenario_file.h"
#include "tests/core/folders.h"

namespace tickscope {

std::vector<std::filesystem::path> recordingsIn(std::string_view set) {
    const std::filesystem::path plain = sourceFolder() / "tests/conformance" / set;
    std::vector<std::filesystem::path> recordings;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(exists(plain) ? plain : unpackedTraces() / set)) {
        if (entry.path().extension() == ".trace" || entry.path().extension() == ".client") {
            recordings.push_back(entry.path());
        }
    }
    std::ranges::sort(recordings);
    return recordings;
}

Scenario scenarioBehind(const std::filesystem::path& recording) {
    const std::string stem = recording.stem().string();
    const std::size_t dot = stem.find('.');
    return loadScenario((recording.parent_path() / (stem.substr(0, dot) + ".json")).string(),
                        {.version = parseGameVersion(stem.substr(dot + 1))});
}

} // namespace tickscope
