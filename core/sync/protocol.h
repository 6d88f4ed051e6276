#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace tickscope {

/// What a write to a property leads to.
enum class ChangeRule : std::uint8_t {
    PacketPerWrite, ///< An UPDATE or UPDATE_PROPERTY at once.
    FullPerTick,    ///< One SEND at the flush.
    DeltaPerTick    ///< What the delta queue holds, at the flush.
};

/// Which writes of an equal value count as no change.
enum class EqualWrites : std::uint8_t {
    NoneIgnored,
    /// Those that Java boxes to the same object: booleans, enums, and integers from -128 to 127.
    BoxedIgnored,
    AllIgnored
};

enum class JoinSends : std::uint8_t { Nothing, TardisInside, TardisesCarried };

/// Every way in which the TARDIS Manager's protocols differ. One server and one client run them all.
struct Protocol {
    std::string name;

    // The store.
    bool lazyLoading = false;
    /// ENGINE's properties are held by FUEL.
    bool engineInFuel = false;

    // Changes.
    ChangeRule changes = ChangeRule::DeltaPerTick;
    EqualWrites equalWrites = EqualWrites::NoneIgnored;
    /// A flush sends one packet, and not one for each entry of the delta queue.
    bool deltaPackets = false;
    /// A flush serialises the delta before it looks for an audience, and so also for nobody.
    bool serialisesFirst = false;
    /// A property is queued itself, and not its holder.
    bool propertyDeltas = false;
    /// The flush ends the tick of the write, and does not start the next.
    bool flushesAtEnd = false;
    /// The flush passes over a TARDIS that has no exterior position.
    bool skipsWithoutExterior = false;
    /// Fuel and the alarm are keys of a flat bag, which UPDATE sends as strings.
    bool legacyKeys = false;

    // The audience.
    bool trackersFirst = false;
    bool includesCarriers = false;
    /// One who is in it for two reasons gets everything twice.
    bool audienceRepeats = false;

    // Full sends.
    bool answersAsk = false;
    /// They pass each player's cool-down, and a change after a silence brings one.
    bool gate = false;
    /// The ticks between full resends; 0 for none.
    int resendEvery = 0;
    /// A chunk is followed by the TARDISes marked in it.
    bool sendsWithChunk = false;
    /// So many go as one SEND_BULK; 0 for never.
    std::size_t bulkFrom = 0;
    /// Deleted TARDISes count towards that, and towards the packet's count.
    bool bulkCountsDeleted = false;
    /// Every marking repeats the chunk's sends for the TARDIS's audience.
    bool sendsOnMarking = false;
    JoinSends joinSends = JoinSends::Nothing;
    bool sendsOnCreation = false;
    /// The server keeps what it has sent to each player, and sends only the difference.
    bool remembersSent = false;

    // REMOVE.
    bool removesOnUntrack = false;
    bool removesOnDelete = false;

    // The client.
    bool clientAsks = false;
    bool keepsCallbacks = true;
    bool clearsOnLeave = false;
    /// It applies an UPDATE for eight of the mod's components only.
    bool ignoresMostComponents = false;
};

inline constexpr std::array<std::string_view, 9> protocolNames{
    "ask", "push", "delta", "future", "lean", "shipped-g0", "shipped-g1", "shipped-g2", "shipped-head"};

inline constexpr std::array<std::string_view, 4> protocolSwitchNames{"lazy-loading", "delta-packets", "property-deltas",
                                                                     "no-bulk"};

/// One of protocolNames, then any switches: `delta+lazy-loading+property-deltas`. Throws InputError.
Protocol parseProtocol(std::string_view text);

} // namespace tickscope
