#include "core/sync/protocol.h"

#include "core/support/input_error.h"
#include "core/support/text.h"

namespace tickscope {
namespace {

/// In the order of protocolNames.
enum class Preset : std::uint8_t { Ask, Push, Delta, Future, Lean, G0, G1, G2, Head };
/// In the order of protocolSwitchNames.
enum class ProtocolSwitch : std::uint8_t { LazyLoading, DeltaPackets, PropertyDeltas, NoBulk };

Protocol presetOf(Preset preset) {
    using enum Preset;
    const auto in = [preset](auto... presets) { return ((preset == presets) || ...); };
    const bool perWrite = in(Ask, G0);
    const bool fullPerTick = in(Push, G1);
    const bool deltas = !perWrite && !fullPerTick;
    return {
        .name = std::string(protocolNames[static_cast<std::size_t>(preset)]),

        .lazyLoading = !in(Ask, Push, Delta),
        .engineInFuel = in(Head),

        .changes = deltas     ? ChangeRule::DeltaPerTick
                   : perWrite ? ChangeRule::PacketPerWrite
                              : ChangeRule::FullPerTick,
        .equalWrites = in(Lean, Head) ? EqualWrites::AllIgnored
                       : deltas       ? EqualWrites::BoxedIgnored
                                      : EqualWrites::NoneIgnored,
        .deltaPackets = in(Future, Lean, G2, Head),
        .serialisesFirst = in(G2, Head),
        .propertyDeltas = in(Future, Lean),
        .flushesAtEnd = in(Head),
        .skipsWithoutExterior = in(G1),
        .legacyKeys = in(G0),

        .trackersFirst = fullPerTick,
        .includesCarriers = perWrite,
        .audienceRepeats = in(G0),

        .answersAsk = perWrite,
        .gate = in(G0),
        .resendEvery = in(Ask) ? 1200 : 0,
        .sendsWithChunk = !perWrite,
        .bulkFrom = deltas        ? 8U
                    : fullPerTick ? 17U
                                  : 0U,
        .bulkCountsDeleted = in(G1, G2, Head),
        .sendsOnMarking = in(Head),
        .joinSends = deltas   ? JoinSends::TardisesCarried
                     : in(G0) ? JoinSends::TardisInside
                              : JoinSends::Nothing,
        .sendsOnCreation = deltas,
        .remembersSent = in(Lean),

        .removesOnUntrack = in(G1),
        .removesOnDelete = !perWrite,

        .clientAsks = in(Ask, G0, G1, G2),
        .keepsCallbacks = !in(Head),
        .clearsOnLeave = in(Ask, G0, Head),
        .ignoresMostComponents = in(G0),
    };
}

} // namespace

Protocol parseProtocol(std::string_view text) {
    const std::vector<std::string_view> words = split(text, '+');
    Protocol protocol = presetOf(static_cast<Preset>(indexOfName("protocol", words.front(), protocolNames)));
    for (const std::string_view word : std::span(words).subspan(1)) {
        const std::size_t index = indexOfName("protocol switch", word, protocolSwitchNames);
        const std::string name{protocolSwitchNames[index]};
        const auto chosen = static_cast<ProtocolSwitch>(index);
        if ((chosen == ProtocolSwitch::DeltaPackets || chosen == ProtocolSwitch::PropertyDeltas) &&
            protocol.changes != ChangeRule::DeltaPerTick) {
            throw InputError(name + " needs a delta queue, and " + protocol.name + " has none");
        }
        protocol.lazyLoading |= chosen == ProtocolSwitch::LazyLoading;
        protocol.deltaPackets |= chosen == ProtocolSwitch::DeltaPackets;
        protocol.propertyDeltas |= chosen == ProtocolSwitch::PropertyDeltas;
        protocol.bulkFrom = chosen == ProtocolSwitch::NoBulk ? 0 : protocol.bulkFrom;
        protocol.name += '+' + name;
    }
    return protocol;
}

} // namespace tickscope
