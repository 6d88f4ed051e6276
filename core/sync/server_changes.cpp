// From a write to a property to the packets that carry it.
#include "core/sync/sync_rules.h"

namespace tickscope {
namespace {

template <typename Index>
void addOnce(std::vector<Index>& list, Index index) {
    if (std::ranges::find(list, index) == list.end()) {
        list.push_back(index);
    }
}

bool isLegacy(const Protocol& protocol, const TardisSchema::Property& property) {
    return protocol.legacyKeys && !property.legacyKey.empty();
}

bool ignoresEqualWrite(const Protocol& protocol, const TardisSchema::Property& property, const SyncValue& value) {
    if (protocol.equalWrites != EqualWrites::BoxedIgnored) {
        return protocol.equalWrites == EqualWrites::AllIgnored || isLegacy(protocol, property);
    }
    const auto* number = std::get_if<std::int32_t>(&value);
    return property.type == ValueType::Boolean || property.type == ValueType::Choice ||
           (number != nullptr && std::in_range<std::int8_t>(*number));
}

Packet encodeWrite(const SyncRun& run, TardisIndex tardis, PropertyIndex index) {
    const TardisSchema::Property& property = run.schema.properties()[index];
    const TardisValues& values = *run.state.tardises[tardis].values;
    if (isLegacy(run.protocol, property)) {
        return encodeLegacyUpdate(run.schema, tardis, values, index);
    }
    // Positions were no properties yet.
    return property.plain || property.type == ValueType::Position
               ? encodeUpdate(run.schema, tardis, values, property.holder)
               : encodeUpdateProperty(run.schema, tardis, values, index);
}

void sendWriteAtOnce(SyncRun& run, TardisIndex tardis, PropertyIndex property) {
    for (const PlayerIndex player : audienceOf(run, tardis)) {
        post(run, {Why::SendAtOnce, player, serialised(run, encodeWrite(run, tardis, property))});
        if (!run.protocol.gate) {
            continue;
        }
        if (run.tick() >= run.state.connections[player].quietEnd) {
            requestFullSend(run, {player, tardis}, Why::ResendAfterSilence);
        }
        run.edit(&SyncState::connections, player,
                 [&](Connection& connection) { connection.quietEnd = run.tick() + Connection::quietTicks; });
    }
}

bool isSentAlone(const SyncRun& run, PropertyIndex property) {
    return run.protocol.propertyDeltas && !run.schema.properties()[property].plain;
}

/// A property is left out if its holder is sent anyway.
void addToParts(const SyncRun& run, TardisParts& parts, PropertyIndex property) {
    const auto holderOf = [&](PropertyIndex index) { return run.schema.properties()[index].holder; };
    isSentAlone(run, property) ? addOnce(parts.properties, property) : addOnce(parts.components, holderOf(property));
    std::erase_if(parts.properties,
                  [&](PropertyIndex index) { return std::ranges::count(parts.components, holderOf(index)) != 0; });
}

void markTardis(SyncRun& run, const SyncEvent& event) {
    if (!run.state.dirty.contains(event.tardis)) {
        run.note(event);
        run.set(&SyncState::dirty, event.tardis, DirtyTardis{});
    }
}

void queueDelta(SyncRun& run, TardisIndex tardis, PropertyIndex property) {
    run.note({.why = isSentAlone(run, property) ? Why::QueueProperty : Why::QueueHolder,
              .tardis = tardis,
              .property = property});
    run.edit(&SyncState::dirty, tardis, [&](DirtyTardis& dirty) {
        addToParts(run, dirty.queue, property);
        addOnce(dirty.written, property);
    });
}

std::shared_ptr<const Packet> serialiseDelta(SyncRun& run, TardisIndex tardis, const TardisParts& parts) {
    return serialised(run,
                      encodeDelta(run.schema, tardis, loadTardis(run, tardis), parts, run.protocol.propertyDeltas));
}

void sendQueue(SyncRun& run, TardisIndex tardis, const DirtyTardis& dirty, std::span<const PlayerIndex> audience) {
    const auto sendToAll = [&](const std::shared_ptr<const Packet>& packet) {
        for (const PlayerIndex player : audience) {
            post(run, {Why::SendDelta, player, packet});
        }
        for (const ComponentIndex component : packet->parts.components) {
            judgeHolder(run, tardis, component, dirty);
        }
    };
    if (run.protocol.deltaPackets) {
        sendToAll(serialiseDelta(run, tardis, dirty.queue));
        return;
    }
    for (const ComponentIndex component : dirty.queue.components) {
        sendToAll(serialiseDelta(run, tardis, {.components = {component}}));
    }
    for (const PropertyIndex property : dirty.queue.properties) {
        sendToAll(serialised(run, encodeUpdateProperty(run.schema, tardis, loadTardis(run, tardis), property)));
    }
}

/// Between the server's values and its record of what a player has.
TardisParts differenceFor(const SyncRun& run, CopyKey key) {
    const std::optional<TardisValues>& values = run.state.tardises[key.second].values;
    const TardisValues& sent = run.state.sent.at(key);
    TardisParts parts;
    // One that was never loaded has never changed.
    for (PropertyIndex property = 0; values && property < sent.size(); ++property) {
        if (sent[property] != (*values)[property]) {
            addToParts(run, parts, property);
        }
    }
    return parts;
}

/// `shared` is the packet of the player before, which is used again if it fits.
void sendSharedDifference(SyncRun& run, CopyKey to, std::shared_ptr<const Packet>& shared) {
    const TardisParts parts = differenceFor(run, to);
    if (parts.empty()) {
        run.note({Why::AlreadySent, to.first, to.second});
        return;
    }
    if (!shared || shared->parts != parts) {
        shared = serialiseDelta(run, to.second, parts);
    }
    post(run, {Why::SendDifference, to.first, shared});
    run.edit(&SyncState::sent, to, [&](TardisValues& sent) { sent = *run.state.tardises[to.second].values; });
}

void flushTardis(SyncRun& run, TardisIndex tardis, const DirtyTardis& dirty) {
    const bool sendsWhole = run.protocol.changes == ChangeRule::FullPerTick;
    const std::vector<PlayerIndex> audience =
        run.protocol.remembersSent ? watchersOf(run.state, tardis) : audienceOf(run, tardis);
    if (run.protocol.skipsWithoutExterior && !run.state.tardises[tardis].exterior) {
        run.note({.why = Why::NoExterior, .tardis = tardis});
    } else if (audience.empty()) {
        if (run.protocol.serialisesFirst) {
            serialiseDelta(run, tardis, dirty.queue);
        }
        run.note({.why = Why::NoAudience, .tardis = tardis});
    } else if (!sendsWhole && !run.protocol.remembersSent) {
        sendQueue(run, tardis, dirty, audience);
    } else {
        std::shared_ptr<const Packet> shared;
        for (const PlayerIndex player : audience) {
            run.state.sent.contains({player, tardis})
                ? sendSharedDifference(run, {player, tardis}, shared)
                : requestFullSend(run, {player, tardis}, sendsWhole ? Why::SendChanged : Why::SendFirst);
        }
    }
}

} // namespace

void writeProperty(SyncRun& run, TardisIndex tardis, PropertyIndex property, SyncValue value) {
    SyncEvent event{.why = Why::WriteValue, .tardis = tardis, .property = property, .value = std::move(value)};
    if (!run.state.tardises[tardis].exists) {
        event.why = Why::WriteToNothing;
    } else if (loadTardis(run, tardis)[property] == event.value &&
               ignoresEqualWrite(run.protocol, run.schema.properties()[property], event.value)) {
        event.why = Why::WriteIgnored;
    }
    const StepGroup step = run.open(event);
    if (event.why != Why::WriteValue) {
        return;
    }
    run.edit(&SyncState::tardises, tardis, [&](ServerTardis& written) {
        (*written.values)[property] = event.value;
        if (property == run.schema.position()) {
            const auto* pos = std::get_if<BlockPos>(&event.value);
            written.exterior = pos != nullptr ? std::optional(*pos) : std::nullopt;
        }
    });
    run.touch(tardis);
    if (run.protocol.changes == ChangeRule::PacketPerWrite) {
        sendWriteAtOnce(run, tardis, property);
        return;
    }
    markTardis(run, {.why = Why::MarkDirty, .tardis = tardis});
    if (run.protocol.changes == ChangeRule::DeltaPerTick) {
        queueDelta(run, tardis, property);
    }
}

void flushDirtyBuffer(SyncRun& run) {
    while (!run.state.dirty.empty()) {
        const auto& [tardis, dirty] = *run.state.dirty.begin();
        const StepGroup step = run.open({.why = Why::FlushTardis, .tardis = tardis});
        flushTardis(run, tardis, dirty);
        run.erase(&SyncState::dirty, tardis);
    }
}

void sendDifference(SyncRun& run, CopyKey to) {
    std::shared_ptr<const Packet> packet;
    sendSharedDifference(run, to, packet);
}

void markTardisesBehind(SyncRun& run) {
    for (const auto& [tardis, unused] : run.state.touched) {
        if (run.state.dirty.contains(tardis)) {
            continue;
        }
        for (const PlayerIndex player : watchersOf(run.state, tardis)) {
            if (!run.state.sent.contains({player, tardis}) || !differenceFor(run, {player, tardis}).empty()) {
                markTardis(run, {Why::MarkBehind, player, tardis});
            }
        }
    }
}

} // namespace tickscope
