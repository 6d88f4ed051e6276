#pragma once

#include "core/blocks/block_set.h"
#include "core/nbt/value.h"
#include "core/support/input_error.h"

#include <optional>

namespace tickscope {

/// The versions whose saves can be read, though not run by their own rules. No save tells 1.4 from 1.5.
enum class LaterGame : std::uint8_t { None, Release13, Release15, Release16, Release17, Release18 };

inline constexpr std::array<std::string_view, 6> laterGameNames{"", "1.3", "1.4 or 1.5", "1.6", "1.7", "1.8"};

/// The game that wrote a save. Ordered by release.
struct SaveVersion {
    /// The nearest that can run.
    GameVersion rules = GameVersion::Beta173;
    LaterGame later = LaterGame::None;

    static constexpr SaveVersion of(LaterGame game) { return {GameVersion::Release125, game}; }
    constexpr bool isLater() const { return later != LaterGame::None; }
    friend constexpr auto operator<=>(const SaveVersion&, const SaveVersion&) = default;
};

constexpr std::string_view nameOf(SaveVersion version) {
    return version.isLater() ? laterGameNames[static_cast<std::size_t>(version.later)] : nameOf(version.rules);
}

/// A format that is recognised, but not read.
class UnsupportedFormat : public InputError {
public:
    /// `format` completes "this is ...".
    explicit UnsupportedFormat(std::string_view format);
};

/// Throws UnsupportedFormat for what 1.9 or later wrote, which alone has a DataVersion.
void refuseDataVersion(nbt::Value dataVersion);

/// The earliest version that writes all the tags in the Data of a level.dat, or in the Level of a chunk.
SaveVersion versionOfLevel(nbt::Value data);
SaveVersion versionOfChunk(nbt::Value level);

/// The blocks as a save's own version knows them. Any other id is a mod's.
class SaveBlocks {
public:
    explicit SaveBlocks(SaveVersion version)
        : m_later(version.later), m_set(version.isLater() ? BlockSet::release18() : BlockSet(version.rules)) {}

    /// For names and states. That of 1.8 stands in for the versions before it.
    const BlockSet& set() const { return m_set; }
    bool exists(BlockId block) const;
    /// The saved id of the TE that a container needs; nothing for other blocks.
    std::optional<std::string_view> teOf(BlockId block) const;
    bool hasInvalidMeta(Cell cell) const;

    /// By the name that 1.8 saves, such as "minecraft:lava".
    static std::optional<BlockId> named(std::string_view name);

private:
    LaterGame m_later;
    BlockSet m_set;
};

} // namespace tickscope
