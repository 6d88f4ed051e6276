// A zip: of a world, a server's folder or a report. Input that is NBT becomes the one chunk of an Alpha world.

#include "core/scenario/scenario_file.h"
#include "core/storage/compression.h"
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/fuzzing.h"
#include "tests/fuzz/scratch_file.h"

namespace tickscope::fuzz {

void feed(std::string_view input) {
    const std::string bytes = withZerosExpanded(input);
    if (bytes.starts_with(static_cast<char>(nbt::Type::Compound))) {
        const std::filesystem::path chunk = scratchFile("alpha/0/0/c.0.0.dat", deflated(bytes, Compression::Gzip));
        exercise(openSave(chunk.parent_path().parent_path().parent_path()));
    } else if (const std::filesystem::path zip = scratchFile("some.zip", bytes); isSavePath(zip)) {
        exercise(openSave(zip));
    } else {
        loadScenario(zip.string());
    }
}

} // namespace tickscope::fuzz
