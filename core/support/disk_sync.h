#pragma once

#include <cstdio>

namespace tickscope {

/// Returns once all that was written to `file` is on the disk. False, with errno set, if it cannot get there.
bool syncToDisk(std::FILE* file);

} // namespace tickscope
