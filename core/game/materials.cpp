#include "core/game/materials.h"

#include <algorithm>

namespace tickscope {
namespace {

bool isAmong(BlockId block, std::initializer_list<int> ids) {
    return std::ranges::binary_search(ids, numberOf(block));
}

} // namespace

Material materialOf(BlockId block, const VersionRules& rules) {
    if (block == BlockId::Glowstone) {
        return rules.glowstoneIsGlass ? Material::Glass : Material::Stone;
    }
    if (isAmong(block, {1,  4,  7,  14, 15, 16, 21, 22, 23, 24,  43,  44,  45,  48,  49,  52,
                        56, 61, 62, 67, 70, 73, 74, 87, 98, 108, 109, 112, 113, 114, 116, 121})) {
        return Material::Stone;
    }
    if (isAmong(block, {5, 17, 25, 47, 53, 54, 58, 63, 64, 68, 72, 84, 85, 95, 96, 99, 100, 107})) {
        return Material::Wood;
    }
    if (isAmong(block, {12, 13, 88})) {
        return Material::Sand;
    }
    return isAmong(block, {20, 102, 120}) ? Material::Glass : Material::Other;
}

bool isStairs(BlockId block) {
    return isAmong(block, {53, 67, 108, 109, 114});
}

bool hasCollisionBox(BlockId block) {
    return !isAmong(block, {0,  6,  8,  9,  10, 11, 27, 28, 30, 31, 32, 36, 37, 38,  39,  40,  50, 51,
                            55, 59, 63, 66, 68, 69, 70, 72, 75, 76, 77, 83, 90, 104, 105, 106, 115});
}

} // namespace tickscope
