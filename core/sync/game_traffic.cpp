#include "core/sync/game_traffic.h"

#include "core/game/te_interface.h"
#include "core/nbt/java_text.h"
#include "core/sync/sync_words.h"

#include <fmt/core.h>
#include <libdeflate.h>

namespace tickscope {
namespace {

constexpr std::size_t longestSignLine = 15;

/// What chunk data would weigh on the wire. Light is not simulated: open cells get daylight and no other.
std::int64_t deflatedSize(const GamePacket& packet, const Game& game) {
    const std::vector<Cell> cells = unpackCells(packet, game.rules);
    std::string data(packet.packedCells.substr(0, cells.size() * 3 / 2));
    data.append(cells.size() / 2, '\0');
    const auto daylightAt = [&](std::size_t index) { return game.blocks[cells[index].id()].traits.opaque ? 0 : 15; };
    for (std::size_t index = 0; index < cells.size(); index += 2) {
        data += static_cast<char>(daylightAt(index) | daylightAt(index + 1) << 4);
    }
    constexpr int javaDefaultLevel = 6;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(javaDefaultLevel), libdeflate_free_compressor);
    std::string out(libdeflate_zlib_compress_bound(compressor.get(), data.size()), '\0');
    return static_cast<std::int64_t>(
        packet.size - packet.packedCells.size() +
        libdeflate_zlib_compress(compressor.get(), data.data(), data.size(), out.data(), out.size()));
}

/// The writer thread has one queue for block events and one for the rest, and takes a packet from each in turn.
std::string takenInTurns(std::string_view stream, const VersionRules& rules) {
    std::array<std::deque<std::string_view>, 2> queues;
    while (!stream.empty()) {
        const GamePacket packet = decodeGamePacket(stream, rules);
        queues.at(packet.id == GamePacketId::BlockEvent ? 0 : 1).push_back(stream.substr(0, packet.size));
        stream.remove_prefix(packet.size);
    }
    std::string written;
    while (!queues[0].empty() || !queues[1].empty()) {
        for (auto& queue : queues) {
            if (!queue.empty()) {
                written += queue.front();
                queue.pop_front();
            }
        }
    }
    return written;
}

/// The block events of a journal, in the order in which their calls return.
std::vector<Step> eventsByReturn(const Journal& journal) {
    std::vector<Step> events;
    std::copy_if(journal.steps.rbegin(), journal.steps.rend(), std::back_inserter(events),
                 [](const Step& step) { return step.kind == StepKind::BlockEvent; });
    // Of those that end at the same step, the inner one began later.
    std::ranges::stable_sort(events, {}, &Step::end);
    return events;
}

} // namespace

void GameTraffic::mark(BlockPos pos) {
    const ChunkPos chunk = ChunkPos::containing(pos);
    if (!m_game.rules.isInsideHeight(pos) || !m_game.world.isLoaded(chunk)) {
        return;
    }
    const auto [rank, isFirst] = m_ranks.try_emplace(chunk, m_marks.size());
    ChunkMarks& marks = isFirst ? m_marks.emplace_back(ChunkMarks{chunk, {}, {pos, pos}}) : m_marks[rank->second];
    marks.box = {BlockBox::spanning(marks.box.min, pos).min, BlockBox::spanning(marks.box.max, pos).max};
    marks.sections |= 1U << (pos.y >> 4);
    if (marks.cells.size() < m_game.rules.resendFrom && std::ranges::find(marks.cells, pos) == marks.cells.end()) {
        marks.cells.push_back(pos);
    }
}

void GameTraffic::sendBlockEvent(BlockPos pos, BlockEventData event) {
    encodeBlockEvent(m_packet, pos, event);
    send(Why::BlockEventPacket, pos);
}

void GameTraffic::sendMarkedCells() {
    // A lookup can mark more. A chunk that has been sent then comes again, but a mark in the one being sent is lost.
    for (std::size_t rank = 0; rank < m_marks.size(); ++rank) {
        if (m_game.world.isLoaded(m_marks[rank].chunk)) {
            sendChunk(rank);
        }
        m_ranks.erase(m_marks[rank].chunk);
    }
    m_marks.clear();
    if (m_client != nullptr && !m_client->outgoing().empty()) {
        dispatch();
    }
}

void GameTraffic::sendChunk(std::size_t rank) {
    const std::size_t count = m_marks[rank].cells.size();
    if (count == 1) {
        const BlockPos pos = m_marks[rank].cells.front();
        encodeBlockChange(m_packet, m_game.world, pos);
        send(Why::BlockChangePacket, pos, 1);
        sendTeAt(pos);
    } else if (count < m_game.rules.resendFrom) {
        sendMultiBlockChange(rank);
    } else {
        sendChunkData(m_marks[rank]);
    }
}

void GameTraffic::sendMultiBlockChange(std::size_t rank) {
    // Read anew each time, as a lookup's own marks count too.
    const auto cells = [&]() -> const std::vector<BlockPos>& { return m_marks[rank].cells; };
    encodeMultiBlockChange(m_packet, m_game.world, cells(), m_game.rules);
    send(Why::MultiBlockPacket, cells().front(), cells().size());
    for (std::size_t index = 0; index < cells().size(); ++index) {
        const BlockPos cell = cells()[index];
        const BlockPos countAsCell = m_marks[rank].chunk.corner() + BlockPos{0, static_cast<int>(cells().size()), 0};
        const BlockPos lookedUp = m_game.rules.looksUpCount ? countAsCell : cell;
        sendTeAt(lookedUp);
        if (lookedUp != cell && m_game.blocks[m_game.world.cell(cell).id()].te == TeType::Sign) {
            note({.why = Why::SignTextMissed, .pos = cell});
        }
    }
}

void GameTraffic::sendChunkData(const ChunkMarks& marks) {
    std::vector<BlockBox> boxes;
    if (m_game.rules.resendsSections) {
        const unsigned sections = marks.sections & m_game.world.chunkHeader(marks.chunk).allocatedSections;
        for (int level = 0; level < Chunk::sectionCount; ++level) {
            if ((sections >> level & 1) != 0) {
                const BlockPos origin = marks.chunk.corner() + BlockPos{0, level * Section::size, 0};
                boxes.push_back({origin, origin + BlockPos{15, 15, 15}});
            }
        }
    } else {
        // The game rounds both ends outwards to even, and then takes two layers more.
        BlockBox& box = boxes.emplace_back(marks.box);
        box.min.y &= ~1;
        box.max.y = (box.max.y | 1) + 2;
    }
    encodeChunkData(m_packet, m_game.world, marks.chunk, boxes, m_game.rules);
    send(Why::ChunkResendPacket, marks.cells.front(), marks.cells.size());
    // These come from the loaded list, so orphans are among them.
    for (const TeRef te : m_game.world.loaded().entries()) {
        const TileEntity& entity = m_game.world[te];
        if (isSent(entity.type(), m_game.rules) &&
            std::ranges::any_of(boxes, [&](const BlockBox& box) { return box.contains(entity.pos); })) {
            sendTeData(te);
        }
    }
    if (m_client == nullptr) {
        m_resent.insert(m_resent.end(), boxes.begin(), boxes.end());
    }
}

void GameTraffic::sendTeAt(BlockPos pos) {
    if (!m_game.blocks[m_game.world.cell(pos).id()].traits.container) {
        return;
    }
    if (m_client != nullptr) {
        m_game.because(lookingUpToSend);
        sendTeData(getBlockTe(m_game, m_game.siteOf(pos)));
    } else if (const TeRef te = m_game.world.mappedTe(pos); !m_game.world[te].invalid) {
        sendTeData(te);
    }
}

void GameTraffic::sendTeData(TeRef te) {
    const TileEntity& entity = m_game.world[te];
    if (!isSent(entity.type(), m_game.rules)) {
        return;
    }
    const auto* sign = std::get_if<SignData>(&entity.data);
    encodeTeData(m_packet, entity);
    send(sign != nullptr ? Why::SignPacket : Why::SpawnerPacket, entity.pos);
    const auto isTooLong = [](const std::string& line) { return nbt::toUtf16(line).size() / 2 > longestSignLine; };
    if (m_client != nullptr && sign != nullptr && std::ranges::any_of(sign->lines, isTooLong)) {
        m_game.unmodelled(Gap::LongSign, entity.pos, numberOf(BlockId::StandingSign));
    }
}

void GameTraffic::send(Why why, BlockPos pos, std::size_t cells) {
    const bool isDeflated = why == Why::ChunkResendPacket && m_game.recorder.journal() != nullptr;
    note({.why = why,
          .value = static_cast<std::int32_t>(cells),
          .number = isDeflated ? deflatedSize(decodeGamePacket(m_packet, m_game.rules), m_game) : std::ssize(m_packet),
          .pos = pos});
    if (m_client != nullptr) {
        m_client->send(m_packet);
    }
    m_packet.clear();
}

void GameTraffic::note(const SyncEvent& event) {
    // Only recorded ticks have the steps of a mere watcher, so those must not be what stops a run.
    if (m_client != nullptr || m_game.recorder.count() < maxStepsInTick) {
        m_game.recorder.effect(stepFor(m_game.recorder, event, *event.pos));
    }
}

void GameTraffic::dispatch() {
    const std::string& queued = m_client->outgoing();
    std::string written =
        m_game.settings.client->writer == WriterOrder::Turns ? takenInTurns(queued, m_game.rules) : queued;
    if (written != queued) {
        note({.why = Why::WriterTakesTurns, .pos = decodeGamePacket(queued, m_game.rules).pos});
    }
    if (onDispatch) {
        onDispatch(written);
    }
    m_client->dispatch(m_game.world.tick(), std::move(written));
    if (m_client->unreadBytes() > maxBacklogMebibytes << 20) {
        throw LimitReached{RunLimit::Backlog};
    }
}

void GameTraffic::watchRecordedTick() {
    const Journal& journal = *m_game.recorder.journal();
    tsl::robin_set<PackedPos, PosHash> seen;
    for (const Step& step : journal.steps) {
        if (step.kind == StepKind::MarkDirty && seen.insert(step.pos()).second) {
            mark(step.pos());
        }
    }
    for (const Step& event : eventsByReturn(journal)) {
        sendBlockEvent(event.pos(), event.event());
    }
    m_resent.clear();
    sendMarkedCells();

    std::vector<BlockPos> unsent;
    const auto noteWrite = [&]<typename Write>(const Write& write) {
        if constexpr (std::is_same_v<Write, CellWrite>) {
            if (seen.insert(write.pos).second && m_game.world.storedCell(write.pos) != write.cell.before &&
                std::ranges::none_of(m_resent, [&](const BlockBox& box) { return box.contains(write.pos); })) {
                unsent.push_back(write.pos);
            }
        }
    };
    m_game.world.forEachWrite(journal.writes, 0, journal.writes.size(), Direction::Forward, noteWrite);
    for (const BlockPos pos : unsent) {
        note({.why = Why::CellUnmarked, .pos = pos});
    }
}

std::optional<GamePacketId> gamePacketOf(Why why) {
    using enum GamePacketId;
    constexpr std::array ids{BlockEvent, BlockChange, MultiBlockChange, ChunkData, SignText, SpawnerMob};
    const auto index = static_cast<std::size_t>(why) - static_cast<std::size_t>(Why::BlockEventPacket);
    return index < ids.size() ? std::optional(ids.at(index)) : std::nullopt;
}

std::string gamePacketName(Why why) {
    if (const std::optional<GamePacketId> id = gamePacketOf(why)) {
        return numberedName(*id);
    }
    return why == Why::SignTextMissed ? "no sign text" : "not marked";
}

std::string gamePacketContent(const SyncEvent& event) {
    if (event.why != Why::MultiBlockPacket && event.why != Why::ChunkResendPacket) {
        return toString(*event.pos);
    }
    return fmt::format("{}{} cells of chunk {}", syncValueText(event.value),
                       event.why == Why::ChunkResendPacket ? " or more" : "",
                       chunkText(ChunkPos::containing(*event.pos)));
}

} // namespace tickscope
