// What becomes of each TE when the game puts it into its chunk, and afterwards.
#include "core/debugger/doctor/contents_exam.h"
#include "core/debugger/doctor/tag_check.h"
#include "core/debugger/findings/finding_text.h"
#include "core/game/version_rules.h"
#include "core/support/counted.h"
#include "core/support/printable.h"

#include <fmt/core.h>

namespace tickscope {
namespace te_exam {
namespace {

using Kind = SaveFindingKind;

constexpr std::string_view droppedOnLoading = "The game drops it when it loads the chunk, so its contents are lost.";

class TeExam {
public:
    TeExam(Examination& exam, const ChunkView& chunk, ChunkSurgery& surgery)
        : m_exam(exam), m_patient(exam.patient), m_chunk(chunk), m_surgery(surgery),
          m_height(hasColumns(m_patient.dimension.format) ? 128 : 256) {}

    TesByPos run() {
        std::vector<ListedTe> outside;
        std::size_t index = 0;
        m_chunk.tes().forEachElement([&](nbt::Value stored) {
            const nbt::Members tags(stored);
            const BlockPos pos = storedPosOf(tags);
            ListedTe te{index++, stored, tags["id"].text(), pos + m_chunk.shiftFor(pos)};
            if (ChunkPos::containing(pos) == m_chunk.storedPos() && m_chunk.contains(te.pos) && pos.y < m_height) {
                admit(std::move(te));
            } else {
                outside.push_back(std::move(te));
            }
        });
        for (const ListedTe& te : outside) {
            examineOutside(te);
        }
        std::erase_if(m_kept, [this](const TesByPos::value_type& entry) { return examineInside(entry.second); });
        return std::move(m_kept);
    }

private:
    TagCheck checkOf(const ListedTe& te) const { return {m_exam, "TE", te.nbt["id"], te.pos}; }
    bool isSkipped(const ListedTe& te) const {
        return m_patient.hasKnownLoader() && m_patient.tags.te(te.id) == nullptr;
    }
    bool fits(const ListedTe& te) const { return m_patient.blocks.teOf(m_chunk.cellAt(te.pos).id()) == te.id; }

    SaveFinding findingOn(const ListedTe& te, Kind kind, std::string_view what, std::string_view symptom) const {
        const bool saysSo =
            kind == Kind::NoContainer && m_patient.hasKnownLoader() && rulesOf(m_patient.version.rules).warnsOfStrayTe;
        return {.kind = kind,
                .pos = te.pos,
                .problem = fmt::format("{} {}.", checkOf(te).name(), what),
                .symptom = symptom,
                .line = isSkipped(te) ? "Skipping TileEntity with id " + printable(te.id)
                        : saysSo      ? "Attempted to place a tile entity where there was no entity tile!"
                                      : "",
                .cell = m_chunk.contains(te.pos) ? m_chunk.cellAt(te.pos) : Cell{}};
    }

    /// Returns how, or an empty text if its items have nowhere to go.
    std::string removeKeeping(const ListedTe& te, std::vector<nbt::Compound> stacks, std::string how) {
        if (!stacks.empty()) {
            const std::string amount = counted(std::ssize(stacks), "stack");
            const std::optional<BlockPos> chest = m_surgery.rescue(std::move(stacks), te.pos);
            if (!chest) {
                return {};
            }
            how += fmt::format(" A new chest at {} gets its {}.", toString(*chest), amount);
        }
        m_surgery.removeTe(te.index);
        return how;
    }

    void admit(ListedTe te) {
        const auto [entry, isFirst] = m_kept.try_emplace(te.pos, te);
        if (isFirst) [[likely]] {
            return;
        }
        ListedTe& kept = entry->second;
        ListedTe other = isSkipped(te) ? std::move(te) : std::exchange(kept, std::move(te));
        m_exam.report(
            findingOn(other, Kind::Duplicate, "is not the only one saved there",
                      "The game keeps only the last when it loads the chunk, so the contents of the others are lost."),
            [&] {
                if (fits(other) && !fits(kept)) {
                    std::swap(kept, other);
                }
                const std::vector<nbt::Compound> stacks = stacksIn(other.nbt);
                return removeKeeping(other, stacks != stacksIn(kept.nbt) ? stacks : std::vector<nbt::Compound>(),
                                     fmt::format("Keeps one {} TE there.", printable(kept.id)));
            });
    }

    /// The game's chunk works out a place in its arrays from the coordinates, and checks none of them. Gives that
    /// place if it lies outside the arrays, and otherwise notes the cell there.
    std::optional<int> badIndexFor(BlockPos stored, Cell& reached) const {
        const auto local = [](int coordinate, int chunk) {
            return static_cast<std::uint32_t>(coordinate) - static_cast<std::uint32_t>(chunk) * 16;
        };
        const std::uint32_t x = local(stored.x, m_chunk.storedPos().x);
        const std::uint32_t z = local(stored.z, m_chunk.storedPos().z);
        const auto y = static_cast<std::uint32_t>(stored.y);
        if (m_height == 256 && stored.y < 0) {
            return stored.y >> 4;
        }
        const BlockArrays* arrays = m_chunk.arraysAt(m_height == 256 ? stored.y : 0);
        const std::uint32_t index = m_height == 256 ? (y & 15) << 8 | z << 4 | x : x << 11 | z << 7 | y;
        reached = arrays != nullptr && index < arrays->ids.size() ? arrays->at(index) : Cell{};
        return arrays != nullptr && index >= arrays->ids.size() ? std::optional(static_cast<int>(index)) : std::nullopt;
    }

    void examineOutside(const ListedTe& te) {
        Cell reached;
        const std::optional<int> index =
            m_patient.hasKnownLoader() && !isSkipped(te) ? badIndexFor(storedPosOf(te.nbt), reached) : std::nullopt;
        const ChunkPos home = m_chunk.storedPos();
        const std::string what =
            home == m_chunk.pos()
                ? fmt::format("is saved in chunk {},{}, but lies outside it", home.x, home.z)
                : fmt::format("lies outside chunk {},{}, which its chunk says that it is", home.x, home.z);
        SaveFinding finding =
            index ? checkOf(te).throwing("lies outside the chunk that it is saved in", badIndexLine(index))
                  : findingOn(te, Kind::NoContainer, what, droppedOnLoading);
        if (m_patient.blocks.teOf(reached.id())) {
            finding.symptom =
                "The game takes another container for its block, and keeps it where no player can reach it.";
            finding.line.clear();
        }
        m_exam.report(finding, [&] {
            // Most often a chunk was moved without its TEs.
            ListedTe moved = te;
            moved.pos = m_chunk.pos().corner() + te.pos.chunkLocal();
            if (!m_chunk.contains(moved.pos) || m_kept.contains(moved.pos) || !fits(moved)) {
                return removeKeeping(te, stacksIn(te.nbt), "Takes the TE out.");
            }
            m_surgery.removeTe(te.index);
            m_surgery.addTe(nbt::Writer()
                                .integer("x", nbt::Type::Int, moved.pos.x)
                                .integer("z", nbt::Type::Int, moved.pos.z)
                                .rest(te.nbt)
                                .finish());
            m_kept.emplace(moved.pos, moved);
            m_moved.insert(te.index);
            return fmt::format("Gives it, with all that it holds, to the {} at {}, which has no TE.",
                               m_patient.blocks.set().labelOf(m_chunk.cellAt(moved.pos).id()), toString(moved.pos));
        });
    }

    /// Returns whether it has been taken out, with no other in its place.
    bool examineInside(const ListedTe& te) {
        const BlockId block = m_chunk.cellAt(te.pos).id();
        const std::optional<std::string_view> wanted = m_patient.blocks.teOf(block);
        if (!m_patient.blocks.exists(block) || m_moved.contains(te.index)) {
            return false;
        }
        if (wanted == te.id) [[likely]] {
            return m_patient.hasKnownLoader() && examineFields(te);
        }
        const std::string label = m_patient.blocks.set().labelOf(block);
        if (!wanted) {
            SaveFinding finding = findingOn(
                te, Kind::NoContainer, fmt::format("is saved over {}, which is no container", label), droppedOnLoading);
            finding.isModsOwn = m_patient.tags.te(te.id) == nullptr;
            return m_exam.report(std::move(finding),
                                 [&] { return removeKeeping(te, stacksIn(te.nbt), "Takes the TE out."); });
        }
        SaveFinding finding = findingOn(te, Kind::WrongType,
                                        fmt::format("is saved with the {} there, which needs a {} TE", label, *wanted),
                                        isSkipped(te) ? droppedOnLoading : wrongTypeSymptom);
        finding.isModsOwn = m_patient.tags.te(te.id) == nullptr;
        if (const SavedKind *own = m_patient.tags.te(te.id), *needed = m_patient.tags.te(*wanted);
            own != nullptr && needed != nullptr && isCastTo(*wanted)) {
            finding.line = classCastLine(own->javaClass, needed->javaClass);
            finding.throwers = "Block TileEntity";
        }
        return m_exam.report(std::move(finding), [&] { return replace(te, block); }) && block == BlockId::MovingBlock;
    }

    /// The other blocks look before they cast, or never ask for their TE.
    static bool isCastTo(std::string_view id) {
        return id == "Chest" || id == "Furnace" || id == "Trap" || id == "Music" || id == "RecordPlayer" ||
               id == "Cauldron";
    }

    std::string replace(const ListedTe& te, BlockId block) {
        std::vector<nbt::Compound> stacks = stacksIn(te.nbt);
        const std::size_t held = stacks.size();
        if (block == BlockId::MovingBlock) {
            m_surgery.setCell(te.pos, {});
            return removeKeeping(te, stacks, "Takes the TE and the moving block out.");
        }
        m_surgery.addNewTe(te.pos, stacks);
        const std::string how =
            fmt::format("Gives the {} a TE of its own kind{}.", m_patient.blocks.set().labelOf(block),
                        stacks.size() != held ? ", with the items" : "");
        return removeKeeping(te, stacks, how);
    }

    /// Values that the loader takes, and that crash the game when the TE ticks.
    bool examineFields(const ListedTe& te) {
        if (const SavedKind* spawned =
                te.id == "MobSpawner" ? m_patient.tags.entity(te.nbt["EntityId"].text()) : nullptr;
            spawned != nullptr && !spawned->isMob) {
            SaveFinding finding =
                findingOn(te, Kind::Crash, fmt::format("spawns {}, which is no mob", te.nbt["EntityId"].text()),
                          "The server crashes when a player comes within 16 blocks of it.");
            finding.line = classCastLine("…", "EntityLiving");
            finding.throwers = "TileEntityMobSpawner";
            m_exam.report(std::move(finding), [&] {
                m_surgery.removeTe(te.index);
                m_surgery.addTe(nbt::Writer().text("EntityId", "Pig").rest(te.nbt).finish());
                return "Lets it spawn pigs, as a new spawner does.";
            });
        }
        return te.id == "Piston" && examineMove(te);
    }

    bool examineMove(const ListedTe& te) {
        const int id = te.nbt["blockId"].integer();
        const int facing = te.nbt["facing"].integer();
        const bool isInTable = id >= 0 && id < (m_height == 256 ? static_cast<int>(blockIdCount) : 256);
        const bool isKnown = isInTable && m_patient.blocks.exists(static_cast<BlockId>(id));
        if (id == 0 || id == numberOf(BlockId::MovingBlock) || (isKnown && facing >= 0 && facing < 6)) [[likely]] {
            return false;
        }
        SaveFinding finding =
            findingOn(te, Kind::Crash,
                      isKnown ? fmt::format("moves in direction {}, which does not exist", facing)
                              : fmt::format("carries block {}, which {} does not have", id, nameOf(m_patient.version)),
                      "The server crashes as soon as the TE ticks.");
        finding.line = isKnown ? badIndexLine(facing) : isInTable ? std::string(nullPointerLine) : badIndexLine(id);
        finding.throwers = "TileEntityPiston";
        finding.isExcusedByMods = !isKnown && isInTable;
        return m_exam.report(std::move(finding), [&] {
            m_surgery.removeTe(te.index);
            m_surgery.setCell(te.pos, isKnown ? Cell{static_cast<BlockId>(id), te.nbt["blockData"].integer()} : Cell{});
            return isKnown ? "Lands the block that it carries." : "Takes the TE and the moving block out.";
        });
    }

    Examination& m_exam;
    const Patient& m_patient;
    const ChunkView& m_chunk;
    ChunkSurgery& m_surgery;
    int m_height;
    TesByPos m_kept;
    std::set<std::size_t> m_moved;
};

} // namespace
} // namespace te_exam

TesByPos examineTes(Examination& exam, const ChunkView& chunk, ChunkSurgery& surgery) {
    return te_exam::TeExam(exam, chunk, surgery).run();
}

} // namespace tickscope
