#include "core/storage/output_file.h"

#include "core/storage/save.h"
#include "core/support/files.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

namespace tickscope {

void refuseInsideSave(const std::filesystem::path& path) {
    std::error_code ignored;
    for (std::filesystem::path folder = weakly_canonical(absolute(path), ignored); folder.has_relative_path();
         folder = folder.parent_path()) {
        if (exists(folder / "level.dat", ignored) &&
            (exists(folder / "region", ignored) || exists(folder / "DIM-1", ignored) ||
             exists(folder / "DIM1", ignored))) {
            throw InputError(
                fmt::format("{}: cannot write it: {} is an existing save, and Tickscope never writes into one",
                            path.string(), folder.string()));
        }
    }
}

void writeOutputFile(const std::filesystem::path& path, std::string_view bytes) {
    if (std::error_code ignored; is_regular_file(path, ignored) && isSavePath(path)) {
        throw InputError(path.string() + ": cannot write it: it belongs to a save, and saves are only read");
    }
    refuseInsideSave(path);
    writeFileAtomically(path, bytes);
}

} // namespace tickscope
