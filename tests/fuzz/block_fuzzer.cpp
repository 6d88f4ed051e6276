// Block-state text, as each version reads it.
#include "core/blocks/block_state.h"
#include "core/blocks/block_text.h"
#include "tests/fuzz/fuzzing.h"

namespace tickscope::fuzz {

void feed(std::string_view input) {
    const std::size_t version = input.size() % (allGameVersions.size() + 1);
    const BlockSet blocks =
        version < allGameVersions.size() ? BlockSet(allGameVersions[version]) : BlockSet::release18();
    const Cell cell = parseBlock(input, blocks);
    mustSucceed([&] {
        require(parseBlock(blockText(cell, blocks), blocks) == cell, "a block's text reads back as the same cell");
        if (const BlockState* state = parseBlockState(input, blocks)) {
            require(parseBlockState(state->text(), blocks) == state, "a state's text reads back as the same state");
        }
    });
}

} // namespace tickscope::fuzz
