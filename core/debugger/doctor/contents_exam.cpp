// The blocks of a stored chunk: containers without a TE, broken pistons and metadata.
#include "core/debugger/doctor/contents_exam.h"

#include "core/debugger/doctor/tag_check.h"
#include "core/debugger/findings/finding_text.h"
#include "core/debugger/findings/state_checks.h"
#include "core/game/families/piston.h"

#include <fmt/core.h>

#include <bit>
#include <cstring>

namespace tickscope {
namespace contents_exam {
namespace {

template <typename Word>
Word wordAt(std::string_view bytes, std::size_t offset) {
    Word word{};
    std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
}

/// A moving block that carries a piston's head counts as that head.
Cell landed(Cell cell, nbt::Value te) {
    const bool carriesHead = cell.id() == BlockId::MovingBlock && te["id"].text() == nameOf(TeType::Piston) &&
                             te["blockId"].integer() == numberOf(BlockId::PistonHead);
    return carriesHead ? Cell{BlockId::PistonHead, te["blockData"].integer()} : cell;
}

class CellExam {
public:
    CellExam(Examination& exam, const ChunkView& chunk, ChunkSurgery& surgery)
        : m_exam(exam), m_patient(exam.patient), m_chunk(chunk), m_surgery(surgery),
          m_tes(examineTes(exam, chunk, surgery)) {}

    void run() {
        for (const BlockArrays& arrays : m_chunk.arrays()) {
            arrays.add.empty() ? examineQuickly(arrays) : examineRun(arrays, 0, arrays.ids.size());
        }
        for (auto& [bits, positions] : m_odd) {
            const Cell cell = Cell::fromBits(bits);
            std::ranges::sort(positions);
            m_patient.blocks.exists(cell.id()) ? reportMeta(cell, positions) : reportUnknown(cell.id(), positions);
        }
    }

private:
    /// A chunk beside this one, read only if a piston reaches into it.
    struct Neighbour {
        std::unique_ptr<ChunkReader> reader;
        std::optional<ChunkReading> reading;
    };

    /// Nearly all of the time that a check adds to inflating is spent here. Most runs of cells hold only the lowest
    /// ids, such as air and stone, with no metadata, and the compiler tests for that with a few vector instructions.
    void examineQuickly(const BlockArrays& arrays) {
        constexpr std::size_t run = 16;
        const std::uint8_t* const suspect = m_patient.suspects.data();
        const std::uint8_t firstSuspectId = m_patient.firstSuspectId;
        for (std::size_t first = 0; first < arrays.ids.size(); first += run) {
            const auto ids = wordAt<std::array<std::uint8_t, run>>(arrays.ids, first);
            std::array<std::uint8_t, run> high{};
            for (std::size_t index = 0; index < run; ++index) {
                high[index] = ids[index] >= firstSuspectId ? 0xff : 0;
            }
            const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(high);
            if ((halves[0] | halves[1] | wordAt<std::uint64_t>(arrays.meta, first / 2)) == 0) {
                continue;
            }
            unsigned suspects = 0;
            for (std::size_t index = 0; index < run; index += 2) {
                const auto metas = static_cast<unsigned char>(arrays.meta[(first + index) / 2]);
                suspects |= suspect[ids[index] << 4 | (metas & 15)] | suspect[ids[index + 1] << 4 | metas >> 4];
            }
            if (suspects != 0) {
                examineRun(arrays, first, first + run);
            }
        }
    }

    void examineRun(const BlockArrays& arrays, std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            if (const Cell cell = arrays.at(index); m_patient.suspects[cell.bits()] != 0) {
                examineCell(m_chunk.pos().corner() + arrays.posOf(index), cell);
            }
        }
    }

    SaveFinding findingOn(SaveFindingKind kind, FindingKind inRun, BlockPos pos, Cell cell) const {
        const auto [problem, symptom] =
            wordingOfCell(inRun, cell, pos, m_patient.blocks.set().labelOf(cell.id()), nameOf(m_patient.version));
        return {.kind = kind, .pos = pos, .problem = problem, .symptom = symptom, .cell = cell};
    }

    void examineCell(BlockPos pos, Cell cell) {
        if (!m_patient.blocks.exists(cell.id())) {
            m_odd[Cell{cell.id()}.bits()].push_back(pos);
            return;
        }
        if (m_patient.blocks.teOf(cell.id()) && !m_tes.contains(pos) && m_surgery.cellAt(pos) == cell) {
            m_exam.report(findingOn(SaveFindingKind::MissingTe, FindingKind::MissingTe, pos, cell), [&] {
                std::vector<nbt::Compound> none;
                cell.id() == BlockId::MovingBlock ? m_surgery.setCell(pos, {}) : m_surgery.addNewTe(pos, none);
                return cell.id() == BlockId::MovingBlock ? "Takes the moving block out." : "Gives it a new, empty TE.";
            });
        }
        const bool isPistonPart =
            isPiston(cell.id()) || cell.id() == BlockId::PistonHead || cell.id() == BlockId::MovingBlock;
        if (isPistonPart &&
            isBrokenPiston(pos, landed(cell, teAt(pos)), [this](BlockPos other) { return landedAt(other); })) {
            m_exam.report(findingOn(SaveFindingKind::BrokenPiston, FindingKind::BrokenPiston, pos, cell), [&] {
                if (cell.id() == BlockId::MovingBlock) {
                    m_surgery.removeTe(m_tes.at(pos).index);
                }
                m_surgery.setCell(pos, isPiston(cell.id()) ? cell.withMeta(cell.meta() & ~pistonExtendedBit) : Cell{});
                return isPiston(cell.id()) ? "Retracts it." : "Takes the head out.";
            });
        }
        if (m_patient.hasInvalidMeta(cell)) {
            // Each piston that can crash the server is listed by itself.
            isPistonPart ? reportMeta(cell, {pos}) : m_odd[cell.bits()].push_back(pos);
        }
    }

    static void standFor(SaveFinding& finding, const std::vector<BlockPos>& positions) {
        finding.count = positions.size();
        const auto others =
            std::span(positions).subspan(1, std::min(positions.size() - 1, SaveFinding::maxFurtherPositions));
        finding.alsoAt.assign(others.begin(), others.end());
    }

    /// The state whose metadata differs least, and in the highest bits. A piston with no facing comes to face up.
    Cell nearestState(Cell cell) const {
        if (isPiston(cell.id()) || cell.id() == BlockId::PistonHead) {
            return cell.withMeta(static_cast<int>(Facing::Up));
        }
        std::pair best{std::pair{16, 0}, cell.withMeta(0).bits()};
        for (int meta = 0; meta < 16; ++meta) {
            const auto change = static_cast<unsigned>(meta ^ cell.meta());
            if (const Cell state = cell.withMeta(meta);
                m_patient.blocks.set().stateOf(state) != nullptr && !m_patient.blocks.hasInvalidMeta(state)) {
                best = std::min(best, {{std::popcount(change), -static_cast<int>(change)}, state.bits()});
            }
        }
        return Cell::fromBits(best.second);
    }

    void reportMeta(Cell cell, const std::vector<BlockPos>& positions) {
        constexpr int unturned = 7;
        SaveFinding finding =
            findingOn(SaveFindingKind::InvalidMeta, FindingKind::InvalidMeta, positions.front(), cell);
        standFor(finding, positions);
        if (!isPiston(cell.id()) && cell.id() != BlockId::PistonHead) {
            finding.group = "metadata " + toString(cell);
        } else if (cell.meta() != unturned || !isPiston(cell.id())) {
            finding.symptom = "It faces no way, and the server crashes when it is told to move.";
            finding.line = badIndexLine(cell.meta() & 7);
            finding.throwers = "BlockPiston";
        }
        m_exam.report(std::move(finding), [&] {
            const Cell state = nearestState(cell);
            for (const BlockPos pos : positions) {
                m_surgery.setCell(pos, m_surgery.cellAt(pos).isAir() ? Cell{} : state);
            }
            return fmt::format("Gives it metadata {}.", state.meta());
        });
    }

    void reportUnknown(BlockId block, const std::vector<BlockPos>& positions) {
        m_exam.hasModBlock = m_exam.hasModBlock || !SaveBlocks(m_patient.dimension.version).exists(block);
        if (m_patient.hasKnownLoader()) {
            SaveFinding note{.pos = positions.front(),
                             .problem = fmt::format("Block {} at {} is one that {} does not have.", numberOf(block),
                                                    toString(positions.front()), nameOf(m_patient.version)),
                             .symptom = "Without a mod that adds it, the game turns it into air.",
                             .group = fmt::format("block {}", numberOf(block)),
                             .cell = Cell{block}};
            standFor(note, positions);
            m_exam.report(std::move(note));
        }
    }

    nbt::Value teAt(BlockPos pos) const { return m_tes.contains(pos) ? m_tes.at(pos).nbt : nbt::Value(); }

    std::optional<Cell> landedAt(BlockPos pos) {
        const ChunkPos chunk = ChunkPos::containing(pos);
        if (chunk == m_chunk.pos()) {
            return landed(m_chunk.cellAt(pos), teAt(pos));
        }
        Neighbour& neighbour = m_neighbours[chunk];
        if (!neighbour.reader) {
            neighbour.reader = m_patient.save.makeReader(m_patient.dimension);
            neighbour.reading = neighbour.reader->take(chunk);
        }
        if (!neighbour.reading) {
            const bool isUnknown =
                !m_patient.save.bounds &&
                ((m_patient.save.isExcerpt && RegionPos::containing(chunk) != RegionPos::containing(m_chunk.pos())) ||
                 neighbour.reader->flawOf(RegionPos::containing(chunk)));
            return isUnknown ? std::nullopt : std::optional(Cell{});
        }
        const std::optional<ChunkView>& view = neighbour.reading->view;
        if (!view) {
            return std::nullopt;
        }
        const Cell cell = view->cellAt(pos);
        nbt::Value te;
        (cell.id() == BlockId::MovingBlock ? view->tes() : nbt::Value()).forEachElement([&](nbt::Value stored) {
            te = storedPosOf(stored) == pos ? stored : te;
        });
        return landed(cell, te);
    }

    Examination& m_exam;
    const Patient& m_patient;
    const ChunkView& m_chunk;
    ChunkSurgery& m_surgery;
    TesByPos m_tes;
    /// By Cell::bits: where there are unknown blocks and invalid metadata, which may be very many.
    std::map<std::uint16_t, std::vector<BlockPos>> m_odd;
    std::map<ChunkPos, Neighbour> m_neighbours;
};

} // namespace
} // namespace contents_exam

std::optional<nbt::Compound> examineContents(Examination& exam, const ChunkView& chunk) {
    // Its TEs would be written with the wrong coordinates.
    if (chunk.storedPos() != chunk.pos()) {
        exam.withholdConsent();
    }
    ChunkSurgery surgery(exam.patient, chunk);
    contents_exam::CellExam(exam, chunk, surgery).run();
    return surgery.result();
}

} // namespace tickscope
