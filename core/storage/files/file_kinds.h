#pragma once

#include "core/nbt/value.h"
#include "core/storage/files/file_tree.h"

// Each of these throws InputError saying what the thing is, if that can be told and it is nothing that Tickscope opens.
namespace tickscope {

/// By its first bytes.
void refuseOtherFile(std::string_view bytes);
/// An NBT file that is no chunk.
void refuseOtherNbt(nbt::Value root);
/// A folder or zip that holds no world.
void refuseOtherFolder(const FileTree& files, const std::filesystem::path& folder);

/// Whether it reads as a server's log, or a part of one.
bool isServerLog(std::string_view text);

} // namespace tickscope
