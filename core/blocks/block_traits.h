#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/game_version.h"

#include <array>
#include <cstdint>

namespace tickscope {

enum class PistonReaction : std::uint8_t { Push, Break, Block };

inline constexpr std::array<std::string_view, 3> pistonReactionNames{"push", "break", "block"};

/// Whose blocks the ids are that no version up to 1.2.5 has.
enum class ForeignIds : std::uint8_t { LaterVersions, Mods };

/// A block's fixed properties as one version reports them; see resources/blocks/traits.tsv.
struct BlockTraits {
    bool exists : 1 = false;
    bool opaque : 1 = false;
    /// A full block that carries redstone power and holds up torches and wire.
    bool conducts : 1 = false;
    /// Its material is solid, which is what a sign needs to stand on.
    bool solid : 1 = false;
    bool unbreakable : 1 = false;
    bool container : 1 = false;
    bool setMetaMarksDirty : 1 = false;
    PistonReaction piston = PistonReaction::Push;
    std::uint8_t lightOpacity = 0;
    std::uint8_t lightEmission = 0;

    friend bool operator==(const BlockTraits&, const BlockTraits&) = default;
};

class BlockTraitTable {
public:
    static const BlockTraitTable& of(GameVersion version);
    /// `release` is one of blockReleaseNames.
    explicit BlockTraitTable(std::string_view release);

    const BlockTraits& operator[](BlockId id) const { return m_traits[static_cast<std::size_t>(id)]; }

private:
    std::array<BlockTraits, blockIdCount> m_traits{};
};

} // namespace tickscope
