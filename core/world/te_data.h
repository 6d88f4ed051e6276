#pragma once

#include "core/blocks/cell.h"
#include "core/blocks/facing.h"

#include <array>
#include <bit>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tickscope {

/// A slot's contents. A stack can be present with a count of 0: that is what spilling leaves.
struct ItemStack {
    std::int16_t id = 0;
    std::int16_t damage = 0;
    std::int8_t count = 0;
    bool present = false;

    friend bool operator==(const ItemStack&, const ItemStack&) = default;
};

// A TE's `clock` is the eight bytes that change in most of its ticks. They have a cheap write of their own.

struct FurnaceData {
    enum Slot : std::uint8_t { Input, Fuel, Output };
    struct Clock {
        std::int32_t burnTime = 0;
        std::int32_t cookTime = 0;
        friend bool operator==(const Clock&, const Clock&) = default;
    };

    Clock clock;
    std::array<ItemStack, 3> items{};

    friend bool operator==(const FurnaceData&, const FurnaceData&) = default;
};

struct ChestData {
    struct Clock {
        std::uint16_t ticksSinceEvent = 0;
        std::uint16_t viewers = 0;
        /// 1 once it has looked for the other half of a double chest.
        std::uint32_t knowsNeighbours = 0;
        friend bool operator==(const Clock&, const Clock&) = default;
    };

    Clock clock;
    std::vector<ItemStack> items = std::vector<ItemStack>(27);

    friend bool operator==(const ChestData&, const ChestData&) = default;
};

struct DispenserData {
    std::vector<ItemStack> items = std::vector<ItemStack>(9);

    friend bool operator==(const DispenserData&, const DispenserData&) = default;
};

struct NoteData {
    std::int32_t note = 0;
    bool powered = false;

    friend bool operator==(const NoteData&, const NoteData&) = default;
};

struct JukeboxData {
    /// The disc's item id, or 0.
    std::int32_t record = 0;

    friend bool operator==(const JukeboxData&, const JukeboxData&) = default;
};

struct SignData {
    std::vector<std::string> lines = std::vector<std::string>(4);

    friend bool operator==(const SignData&, const SignData&) = default;
};

struct SpawnerData {
    std::string mob = "Pig";
    std::int32_t delay = 20;

    friend bool operator==(const SpawnerData&, const SpawnerData&) = default;
};

struct PistonData {
    struct Clock {
        float progress = 0;
        /// The progress a tick ago. This is the one that is saved, and that ends the move when it reaches 1.
        float lastProgress = 0;
        friend bool operator==(const Clock&, const Clock&) = default;
    };

    Clock clock;
    Cell carried;
    Facing facing = Facing::Down;
    bool extending = false;
    /// It is the retracting piston itself.
    bool source = false;

    friend bool operator==(const PistonData&, const PistonData&) = default;
};

struct BrewingData {
    static constexpr std::size_t ingredientSlot = 3;

    std::int32_t brewTime = 0;
    /// The metadata that it last gave its block: a bit for each bottle.
    std::int32_t shownBottles = 0;
    /// The item that it began to brew with. Not saved.
    std::int16_t ingredient = 0;
    std::array<ItemStack, 4> items{};

    friend bool operator==(const BrewingData&, const BrewingData&) = default;
};

struct EnchantingData {
    friend bool operator==(const EnchantingData&, const EnchantingData&) = default;
};

struct EndPortalData {
    friend bool operator==(const EndPortalData&, const EndPortalData&) = default;
};

/// A TE of a mod or of a later version, which stays inert. Its NBT stays with the terrain that it came from.
struct ForeignData {
    /// The id under which it was saved.
    std::string name;
    /// Its ticks have been reported as `unmodelled`.
    bool reported = false;

    friend bool operator==(const ForeignData&, const ForeignData&) = default;
};

/// The TE of a TARDIS's exterior, console or door; see docs/sync.md.
struct LinkedData {
    struct Clock {
        std::int32_t ticksSinceWrite = 0;
        /// 1 once the TARDIS Manager has heard of it.
        std::int32_t announced = 0;
        friend bool operator==(const Clock&, const Clock&) = default;
    };

    Clock clock;
    /// Each `every` of its own ticks it moves the property `writes` on `by` so much; never if that is 0.
    std::int16_t every = 0;
    std::int16_t by = 0;
    /// The TARDIS's name and the property's. They are in a vector to keep every TE small.
    std::vector<std::string> names = std::vector<std::string>(2);

    const std::string& tardis() const { return names[0]; }
    const std::string& writes() const { return names[1]; }

    friend bool operator==(const LinkedData&, const LinkedData&) = default;
};

/// What is particular to one type of TE, in the order of TeType.
using TeData = std::variant<FurnaceData, ChestData, DispenserData, NoteData, JukeboxData, SignData, SpawnerData,
                            PistonData, BrewingData, EnchantingData, EndPortalData, ForeignData, LinkedData>;

enum class TeType : std::uint8_t {
    Furnace,
    Chest,
    Dispenser,
    Note,
    Jukebox,
    Sign,
    Spawner,
    Piston,
    Brewing,
    Enchanting,
    EndPortal,
    Foreign,
    Linked
};

/// The ids under which the game saves them.
inline constexpr std::array<std::string_view, std::variant_size_v<TeData>> teTypeNames{
    "Furnace", "Chest",    "Trap",         "Music",     "RecordPlayer", "Sign",  "MobSpawner",
    "Piston",  "Cauldron", "EnchantTable", "Airportal", "Foreign",      "Linked"};

/// As they read in a sentence.
inline constexpr std::array<std::string_view, std::variant_size_v<TeData>> teTypeLabels{
    "furnace", "chest",         "dispenser",        "note block", "jukebox", "sign",        "spawner",
    "piston",  "brewing stand", "enchanting table", "end portal", "foreign", "linked block"};

constexpr std::string_view nameOf(TeType type) {
    return teTypeNames[static_cast<std::size_t>(type)];
}

constexpr std::string_view labelOf(TeType type) {
    return teTypeLabels[static_cast<std::size_t>(type)];
}

inline TeType typeOf(const TeData& data) {
    return static_cast<TeType>(data.index());
}

using ClockHalves = std::array<std::uint32_t, 2>;

/// Replaces its clock, if it has one, by what `edit` makes of that.
template <std::size_t Index = 0, typename Edit>
[[gnu::always_inline]] inline void editClock(TeData& data, const Edit& edit) {
    // Unlike std::visit, this is inlined.
    if constexpr (Index < std::variant_size_v<TeData>) {
        if constexpr (requires { std::get<Index>(data).clock; }) {
            if (auto* own = std::get_if<Index>(&data)) {
                own->clock = std::bit_cast<decltype(own->clock)>(edit(std::bit_cast<ClockHalves>(own->clock)));
                return;
            }
        }
        editClock<Index + 1>(data, edit);
    }
}

/// A TE as the game constructs it.
TeData defaultTeData(TeType type);

/// Empty for a TE with no inventory.
std::span<ItemStack> slotsOf(TeData& data);
std::span<const ItemStack> slotsOf(const TeData& data);

} // namespace tickscope
