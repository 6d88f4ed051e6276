#pragma once

#include "core/support/text.h"

namespace tickscope {

/// "1 block" or "4,096 blocks"
inline std::string counted(long long count, std::string_view noun) {
    return groupedDigits(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

} // namespace tickscope
