// A region file. No mutation gets past a checksum, so input that is NBT is packed first: as a chunk, or as a level.dat.
#include "core/storage/region_file.h"
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/scratch_file.h"

namespace tickscope::fuzz {

void feed(std::string_view input) {
    std::string region = withZerosExpanded(input);
    std::string level;
    if (region.starts_with(static_cast<char>(nbt::Type::Compound))) {
        if (nbt::parse(region)["Data"].exists()) {
            level = region;
        }
        region = regionFileBytes({{ChunkPos{}, region}});
    }
    scratchFile("level.dat", level);
    exercise(openSave(scratchFile(input.size() % 2 == 0 ? "r.0.0.mca" : "renamed.mcr", region)));
}

} // namespace tickscope::fuzz
