#pragma once

#include <cstdint>
#include <string>

namespace tickscope {

/// The game's 12-bit block id. Only the blocks that rules single out have names here; the tables hold the rest.
enum class BlockId : std::uint16_t {
    Air = 0,
    Stone = 1,
    Dirt = 3,
    Log = 17,
    Leaves = 18,
    Sponge = 19,
    Glass = 20,
    Dispenser = 23,
    NoteBlock = 25,
    DetectorRail = 28,
    StickyPiston = 29,
    Piston = 33,
    PistonHead = 34,
    MovingBlock = 36,
    IronBlock = 42,
    DoubleSlab = 43,
    Slab = 44,
    Obsidian = 49,
    Torch = 50,
    Spawner = 52,
    Chest = 54,
    Wire = 55,
    Farmland = 60,
    Furnace = 61,
    LitFurnace = 62,
    StandingSign = 63,
    Ladder = 65,
    WallSign = 68,
    Lever = 69,
    StonePlate = 70,
    WoodenPlate = 72,
    RedstoneOre = 73,
    LitRedstoneOre = 74,
    UnlitRedstoneTorch = 75,
    RedstoneTorch = 76,
    Button = 77,
    SnowLayer = 78,
    SnowBlock = 80,
    Jukebox = 84,
    Fence = 85,
    Glowstone = 89,
    Cake = 92,
    Repeater = 93,
    PoweredRepeater = 94,
    Trapdoor = 96,
    FenceGate = 107,
    NetherFence = 113,
    EnchantingTable = 116,
    BrewingStand = 117,
    EndPortal = 119,
    Lamp = 123,
    LitLamp = 124,
    TardisExterior = 4000,
    TardisConsole = 4001,
    TardisDoor = 4002,
};

inline constexpr std::size_t blockIdCount = 4096;

constexpr int numberOf(BlockId id) {
    return static_cast<int>(id);
}

/// A part of a TARDIS. These blocks exist in scenarios only: in a save, the same ids are some mod's.
constexpr bool isLinkedBlock(BlockId id) {
    return id >= BlockId::TardisExterior && id <= BlockId::TardisDoor;
}

/// What the world stores at one position: a 12-bit id and 4 bits of metadata, which need not make a valid state.
class Cell {
public:
    constexpr Cell() = default;
    constexpr explicit Cell(BlockId id, int meta = 0)
        : m_bits(static_cast<std::uint16_t>(numberOf(id) << 4 | (meta & 15))) {}

    static constexpr Cell fromBits(std::uint16_t bits) { return Cell{static_cast<BlockId>(bits >> 4), bits}; }

    constexpr BlockId id() const { return static_cast<BlockId>(m_bits >> 4); }
    constexpr int meta() const { return m_bits & 15; }
    constexpr std::uint16_t bits() const { return m_bits; }
    constexpr bool isAir() const { return id() == BlockId::Air; }
    constexpr Cell withMeta(int meta) const { return Cell{id(), meta}; }

    friend constexpr bool operator==(Cell, Cell) = default;

private:
    std::uint16_t m_bits = 0;
};

/// "id:meta"
inline std::string toString(Cell cell) {
    return std::to_string(numberOf(cell.id())) + ':' + std::to_string(cell.meta());
}

} // namespace tickscope
