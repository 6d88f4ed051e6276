#pragma once

#include "core/debugger/doctor/save_check.h"
#include "core/storage/world_copy.h"

namespace tickscope {

/// A finding with its SaveFinding::repair, which is empty if it is left as it is.
struct Treatment {
    /// Its place among the save's.
    std::size_t dimension = 0;
    SaveFinding finding;
};

struct RepairReport {
    /// By dimension, kind and position. It has no notes.
    std::vector<Treatment> treatments;
    /// Past the limit of one kind. They are mended all the same.
    std::size_t leftOut = 0;
};

/// Mends a save in a copy. The saves must outlive it.
class Repair {
public:
    /// Whether the finding in that dimension is to be mended.
    using Choice = std::function<bool(std::size_t dimension, const SaveFinding&)>;

    /// Checks the save, by `version` or else its own. An unreadable chunk is taken from the backup, which may be null.
    /// Each monitor gets a percentage, and may throw. Throws InputError if the backup is of another world.
    Repair(const Save& save, const Save* backup, std::optional<GameVersion> version, const Monitor& monitor = {});

    /// What `write` would do.
    RepairReport preview(const Choice& choice = {}, const Monitor& monitor = {}) const;
    /// See writeWorldCopy. The monitor stops it only by throwing.
    RepairReport write(const std::filesystem::path& folder, const Choice& choice = {},
                       const Monitor& monitor = {}) const;

private:
    class RegionRepair;

    struct Ward {
        Patient patient;
        Diagnosis diagnosis;
        /// Null without one that has this dimension.
        const Dimension* backup = nullptr;
    };

    /// Lets `run` have the work for each region, and sums up what it has done.
    RepairReport treat(const Choice& choice, const std::function<void(const std::vector<RegionChange>&)>& run) const;

    const Save& m_save;
    const Save* m_backup;
    std::vector<Ward> m_wards;
};

} // namespace tickscope
