#include "core/game/families/families.h"

// The one list of families. Each is the namespace in the file of that name.
// clang-format off
#define TICKSCOPE_FAMILIES(each) \
    each(piston) each(moving_block) each(furnace) each(chest) each(dispenser) each(music) each(brewing) each(sign) \
    each(wire) each(torch) each(lever) each(plate) each(repeater) each(hinge) each(lamp) each(door) each(bed) \
    each(rail) each(cart) each(item) each(falling) each(tnt) each(explosion) each(fluid) each(fire) each(portal) \
    each(plant) each(crop) each(vine) each(tree) each(ground) each(building) each(cake) \
    each(foreign) each(container)
// clang-format on

#define TICKSCOPE_DECLARE(name)                                                                                        \
    namespace name {                                                                                                   \
    extern const Family family;                                                                                        \
    }
#define TICKSCOPE_ADDRESS(name) &families::name::family,

namespace tickscope {
namespace families {
TICKSCOPE_FAMILIES(TICKSCOPE_DECLARE)
} // namespace families

std::span<const Family* const> allFamilies() {
    static constexpr std::array all{TICKSCOPE_FAMILIES(TICKSCOPE_ADDRESS)};
    return all;
}

} // namespace tickscope
