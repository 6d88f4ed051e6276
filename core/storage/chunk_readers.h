#pragma once

#include "core/storage/save.h"

namespace tickscope {

/// For a dimension of region files, or of the Alpha format. Both must outlive the reader.
std::unique_ptr<ChunkReader> makeWorldReader(const FileTree& files, const Dimension& dimension);

} // namespace tickscope
