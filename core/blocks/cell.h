#pragma once

#include <cstdint>
#include <string>

namespace tickscope {

/// The game's 12-bit block id. Only the blocks that rules single out have names here; the tables hold the rest.
enum class BlockId : std::uint16_t {
    Air = 0,
    Stone = 1,
    Grass = 2,
    Dirt = 3,
    Cobblestone = 4,
    Planks = 5,
    Sapling = 6,
    FlowingWater = 8,
    Water = 9,
    FlowingLava = 10,
    Lava = 11,
    Sand = 12,
    Gravel = 13,
    CoalOre = 16,
    Log = 17,
    Leaves = 18,
    Sponge = 19,
    Glass = 20,
    LapisOre = 21,
    Dispenser = 23,
    Sandstone = 24,
    NoteBlock = 25,
    Bed = 26,
    PoweredRail = 27,
    DetectorRail = 28,
    StickyPiston = 29,
    Web = 30,
    TallGrass = 31,
    DeadBush = 32,
    Piston = 33,
    PistonHead = 34,
    Wool = 35,
    MovingBlock = 36,
    Dandelion = 37,
    Rose = 38,
    BrownMushroom = 39,
    RedMushroom = 40,
    IronBlock = 42,
    DoubleSlab = 43,
    Slab = 44,
    Bricks = 45,
    Tnt = 46,
    Bookshelf = 47,
    Obsidian = 49,
    Torch = 50,
    Fire = 51,
    Spawner = 52,
    WoodenStairs = 53,
    Chest = 54,
    Wire = 55,
    DiamondOre = 56,
    Workbench = 58,
    Wheat = 59,
    Farmland = 60,
    Furnace = 61,
    LitFurnace = 62,
    StandingSign = 63,
    WoodenDoor = 64,
    Ladder = 65,
    Rail = 66,
    CobblestoneStairs = 67,
    WallSign = 68,
    Lever = 69,
    StonePlate = 70,
    IronDoor = 71,
    WoodenPlate = 72,
    RedstoneOre = 73,
    LitRedstoneOre = 74,
    UnlitRedstoneTorch = 75,
    RedstoneTorch = 76,
    Button = 77,
    SnowLayer = 78,
    Ice = 79,
    SnowBlock = 80,
    Cactus = 81,
    Clay = 82,
    Reeds = 83,
    Jukebox = 84,
    Fence = 85,
    Pumpkin = 86,
    Netherrack = 87,
    SoulSand = 88,
    Glowstone = 89,
    Portal = 90,
    LitPumpkin = 91,
    Cake = 92,
    Repeater = 93,
    PoweredRepeater = 94,
    LockedChest = 95,
    Trapdoor = 96,
    MonsterEgg = 97,
    StoneBricks = 98,
    HugeBrownMushroom = 99,
    HugeRedMushroom = 100,
    IronBars = 101,
    GlassPane = 102,
    Melon = 103,
    PumpkinStem = 104,
    MelonStem = 105,
    Vine = 106,
    FenceGate = 107,
    BrickStairs = 108,
    StoneBrickStairs = 109,
    Mycelium = 110,
    LilyPad = 111,
    NetherFence = 113,
    NetherBrickStairs = 114,
    NetherWart = 115,
    EnchantingTable = 116,
    BrewingStand = 117,
    Cauldron = 118,
    EndPortal = 119,
    EndPortalFrame = 120,
    DragonEgg = 122,
    Lamp = 123,
    LitLamp = 124,
    RedstoneBlock = 152,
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
