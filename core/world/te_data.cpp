#include "core/world/te_data.h"

namespace tickscope {
namespace {

template <std::size_t... Index>
TeData defaultAlternative(std::size_t index, std::index_sequence<Index...> /*alternatives*/) {
    constexpr std::array<TeData (*)(), sizeof...(Index)> makers{[] { return TeData{std::in_place_index<Index>}; }...};
    return makers[index]();
}

template <typename Slots, typename Data>
Slots slotsIn(Data& data) {
    return std::visit(
        [](auto& te) -> Slots {
            if constexpr (requires { te.items; }) {
                return te.items;
            } else {
                return {};
            }
        },
        data);
}

} // namespace

TeData defaultTeData(TeType type) {
    return defaultAlternative(static_cast<std::size_t>(type), std::make_index_sequence<std::variant_size_v<TeData>>{});
}

std::span<ItemStack> slotsOf(TeData& data) {
    return slotsIn<std::span<ItemStack>>(data);
}

std::span<const ItemStack> slotsOf(const TeData& data) {
    return slotsIn<std::span<const ItemStack>>(data);
}

} // namespace tickscope
