#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace tickscope {

/// An empty folder that is gone when the test ends.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directory(m_path); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(m_path, ignored);
    }

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path operator/(std::string_view name) const { return m_path / name; }

private:
    std::filesystem::path m_path =
        std::filesystem::temp_directory_path() / ("tickscope-test-" + std::to_string(std::random_device{}()));
};

} // namespace tickscope
