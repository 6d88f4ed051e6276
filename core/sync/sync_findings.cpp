// The protocols' failures. These rules see both the server and the clients, and change neither.
#include "core/sync/sync_rules.h"
#include "core/sync/sync_words.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

/// In the order of FindingKind, from PacketBurst on.
constexpr std::array<std::string_view, 7> syncSymptoms{
    "A busy TARDIS floods the connection, and the client can draw a change half made.",
    "The server serialises and sends kilobytes where a few bytes, or none, would do.",
    "Every other property of the component is serialised and sent again with it.",
    "The client parses the same state several times over, and the player feels a hitch.",
    "The client throws its good copy away for an equal one.",
    "The player goes on seeing the old state until something else causes a send.",
    "The player sees no exterior, or an item with no details, until something else causes a full send."};

/// Blames the last step. `problem` is called only if someone listens.
template <typename Problem>
void reportSync(SyncRun& run, FindingKind kind, TardisIndex tardis, const Problem& problem) {
    const auto index = static_cast<std::size_t>(kind);
    run.count([&](SyncTotals& totals) { ++totals.findings[index]; });
    if (run.game.observer != nullptr) {
        const std::string text = problem();
        run.game.report({.kind = kind,
                         .pos = run.placeOf({.tardis = tardis}),
                         .step = run.game.lastStep(),
                         .problem = text,
                         .symptom = syncSymptoms[index - static_cast<std::size_t>(FindingKind::PacketBurst)]});
    }
}

/// `pattern` takes the player, the TARDIS and the protocol.
void reportAbout(SyncRun& run, FindingKind kind, CopyKey key, std::string_view pattern) {
    reportSync(run, kind, key.second, [&] {
        return fmt::format(fmt::runtime(pattern), run.model.playerName(key.first), run.model.tardisName(key.second),
                           run.protocol.name);
    });
}

bool isOnItsWay(const SyncRun& run, CopyKey key) {
    const auto due = run.state.lastDue.find(key);
    return (due != run.state.lastDue.end() && due->second > run.tick()) ||
           std::ranges::count(run.state.connections[key.first].queue, key.second) != 0;
}

void judgeCopy(SyncRun& run, CopyKey key, const TardisValues& values) {
    const TardisValues* copy = run.state.copyOf(key);
    if (copy != nullptr && *copy == values) {
        run.erase(&SyncState::faults, key);
        return;
    }
    const FindingKind kind = copy == nullptr ? FindingKind::UnknownTardis : FindingKind::StaleCopy;
    if (const auto fault = run.state.faults.find(key);
        isOnItsWay(run, key) || (fault != run.state.faults.end() && fault->second == kind)) {
        return;
    }
    if (copy == nullptr) {
        run.note({Why::CopyUnknown, key.first, key.second});
        reportAbout(run, kind, key, "{0} watches {1} but has no copy of it, and {2} is sending none.");
    } else {
        const auto property = static_cast<PropertyIndex>(std::ranges::mismatch(*copy, values).in1 - copy->begin());
        run.note({Why::CopyStale, key.first, key.second, property});
        reportSync(run, kind, key.second, [&] {
            return fmt::format("{}'s copy of {} has {} at {}, the server has {}, and {} is sending nothing.",
                               run.model.playerName(key.first), run.model.tardisName(key.second),
                               run.schema.nameOf(property), syncValueText((*copy)[property]),
                               syncValueText(values[property]), run.protocol.name);
        });
    }
    run.set(&SyncState::faults, key, kind);
}

} // namespace

void judgeMessage(SyncRun& run, const Message& message) {
    if (!message.packet) {
        return;
    }
    const PacketKind kind = message.packet->kind;
    for (const TardisIndex tardis : message.packet->tardises) {
        const CopyKey key{message.player, tardis};
        if (isPartial(kind) && ++run.sentInTick[key].partial == 2) {
            reportAbout(run, FindingKind::PacketBurst, key,
                        "{2} sends {0} several update packets for {1} in one tick.");
        }
        const int fullSends = isFull(kind) ? ++run.sentInTick[key].full : 0;
        if (fullSends == 2) {
            reportAbout(run, FindingKind::ChainedSend, key, "{2} sends {0} all of {1} more than once in one tick.");
        } else if (fullSends == 1 && (message.why == Why::SendWithChunk || message.why == Why::SendOnMarking)) {
            if (const TardisValues* copy = run.state.copyOf(key);
                copy != nullptr && *copy == run.state.tardises[tardis].values) {
                reportAbout(run, FindingKind::RedundantSend, key,
                            "{2} sends {0} all of {1} for a marked chunk, although the copy is up to date.");
            }
        }
    }
}

void judgeResend(SyncRun& run, CopyKey to, Why why) {
    if (!run.state.copies.contains(to)) {
        return;
    }
    if (why == Why::SendChanged) {
        reportAbout(run, FindingKind::NeedlessResend, to,
                    "{0} has a copy of {1}, but {2} resends all of it for a change.");
    } else if (why == Why::ResendOnTimer || why == Why::ResendAfterSilence) {
        reportAbout(run, FindingKind::NeedlessResend, to,
                    "{0} has a copy of {1}, but a timer of {2} resends all of it.");
    }
}

void judgeHolder(SyncRun& run, TardisIndex tardis, ComponentIndex component, const DirtyTardis& dirty) {
    const TardisSchema::Component& holder = run.schema.components()[component];
    TardisParts written;
    std::ranges::copy_if(dirty.written, std::back_inserter(written.properties),
                         [&](PropertyIndex property) { return run.schema.properties()[property].holder == component; });
    // A plain field has no other way to travel.
    const auto isPlain = [&](PropertyIndex property) { return run.schema.properties()[property].plain; };
    if (written.properties.size() < holder.properties.size() && std::ranges::none_of(written.properties, isPlain)) {
        reportSync(run, FindingKind::HolderSent, tardis, [&] {
            return fmt::format("{} sends all {} properties of {}'s {} for a write to {}.", run.protocol.name,
                               holder.properties.size(), run.model.tardisName(tardis), holder.id,
                               partsText(run.schema, written));
        });
    }
}

void judgeCopies(SyncRun& run) {
    for (auto entry = run.state.touched.begin(); entry != run.state.touched.end();) {
        const TardisIndex tardis = entry++->first;
        // Its flush is still to come.
        if (run.state.dirty.contains(tardis)) {
            continue;
        }
        const std::optional<TardisValues>& loaded = run.state.tardises[tardis].values;
        for (PlayerIndex player = 0; player < run.playerCount(); ++player) {
            if (!run.state.watches(player, tardis)) {
                run.erase(&SyncState::faults, {player, tardis});
            } else if (loaded) {
                judgeCopy(run, {player, tardis}, *loaded);
            } else {
                judgeCopy(run, {player, tardis}, run.state.savedValues(tardis));
            }
        }
        run.erase(&SyncState::touched, tardis);
    }
}

} // namespace tickscope
