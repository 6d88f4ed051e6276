#include "core/debugger/findings/save_check.h"

#include "core/debugger/findings/finding_text.h"
#include "core/debugger/findings/state_checks.h"
#include "core/game/families/piston.h"
#include "core/support/printable.h"

#include <fmt/core.h>

#include <bit>
#include <cstring>

namespace tickscope {
namespace {

template <typename Word>
Word wordAt(std::string_view bytes, std::size_t offset) {
    Word word{};
    std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
}

} // namespace

/// What a chunk holds that findings are about. It outlives the chunk's bytes.
struct ChunkFacts {
    /// The saved id of the TE that the game keeps at each position.
    std::map<BlockPos, std::string> tes;
    /// The heads that piston TEs carry.
    std::map<BlockPos, Cell> movingHeads;

    void add(BlockPos pos, nbt::Value te) {
        const std::string& id = tes[pos] = te["id"].text();
        if (id == nameOf(TeType::Piston) && te["blockId"].integer() == numberOf(BlockId::PistonHead)) {
            movingHeads[pos] = Cell{BlockId::PistonHead, te["blockData"].integer()};
        }
    }

    Cell landed(BlockPos pos, Cell cell) const {
        return cell.id() == BlockId::MovingBlock && movingHeads.contains(pos) ? movingHeads.at(pos) : cell;
    }
};

class SaveChecker::ChunkCheck {
public:
    ChunkCheck(const SaveChecker& checker, const ChunkView& chunk) : m_checker(checker), m_chunk(chunk) {}

    std::vector<SaveFinding> run() {
        m_chunk.tes().forEachElement([this](nbt::Value te) { checkTe(te); });
        for (const BlockArrays& arrays : m_chunk.arrays()) {
            checkCells(arrays);
        }
        return std::move(m_findings);
    }

private:
    /// A chunk beside this one, read only if a piston reaches into it.
    struct Neighbour {
        std::unique_ptr<ChunkReader> reader;
        std::optional<ChunkView> view;
        ChunkFacts facts;
        bool isKnown = true;
    };

    void report(FindingKind kind, BlockPos pos, Cell cell, std::string te = {}) {
        m_findings.push_back({pos, kind, cell, std::move(te), m_chunk.pos()});
    }

    void checkTe(nbt::Value te) {
        const BlockPos pos = storedPosOf(te);
        const std::string id = te["id"].text();
        if (!m_chunk.contains(pos)) {
            report(FindingKind::NoContainer, pos, {}, id);
            return;
        }
        const Cell cell = m_chunk.cellAt(pos);
        const std::optional<std::string_view> wanted = m_checker.m_blocks.teOf(cell.id());
        if (m_facts.tes.contains(pos)) {
            report(FindingKind::Duplicate, pos, cell, id);
        }
        if (m_checker.m_blocks.exists(cell.id()) && wanted != id) {
            report(wanted ? FindingKind::WrongType : FindingKind::NoContainer, pos, cell, id);
        }
        m_facts.add(pos, te);
    }

    /// Nearly all of the time that a check adds to inflating is spent here. Most runs of cells hold only the lowest
    /// ids, such as air and stone, with no metadata, and the compiler tests for that with a few vector instructions.
    void checkCells(const BlockArrays& arrays) {
        constexpr std::size_t run = 16;
        const std::uint8_t* const suspect = m_checker.m_suspect.data();
        const std::uint8_t firstSuspectId = m_checker.m_firstSuspectId;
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
            for (std::size_t index = first; suspects != 0 && index < first + run; ++index) {
                if (const Cell cell = arrays.at(index); suspect[cell.bits()] != 0) {
                    checkCell(m_chunk.pos().corner() + arrays.posOf(index), cell);
                }
            }
        }
    }

    void checkCell(BlockPos pos, Cell cell) {
        if (m_checker.m_blocks.teOf(cell.id()) && !m_facts.tes.contains(pos)) {
            report(FindingKind::MissingTe, pos, cell);
        }
        if (isBrokenPiston(pos, m_facts.landed(pos, cell), [this](BlockPos other) { return landedAt(other); })) {
            report(FindingKind::BrokenPiston, pos, cell);
        }
        if (m_checker.m_blocks.hasInvalidMeta(cell)) {
            report(FindingKind::InvalidMeta, pos, cell);
        }
    }

    std::optional<Cell> landedAt(BlockPos pos) {
        if (ChunkPos::containing(pos) == m_chunk.pos()) {
            return m_facts.landed(pos, m_chunk.cellAt(pos));
        }
        const Neighbour& neighbour = neighbourAt(ChunkPos::containing(pos));
        if (!neighbour.isKnown) {
            return std::nullopt;
        }
        return neighbour.view ? neighbour.facts.landed(pos, neighbour.view->cellAt(pos)) : Cell{};
    }

    const Neighbour& neighbourAt(ChunkPos pos) {
        Neighbour& neighbour = m_neighbours[pos];
        if (!neighbour.reader) {
            neighbour.reader = m_checker.m_save.makeReader(m_checker.m_dimension);
            neighbour.isKnown =
                !m_checker.m_save.isExcerpt || RegionPos::containing(pos) == RegionPos::containing(m_chunk.pos());
            try {
                neighbour.view = neighbour.reader->read(pos);
            } catch (const InputError&) {
                neighbour.isKnown = false;
            }
            if (neighbour.view) {
                neighbour.view->tes().forEachElement([&](nbt::Value te) { neighbour.facts.add(storedPosOf(te), te); });
            }
        }
        return neighbour;
    }

    const SaveChecker& m_checker;
    const ChunkView& m_chunk;
    ChunkFacts m_facts;
    std::map<ChunkPos, Neighbour> m_neighbours;
    std::vector<SaveFinding> m_findings;
};

SaveChecker::SaveChecker(const Save& save, const Dimension& dimension, SaveVersion version)
    : m_save(save), m_dimension(dimension), m_blocks(version), m_suspect(blockIdCount * 16) {
    // No id above 255 is the game's own.
    for (std::uint16_t bits = 0; bits < 256 * 16; ++bits) {
        const Cell cell = Cell::fromBits(bits);
        const bool isSuspect = m_blocks.teOf(cell.id()) || isExtendedPiston(cell) || cell.id() == BlockId::PistonHead ||
                               m_blocks.hasInvalidMeta(cell);
        m_suspect[bits] = isSuspect ? 1 : 0;
        if (isSuspect && cell.meta() == 0) {
            m_firstSuspectId = std::min(m_firstSuspectId, static_cast<std::uint8_t>(cell.id()));
        }
    }
}

void SaveChecker::check(const ChunkView& chunk) {
    std::vector<SaveFinding> found = ChunkCheck(*this, chunk).run();
    const std::scoped_lock lock(m_mutex);
    for (SaveFinding& finding : found) {
        std::vector<SaveFinding>& ofKind = m_findings[finding.kind];
        ofKind.push_back(std::move(finding));
        if (ofKind.size() == 2 * maxOfOneKind) {
            keepFirst(ofKind);
        }
    }
}

void SaveChecker::keepFirst(std::vector<SaveFinding>& findings) {
    std::ranges::sort(findings, {},
                      [](const SaveFinding& finding) { return std::tie(finding.pos, finding.chunk, finding.te); });
    findings.erase(std::unique(findings.begin(), findings.end()), findings.end());
    if (findings.size() > maxOfOneKind) {
        m_leftOut += findings.size() - maxOfOneKind;
        findings.resize(maxOfOneKind);
    }
}

std::vector<SaveFinding> SaveChecker::takeFindings() {
    std::vector<SaveFinding> all;
    for (auto& [kind, findings] : std::exchange(m_findings, {})) {
        keepFirst(findings);
        std::ranges::move(findings, std::back_inserter(all));
    }
    std::ranges::stable_sort(all, {}, &SaveFinding::pos);
    return all;
}

SaveFindingText describeSaveFinding(const SaveFinding& finding, SaveVersion version) {
    const SaveBlocks blocks(version);
    const std::string block = blocks.set().labelOf(finding.cell.id());
    const std::string te =
        fmt::format("The {} TE at {}", finding.te.empty() ? "nameless" : printable(finding.te), toString(finding.pos));
    switch (finding.kind) {
    case FindingKind::Duplicate:
        return {te + " is not the only one saved there.",
                "The game keeps only the last when it loads the chunk, so the contents of the others are lost."};
    case FindingKind::WrongType:
        return {fmt::format("{} is saved with the {} there, which needs a {} TE.", te, block,
                            *blocks.teOf(finding.cell.id())),
                std::string(wrongTypeSymptom)};
    case FindingKind::NoContainer:
        return {finding.liesOutsideChunk() ? fmt::format("{} is saved in chunk {},{}, but lies outside it.", te,
                                                         finding.chunk.x, finding.chunk.z)
                                           : fmt::format("{} is saved over {}, which is no container.", te, block),
                "The game drops it when it loads the chunk, so its contents are lost."};
    default:
        Finding described = describeCell(finding.kind, finding.cell, finding.pos, block, nameOf(version));
        return {std::move(described.problem), std::move(described.symptom)};
    }
}

} // namespace tickscope
