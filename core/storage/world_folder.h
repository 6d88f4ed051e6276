#pragma once

#include "core/storage/save.h"

// For openSave, which puts the file's name in front of their InputError.
namespace tickscope {

/// Also takes a dimension's folder, a `region` folder, or one that has worlds inside, as a server's does.
Save openWorldFolder(const std::shared_ptr<const FileTree>& files, const std::filesystem::path& folder);
/// `folder` is the whole path of the one that it lies in.
Save openRegionFile(const std::shared_ptr<const FileTree>& files, const std::filesystem::path& file,
                    const std::filesystem::path& folder, SaveFormat format);

} // namespace tickscope
