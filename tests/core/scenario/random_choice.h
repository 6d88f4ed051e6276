#pragma once

#include <rapidcheck.h>

namespace tickscope {

/// For use inside rc::check. Both ends are included.
inline int between(int min, int max) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(min, max + 1));
}

inline bool coin() {
    return between(0, 1) == 1;
}

} // namespace tickscope
