#include "ui/models/packet_rows.h"

#include "core/game/client/client_run.h"
#include "core/game/families/piston.h"
#include "core/sync/sync_words.h"
#include "ui/display_text.h"
#include "ui/models/scene_at_cursor.h"
#include "ui/models/sync_at_cursor.h"

namespace tickscope::ui {
namespace packet_rows {
namespace {

constexpr std::size_t mostInFlight = 1000;

QString dueText(int due, int now) {
    return due <= now ? QObject::tr("in flight") : QObject::tr("due in tick %1").arg(countText(due));
}

PacketRow rowOf(const Debugger& debugger, const SyncState& state, const Message& message) {
    const bool isInFlight = state.isInFlight(message);
    const int now = debugger.cursor().tick;
    const QString content = qText(contentText(*state.model, message));
    return {{.mark = isInFlight ? Row::Mark::Pending : Row::Mark::Done,
             .title = qText(kindText(message)),
             .detail = (message.toServer() ? QObject::tr("from %1") : QObject::tr("to %1"))
                           .arg(qText(state.model->playerName(message.player))),
             .tag = isInFlight           ? dueText(message.due, now)
                    : message.due == now ? QObject::tr("applied")
                                         : QObject::tr("tick %1").arg(countText(message.due)),
             .secondLine = message.packet ? content + " · " + bytesText(std::ssize(message.packet->bytes)) : content,
             .lit = isCurrentMessage(debugger, message)},
            message.pos || message.tardises().empty() ? message.pos
                                                      : state.tardises[message.tardises().front()].exterior};
}

QString contentWords(const GamePacket& packet, const Debugger& debugger) {
    QString content = qText(contentText(packet));
    const BlockSet blocks = shownBlocksOf(debugger.scenario());
    if (packet.id == GamePacketId::BlockChange) {
        return content + ": " + qText(blocks.labelOf(packet.changes.front().second));
    }
    if (packet.id == GamePacketId::MultiBlockChange) {
        QStringList cells;
        for (const auto& [pos, cell] : packet.changes) {
            cells << qText(toString(pos));
        }
        return QObject::tr("%1 cells: %2").arg(cells.size()).arg(cells.join("  "));
    }
    if (packet.id != GamePacketId::BlockEvent) {
        return content;
    }
    const QString numbers = QObject::tr("event %1, %2").arg(packet.event.type).arg(packet.event.argument);
    const BlockId block = debugger.world().cell(packet.pos).id();
    const std::optional<Facing> front = pistonFacing(packet.event.argument);
    if (!front || (!isPiston(block) && block != BlockId::MovingBlock)) {
        return content + ": " + numbers;
    }
    return (packet.event.type == 0 ? QObject::tr("%1: extend %2 (%3)") : QObject::tr("%1: retract from the %2 (%3)"))
        .arg(content, qText(nameOf(*front)), numbers);
}

PacketRow rowOf(const Debugger& debugger, const GamePacket& packet, Row::Mark mark, const QString& tag) {
    return {{.mark = mark,
             .title = packetTitle(packet.id),
             .detail = QObject::tr("to the client"),
             .tag = tag,
             .secondLine = contentWords(packet, debugger)},
            packet.pos};
}

void addReadPackets(std::vector<PacketRow>& rows, const Debugger& debugger, const ClientState& client,
                    Arrived arrived) {
    const VersionRules rules = rulesOf(debugger.version());
    if (arrived == Arrived::Lately) {
        client.forEachRead(rules, [&](const GamePacket& packet, int sent) {
            rows.push_back(
                rowOf(debugger, packet, Row::Mark::Done, QObject::tr("sent in tick %1").arg(countText(sent))));
        });
        return;
    }
    const Journal& journal = debugger.journal();
    const StepIndex cursor = debugger.cursor().step;
    for (StepIndex index = 0; index <= cursor;) {
        const Step& step = journal[index];
        if (step.kind == StepKind::ReadPacket) {
            rows.push_back(
                rowOf(debugger, packetReadAt(journal, step, rules), Row::Mark::Done, QObject::tr("applied")));
            rows.back().row.lit = cursor < step.end;
        }
        index = step.kind == StepKind::Phase && step.detailAs<Phase>() == Phase::ClientPackets ? index + 1 : step.end;
    }
}

void addUnreadPackets(std::vector<PacketRow>& rows, const Debugger& debugger, const ClientState& client) {
    const int latency = debugger.scenario().settings.client.value_or(ClientSettings{}).latency;
    std::size_t count = 0;
    client.forEachUnread(rulesOf(debugger.version()), [&](const GamePacket& packet, int sent) {
        if (++count > mostInFlight) {
            rows.push_back({{.mark = Row::Mark::Pending,
                             .style = Row::Style::Muted,
                             .title = QObject::tr("And more"),
                             .secondLine = QObject::tr("%1 are unread in all")
                                               .arg(bytesText(static_cast<std::int64_t>(client.unreadBytes())))}});
            return false;
        }
        rows.push_back(rowOf(debugger, packet, Row::Mark::Pending,
                             client.world().hasStopped() ? QObject::tr("never read")
                                                         : dueText(sent + latency, debugger.cursor().tick)));
        return true;
    });
    if (count != 0 && debugger.step().kind == StepKind::GamePacket) {
        rows.back().row.lit = true;
    }
}

/// "speed is 0, not 3"
QString firstDifference(const SyncState& state, CopyKey key) {
    const TardisValues* copy = state.copyOf(key);
    const TardisValues values = state.peekValues(key.second);
    if (copy == nullptr) {
        return QObject::tr("no copy");
    }
    const auto [own, real] = std::ranges::mismatch(*copy, values);
    return own == copy->end()
               ? QString()
               : QObject::tr("%1 is %2, not %3")
                     .arg(qText(state.model->schema.nameOf(static_cast<PropertyIndex>(own - copy->begin()))),
                          qText(syncValueText(*own)), qText(syncValueText(*real)));
}

} // namespace
} // namespace packet_rows

QString packetTitle(GamePacketId id) {
    return capitalised(qText(nameOf(id))) + QString(" (%1)").arg(static_cast<int>(id));
}

std::vector<PacketRow> owedRows(const Debugger& debugger) {
    std::vector<PacketRow> rows;
    const SyncState* state = SyncState::of(debugger.world());
    if (state == nullptr) {
        return rows;
    }
    const SyncModel& model = *state->model;
    const SyncEvent* event = currentSyncEvent(debugger);
    for (const auto& [tardis, dirty] : state->dirty) {
        const QString parts = qText(partsText(model.schema, dirty.queue));
        rows.push_back({{.mark = Row::Mark::Blank,
                         .title = qText(model.tardisName(tardis)),
                         .detail = QObject::tr("in the dirty buffer"),
                         .tag = QObject::tr("owed"),
                         .secondLine = parts.isEmpty() ? QObject::tr("changed since it was last sent") : parts,
                         .lit = event != nullptr && event->tardis == tardis},
                        state->tardises[tardis].exterior});
    }
    for (PlayerIndex player = 0; player < state->connections.size(); ++player) {
        for (const TardisIndex tardis : state->connections[player].queue) {
            rows.push_back({{.mark = Row::Mark::Blank,
                             .title = qText(model.tardisName(tardis)),
                             .detail = QObject::tr("to %1").arg(qText(model.playerName(player))),
                             .tag = QObject::tr("owed"),
                             .secondLine = QObject::tr("held back in the player's send queue"),
                             .lit = event != nullptr && event->tardis == tardis && event->player == player},
                            state->tardises[tardis].exterior});
        }
    }
    return rows;
}

std::vector<PacketRow> packetRows(const Debugger& debugger, Arrived arrived) {
    using namespace packet_rows;
    std::vector<PacketRow> rows;
    const SyncState* state = SyncState::of(debugger.world());
    const ClientState* client = ClientState::of(debugger.world());
    if (state != nullptr) {
        for (const auto& [serial, message] : state->recent) {
            if (!state->isInFlight(*message) &&
                (arrived == Arrived::Lately || message->due == debugger.cursor().tick)) {
                rows.push_back(rowOf(debugger, *state, *message));
            }
        }
    }
    if (client != nullptr) {
        addReadPackets(rows, debugger, *client, arrived);
    }
    if (state != nullptr) {
        std::for_each_n(state->inFlight.begin(), std::min(state->inFlight.size(), mostInFlight),
                        [&](const auto& entry) { rows.push_back(rowOf(debugger, *state, *entry.second)); });
    }
    if (client != nullptr) {
        addUnreadPackets(rows, debugger, *client);
    }
    return rows;
}

QStringList staleCopyTexts(const Debugger& debugger) {
    using namespace packet_rows;
    QStringList texts;
    if (const SyncState* state = SyncState::of(debugger.world())) {
        for (const auto& [key, kind] : state->faults) {
            const QString difference = firstDifference(*state, key);
            const QString player = qText(state->model->playerName(key.first));
            const QString tardis = qText(state->model->tardisName(key.second));
            if (!difference.isEmpty()) {
                texts << (kind == FindingKind::UnknownTardis
                              ? QObject::tr("%1 has no copy of %2").arg(player, tardis)
                              : QObject::tr("%1's %2 is stale: %3").arg(player, tardis, difference));
            }
        }
    }
    if (debugger.scenario().settings.client) {
        const auto ghosts = std::ranges::count_if(debugger.findings(), [&](const Finding& finding) {
            return finding.ghost && finding.showsAt(debugger.cursor());
        });
        if (ghosts != 0) {
            texts << (ghosts == 1 ? QObject::tr("The client has a ghost block")
                                  : QObject::tr("The client has %1 ghost blocks").arg(countText(ghosts)));
        }
    }
    return texts;
}

std::vector<Row> differenceRows(const Debugger& debugger) {
    using namespace packet_rows;
    std::vector<Row> rows;
    const auto add = [&](const QString& what, const QString& owner, const QString& own, const QString& real) {
        rows.push_back({.mark = Row::Mark::Blank,
                        .title = what,
                        .detail = QObject::tr("%1 has %2").arg(owner, own),
                        .tag = "≠",
                        .alarming = true,
                        .secondLine = QObject::tr("The server has %1").arg(real)});
    };
    const BlockSet blocks = shownBlocksOf(debugger.scenario());
    for (const BlockPos pos : differingCells(debugger.world())) {
        add(qText(toString(pos)), QObject::tr("the client"),
            qText(blocks.labelOf(debugger.worldOf(Side::Client).storedCell(pos))),
            qText(blocks.labelOf(debugger.world().storedCell(pos))));
    }
    const SyncState* state = SyncState::of(debugger.world());
    for (TardisIndex tardis = 0; state != nullptr && tardis < state->tardises.size(); ++tardis) {
        const QString name = qText(state->model->tardisName(tardis));
        for (PlayerIndex player = 0; player < state->players.size(); ++player) {
            if (!state->watches(player, tardis)) {
                continue;
            }
            const QString owner = qText(state->model->playerName(player));
            const TardisValues* copy = state->copyOf({player, tardis});
            const TardisValues values = state->peekValues(tardis);
            if (copy == nullptr) {
                add(name, owner, QObject::tr("no copy"), QObject::tr("the TARDIS, and the player watches it"));
            }
            for (PropertyIndex index = 0; copy != nullptr && index < static_cast<PropertyIndex>(values.size());
                 ++index) {
                if ((*copy)[index] != values[index]) {
                    add(name + ", " + qText(state->model->schema.nameOf(index)), owner,
                        qText(syncValueText((*copy)[index])), qText(syncValueText(values[index])));
                }
            }
        }
    }
    return rows;
}

} // namespace tickscope::ui
