// A schematic, which need not be gzipped.
#include "tests/fuzz/exercise.h"
#include "tests/fuzz/scratch_file.h"

namespace tickscope::fuzz {

void feed(std::string_view input) {
    exercise(openSave(scratchFile("input.schematic", withZerosExpanded(input))));
}

} // namespace tickscope::fuzz
