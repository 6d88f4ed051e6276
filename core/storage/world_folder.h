#pragma once

#include "core/storage/save.h"

// For openSave, which puts the file's name in front of their InputError.
namespace tickscope {

/// Also takes a dimension's folder, or a `region` folder.
Save openWorldFolder(const std::filesystem::path& folder);
Save openRegionFile(const std::filesystem::path& file, SaveFormat format);

} // namespace tickscope
