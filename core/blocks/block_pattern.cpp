#include "core/blocks/block_pattern.h"

#include "core/blocks/block_text.h"
#include "core/support/text.h"

#include <algorithm>

namespace tickscope {
namespace {

/// The `name=value` pairs between a state's brackets.
std::vector<std::string> propertiesIn(std::string state) {
    std::erase(state, ' ');
    std::vector<std::string> pairs;
    if (const std::size_t open = state.find('['); open != std::string::npos && open + 2 < state.size()) {
        for (const std::string_view pair :
             split(std::string_view(state).substr(open + 1, state.size() - open - 2), ',')) {
            pairs.emplace_back(pair);
        }
    }
    std::ranges::sort(pairs);
    return pairs;
}

} // namespace

BlockPattern parseBlockPattern(std::string_view text, const BlockSet& blocks) {
    const std::string state = normalised(text);
    const Cell named = parseBlock(state, blocks);
    BlockPattern pattern{.block = named.id(), .text = state};
    const std::size_t colon = state.rfind(':');
    const bool namesMeta = colon != std::string::npos && parseInteger(state.substr(colon + 1));
    for (int meta = 0; meta < 16; ++meta) {
        pattern.metas[static_cast<std::size_t>(meta)] =
            meta == named.meta() ||
            (!namesMeta &&
             std::ranges::includes(propertiesIn(blockText(named.withMeta(meta), blocks)), propertiesIn(state)));
    }
    return pattern;
}

} // namespace tickscope
