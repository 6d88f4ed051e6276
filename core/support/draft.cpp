#include "core/support/draft.h"

#include "core/support/disk.h"

#include <fmt/core.h>

#include <mutex>
#include <random>
#include <set>

namespace tickscope {
namespace {

/// Those of the whole process, as a signal ends all of it.
struct OpenDrafts {
    std::mutex mutex;
    std::set<std::filesystem::path> paths;
};

OpenDrafts& openDrafts() {
    // Never destroyed, since a signal may come while the program ends.
    static OpenDrafts& drafts = *new OpenDrafts;
    return drafts;
}

} // namespace

Draft::Draft(const std::filesystem::path& folder, const std::function<void(const std::filesystem::path&)>& make)
    : m_path(folder / fmt::format(".tickscope-{:08x}.tmp", std::random_device{}())) {
    const std::scoped_lock lock(openDrafts().mutex);
    make(m_path);
    openDrafts().paths.insert(m_path);
}

Draft::~Draft() {
    const std::scoped_lock lock(openDrafts().mutex);
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
    openDrafts().paths.erase(m_path);
}

void Draft::putInPlace(const std::filesystem::path& target) const {
    const std::scoped_lock lock(openDrafts().mutex);
    moveOver(m_path, target);
}

void Draft::abandonAll() {
    openDrafts().mutex.lock();
    for (const std::filesystem::path& path : openDrafts().paths) {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }
}

} // namespace tickscope
