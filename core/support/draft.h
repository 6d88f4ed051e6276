#pragma once

#include <filesystem>
#include <functional>

namespace tickscope {

/// A file or folder that is being written under a hidden name, beside its place. Unless it is put in that place, it is
/// removed: by the destructor, or by abandonAll.
class Draft {
public:
    /// `make` creates it, and may throw.
    Draft(const std::filesystem::path& folder, const std::function<void(const std::filesystem::path&)>& make);
    ~Draft();
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    const std::filesystem::path& path() const { return m_path; }
    /// Throws std::filesystem::filesystem_error.
    void putInPlace(const std::filesystem::path& target) const;

    /// For a program that ends now, from any thread. Whoever goes on writing is held up for ever.
    static void abandonAll();

private:
    std::filesystem::path m_path;
};

} // namespace tickscope
