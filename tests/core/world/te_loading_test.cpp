#include "core/world/te_loading.h"

#include <catch2/catch.hpp>

namespace tickscope {

TEST_CASE("Loading drops unknown items from b1.8.1") {
    const ItemStack coal{263, 0, 1, true};
    const ItemStack blazeRod{369, 0, 1, true};
    const TeData furnace = FurnaceData{.items = {coal, blazeRod}};
    CHECK(withoutUnknownItems(furnace, GameVersion::Beta173) == furnace);
    CHECK(withoutUnknownItems(furnace, GameVersion::Beta181) == TeData{FurnaceData{.items = {coal}}});
    CHECK(withoutUnknownItems(furnace, GameVersion::Release100) == furnace);
}

} // namespace tickscope
