// The client manager. Its copies are built from decoded bytes, and never from the server's values.
#include "core/sync/sync_rules.h"

namespace tickscope {
namespace {

/// The first generation's client has a case for these only.
constexpr std::array<std::string_view, 8> appliedComponents{"DESKTOP", "TRAVEL",      "EXTERIOR", "DOOR",
                                                            "SONIC",   "PERMISSIONS", "LOYALTY",  "ENGINE"};

void sendAsk(SyncRun& run, CopyKey key, Why why) {
    if (run.protocol.clientAsks) {
        post(run, {why, key.first, std::make_shared<Packet>(encodeUuidOnly(PacketKind::Ask, key.second))});
    }
}

void writeIntoCopy(SyncRun& run, CopyKey key, const DecodedPacket::Entry& entry) {
    run.edit(&SyncState::copies, key, [&](TardisValues& copy) {
        copy.resize(run.schema.properties().size());
        for (const auto& [property, value] : entry.values) {
            copy[property] = value;
        }
    });
}

void storeCopy(SyncRun& run, CopyKey key, const DecodedPacket::Entry& entry) {
    run.note({Why::StoreCopy, key.first, key.second});
    writeIntoCopy(run, key, entry);
    if (const auto waiting = run.state.waitingCallbacks.find(key); waiting != run.state.waitingCallbacks.end()) {
        run.note({.why = Why::RunCallbacks, .player = key.first, .tardis = key.second, .number = waiting->second});
        run.erase(&SyncState::waitingCallbacks, key);
    }
}

void patchCopy(SyncRun& run, CopyKey key, const DecodedPacket::Entry& entry) {
    if (!run.state.copies.contains(key)) {
        run.note({Why::DropUpdate, key.first, key.second});
        sendAsk(run, key, Why::AskAfterDrop);
    } else if (run.protocol.ignoresMostComponents && !entry.components.empty() &&
               std::ranges::count(appliedComponents, run.schema.components()[entry.components.front()].id) == 0) {
        run.note({Why::IgnoreComponent, key.first, key.second, entry.values.front().first});
    } else {
        run.note({Why::PatchCopy, key.first, key.second});
        writeIntoCopy(run, key, entry);
    }
}

template <typename Table>
void eraseAllOf(SyncRun& run, Table SyncState::* table, PlayerIndex player) {
    const Table& entries = run.state.*table;
    for (auto entry = entries.lower_bound({player, 0}); entry != entries.end() && entry->first.first == player;) {
        run.erase(table, entry++->first);
    }
}

void receiveGamePacket(SyncRun& run, const Message& message) {
    for (const TardisIndex tardis : message.links) {
        run.lookUps.emplace_back(message.player, tardis);
    }
    if (message.why == Why::Disconnect && run.protocol.clearsOnLeave) {
        run.note({Why::ClearCopies, message.player});
        eraseAllOf(run, &SyncState::copies, message.player);
        eraseAllOf(run, &SyncState::waitingCallbacks, message.player);
    }
}

} // namespace

void receive(SyncRun& run, const Message& message) {
    if (!message.packet) {
        receiveGamePacket(run, message);
        return;
    }
    const Packet& packet = *message.packet;
    if (!run.lastDecoded || run.lastDecoded->kind != packet.kind || run.lastDecoded->bytes != packet.bytes) {
        run.decoded = decodePacket(run.schema, packet.kind, packet.bytes);
        run.lastDecoded = message.packet;
    }
    for (const DecodedPacket::Entry& entry : run.decoded.entries) {
        const CopyKey key{message.player, entry.tardis};
        if (isFull(packet.kind)) {
            storeCopy(run, key, entry);
        } else if (isPartial(packet.kind)) {
            patchCopy(run, key, entry);
        } else {
            run.note({Why::RemoveCopy, key.first, key.second});
            run.erase(&SyncState::copies, key);
        }
    }
    if (run.decoded.endsEarly) {
        run.note({.why = Why::ReadPastEnd, .player = message.player, .pos = message.pos});
    }
}

void lookUp(SyncRun& run, CopyKey key) {
    if (!run.state.players[key.first].online) {
        return;
    }
    const bool isKnown = run.state.copies.contains(key);
    const StepGroup step = run.open({isKnown ? Why::LookUpKnown : Why::LookUpUnknown, key.first, key.second});
    if (isKnown) {
        return;
    }
    run.note({run.protocol.keepsCallbacks ? Why::WaitCallback : Why::DropCallback, key.first, key.second});
    if (run.protocol.keepsCallbacks) {
        run.edit(&SyncState::waitingCallbacks, key, [](int& callbacks) { ++callbacks; });
    }
    sendAsk(run, key, Why::AskAfterLookUp);
}

} // namespace tickscope
