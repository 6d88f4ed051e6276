// What the game does with a chunk as a whole, from finding it in its file to reading its arrays and lists.
#include "core/debugger/doctor/tag_check.h"
#include "core/game/version_rules.h"
#include "core/nbt/java_text.h"
#include "core/storage/readable_tags.h"
#include "core/storage/stored_chunk.h"

#include <fmt/core.h>

#include <bitset>

namespace tickscope {
namespace loading_exam {
namespace {

using nbt::Type;
using Stage = ChunkReading::Stage;

constexpr std::size_t columnCount = 256;
constexpr std::size_t cellsOfSection = 4096;
constexpr std::size_t cellsOfColumns = 32'768;

SaveFinding damage(const Examination& exam, std::string_view what, std::string_view symptom, std::string line = {},
                   std::string_view throwers = {}) {
    return {.kind = SaveFindingKind::DamagedChunk,
            .pos = exam.chunk.corner(),
            .problem = fmt::format("{} {}.", exam.chunkName(), what),
            .symptom = symptom,
            .line = std::move(line),
            .throwers = throwers};
}

void reportUnreadable(Examination& exam, const ChunkReading& reading) {
    const std::string what = "cannot be read: " + reading.damage;
    const nbt::Value level = reading.root["Level"];
    const auto skipping = [&](std::string_view part) {
        return fmt::format("Chunk file at {},{} is missing {} data, skipping", exam.chunk.x, exam.chunk.z, part);
    };
    if (reading.stage == Stage::TooNew || reading.damage.find("limit") != std::string::npos) {
        exam.report(damage(exam, what, "Tickscope cannot tell what the game makes of it."));
    } else if (reading.damage.starts_with("its length")) {
        exam.report(damage(exam, what, madeAnew, "", chunkLoaders));
    } else if (level.exists() && level.type() != Type::Compound) {
        exam.report(damage(exam, what, madeAnew, "java.lang.ClassCastException", chunkLoaders));
    } else if (reading.stage == Stage::Framing) {
        SaveFinding finding = damage(
            exam, what,
            "The game makes the whole chunk anew without a word, so all that was built or stored in it is lost.");
        if (const ChunkPos region = RegionPos::containing(exam.chunk).corner();
            reading.damage.ends_with("past the end of the file")) {
            finding.group = fmt::format("cut off in {},{}", region.x, region.z);
        }
        exam.report(std::move(finding));
    } else if (reading.stage != Stage::Layout) {
        exam.report(
            damage(exam, what, madeAnew,
                   reading.stage == Stage::Inflating ? "java.util.zip.ZipException or java.io.EOFException" : "",
                   chunkLoaders));
    } else if (!level.exists() || !level[hasColumns(exam.patient.dimension.format) ? "Blocks" : "Sections"].exists()) {
        exam.report(damage(exam, what, madeAnew, skipping(level.exists() ? "block" : "level")));
    } else {
        exam.report(damage(exam, what, "The game makes it anew, or loads it and then crashes or shows it garbled.",
                           badIndexLine(), "Chunk Nibble"));
    }
}

/// Every name and text in Java's encoding.
nbt::Compound withJavaText(nbt::Value compound) {
    nbt::Writer writer;
    compound.forEachMember([&](std::string_view stored, nbt::Value value) {
        const std::string name =
            nbt::isJavaText(stored) ? std::string(stored) : nbt::toJavaText(nbt::fromJavaText(stored));
        if (value.type() == Type::String && !nbt::isJavaText(value.payload().substr(2))) {
            constexpr std::size_t longest = 20'000;
            writer.text(name, value.text().substr(0, longest));
        } else if (value.type() == Type::Compound) {
            writer.value(name, withJavaText(value).view());
        } else if (value.elementType() == Type::Compound) {
            std::vector<nbt::Compound> elements;
            value.forEachElement([&](nbt::Value element) { elements.push_back(withJavaText(element)); });
            writer.list(name, elements);
        } else if (nbt::Demands demands;
                   nbt::parse(nbt::Writer().value("", value).file(), &demands).exists() && !demands.hasForeignText) {
            writer.value(name, value);
        }
    });
    return writer.finish();
}

/// Before it looks at any tag, the game has to read them all.
std::optional<nbt::Compound> examineEncoding(Examination& exam, const ChunkReading& reading) {
    const TagCheck chunk(exam);
    const bool readsIntArrays =
        exam.patient.version.rules >= GameVersion::Release125 || !hasColumns(exam.patient.dimension.format);
    std::optional<nbt::Compound> root;
    if (reading.demands.newestType > (readsIntArrays ? Type::IntArray : Type::Compound)) {
        exam.report(chunk.throwing(fmt::format("has a kind of array that {} cannot read", nameOf(exam.patient.version)),
                                   std::string(nullPointerLine)),
                    [&] {
                        root = withoutUnreadableArrays(
                            reading.root, {readsIntArrays ? GameVersion::Release125 : GameVersion::Beta173});
                        return "Takes those arrays out, and keeps the rest.";
                    });
    }
    if (reading.demands.hasForeignText) {
        exam.report(chunk.throwing("has a text, such as a sign's, that is not in Java's encoding",
                                   "java.io.UTFDataFormatException"),
                    [&] {
                        root = withJavaText(root ? root->view() : reading.root);
                        return "Writes the text in Java's encoding.";
                    });
    }
    return root;
}

class LevelExam {
public:
    LevelExam(Examination& exam, nbt::Amendable& level)
        : m_exam(exam), m_level(level), m_chunk(exam), m_isStrict(exam.patient.hasKnownLoader()) {}

    /// Whether it has said why the chunk cannot be read.
    bool explainsDamage = false;

    void run() {
        constexpr auto rules = std::to_array<TagRule>({{"xPos", Type::Int},
                                                       {"zPos", Type::Int},
                                                       {"TerrainPopulated", Type::Byte},
                                                       {"Entities", Type::List},
                                                       {"TileEntities", Type::List}});
        if (m_isStrict) {
            m_chunk.require(m_level, rules);
        }
        examinePlace();
        hasColumns(m_exam.patient.dimension.format) ? examineColumns() : examineSections();
        if (m_isStrict) {
            examineLists();
        }
    }

private:
    ChunkPos storedChunk() const { return {m_level["xPos"].integer(), m_level["zPos"].integer()}; }

    void examinePlace() {
        const ChunkPos stored = storedChunk();
        const ChunkPos place = m_exam.chunk;
        if (stored == place) [[likely]] {
            return;
        }
        SaveFinding finding{
            .kind = SaveFindingKind::MisplacedChunk,
            .pos = place.corner(),
            .problem = fmt::format("{} says that it is chunk {},{}.", m_exam.chunkName(), stored.x, stored.z),
            .symptom = "The game only says that it relocates it. It keeps the wrong coordinates, and later saves this "
                       "chunk over the one that really lies there.",
            .line = fmt::format(
                "Chunk file at {0},{1} is in the wrong location; relocating. (Expected {0}, {1}, got {2}, {3})",
                place.x, place.z, stored.x, stored.z)};
        m_exam.report(std::move(finding), [&] {
            const auto moveEach = [&](std::string_view list, const auto& posOf, const auto& moved) {
                std::vector<nbt::Compound> things;
                m_level[list].forEachElement([&](nbt::Value thing) {
                    things.push_back(moved(thing, shiftBetween(stored, place, posOf(thing))));
                });
                if (m_level[list].elementType() == Type::Compound) {
                    m_level.set(nbt::Writer().list(list, things));
                }
            };
            moveEach("TileEntities", storedPosOf<nbt::Value>, movedTe);
            moveEach("TileTicks", storedPosOf<nbt::Value>, movedTe);
            moveEach("Entities", entityPosOf, movedEntity);
            m_level.set(nbt::Writer().integer("xPos", Type::Int, place.x).integer("zPos", Type::Int, place.z));
            return "Gives it the coordinates of its place, and moves its TEs, entities and scheduled ticks along with "
                   "its blocks.";
        });
    }

    /// The loader takes an array of any length, and the game trips over it later.
    void examineArray(nbt::Amendable& owner, std::string_view name, std::size_t length, char filling,
                      std::string_view where = {}) {
        explainsDamage = (m_isStrict && !m_chunk.require(owner, {name, Type::ByteArray})) || explainsDamage;
        const nbt::Value array = owner[name];
        if (array.size() >= length || (array.exists() ? array.type() != Type::ByteArray : !m_isStrict)) [[likely]] {
            return;
        }
        explainsDamage = explainsDamage || name == "Data";
        const std::string what = fmt::format("has {} bytes of {}{}, in place of {}", array.size(), name, where, length);
        m_exam.report(damage(m_exam, what,
                             "The game loads it, and crashes when it uses the chunk or sends it to a player.",
                             badIndexLine(), "Chunk Nibble Packet51"),
                      [&] {
                          std::string bytes(array.bytes());
                          bytes.resize(length, filling);
                          owner.set(nbt::Writer().bytes(name, bytes));
                          return fmt::format("Fills up what is missing of {}.", name);
                      });
    }

    void examineExcess(nbt::Amendable& owner, std::string_view name, std::size_t length) {
        const std::string_view bytes = owner[name].bytes();
        if (bytes.size() <= length) [[likely]] {
            return;
        }
        explainsDamage = true;
        const std::string what = fmt::format("has {} bytes of {}, in place of {}", bytes.size(), name, length);
        m_exam.report(damage(m_exam, what, "The game loads it, but players may see it garbled."), [&]() -> std::string {
            // A mod may have made the world higher.
            if (bytes.find_first_not_of('\0', length) != std::string_view::npos) {
                return {};
            }
            owner.set(nbt::Writer().bytes(name, bytes.substr(0, length)));
            return fmt::format("Cuts the zeros off the end of {}.", name);
        });
    }

    void examineNibbles(nbt::Amendable& owner, std::size_t cells, std::string_view where = {}) {
        examineExcess(owner, "Data", cells / 2);
        examineArray(owner, "Data", cells / 2, '\0', where);
        examineArray(owner, "SkyLight", cells / 2, m_exam.patient.dimension.id.hasSky() ? '\xff' : '\0', where);
        examineArray(owner, "BlockLight", cells / 2, '\0', where);
    }

    /// Nothing while the blocks cannot be read.
    std::optional<std::vector<int>> heights() const {
        const std::string nbt = nbt::Writer().value("Level", m_level.result().view()).file();
        const ChunkReading reading = ChunkReading::of(nbt, m_exam.chunk);
        return reading.view ? std::optional(heightsOf(unpackChunk(*reading.view), m_exam.patient.blocks.set()))
                            : std::nullopt;
    }

    void examineHeights(Type type) {
        if (!m_isStrict || !m_chunk.require(m_level, {"HeightMap", type}) || m_level["HeightMap"].size() >= columnCount)
            [[likely]] {
            return;
        }
        const std::string what =
            fmt::format("has {} entries in its HeightMap, in place of {}", m_level["HeightMap"].size(), columnCount);
        m_exam.report(damage(m_exam, what, "The game loads it, and crashes when it works out the light there.",
                             badIndexLine(), "Chunk"),
                      [&]() -> std::string {
                          const std::optional<std::vector<int>> columns = heights();
                          if (!columns) {
                              return {};
                          }
                          std::string bytes;
                          std::ranges::transform(*columns, std::back_inserter(bytes),
                                                 [](int height) { return static_cast<char>(height); });
                          m_level.set(type == Type::IntArray ? nbt::Writer().integers("HeightMap", *columns)
                                                             : nbt::Writer().bytes("HeightMap", bytes));
                          return "Works the height map out from the blocks.";
                      });
    }

    /// Without its blocks, a chunk can only come from a backup.
    bool requireBlocks(nbt::Value tag, std::string_view name, Type type) {
        if (m_isStrict && tag.exists() && tag.type() != type) {
            explainsDamage = true;
            m_exam.report(
                m_chunk.throwing(fmt::format("has a tag {} of the wrong type", name), "java.lang.ClassCastException"));
        }
        return tag.type() == type;
    }

    void examineColumns() {
        examineExcess(m_level, "Blocks", cellsOfColumns);
        if (requireBlocks(m_level["Blocks"], "Blocks", Type::ByteArray) && m_level["Blocks"].size() == cellsOfColumns) {
            examineNibbles(m_level, cellsOfColumns);
            examineHeights(Type::ByteArray);
        }
    }

    void examineSection(nbt::Amendable& section) {
        if (m_isStrict) {
            m_chunk.require(section, {"Y", Type::Byte});
        }
        const int level = section["Y"].integer();
        if (m_isStrict && (level < 0 || level > 15)) {
            m_exam.report(
                m_chunk.throwing(fmt::format("has a section {}, which lies outside the world's height", level),
                                 badIndexLine(level)),
                [&] {
                    section.discard();
                    return "Takes that section out.";
                });
            return;
        }
        for (const auto& [name, length] : {std::pair{"Blocks", cellsOfSection}, {"Add", cellsOfSection / 2}}) {
            examineExcess(section, name, length);
            const nbt::Value array = section[name];
            const bool isShort = array.exists() ? requireBlocks(array, name, Type::ByteArray) && array.size() < length
                                                : length == cellsOfSection;
            if (m_isStrict && isShort) {
                explainsDamage = true;
                m_exam.report(m_chunk.throwing(fmt::format("has {} bytes of {} in section {}, in place of {}",
                                                           array.size(), name, level, length),
                                               badIndexLine()),
                              [&, name = name, length = length] {
                                  std::string bytes(array.bytes());
                                  bytes.resize(length);
                                  section.set(nbt::Writer().bytes(name, bytes));
                                  return "Fills up what is missing of that section with air, and keeps the rest.";
                              });
            }
        }
        examineNibbles(section, cellsOfSection, " in a section");
    }

    void examineSections() {
        if (!requireBlocks(m_level["Sections"], "Sections", Type::List)) {
            return;
        }
        if (const nbt::Value sections = m_level["Sections"];
            sections.size() != 0 && sections.elementType() != Type::Compound) {
            explainsDamage = true;
            m_exam.report(m_chunk.throwing("has no compounds in its list Sections", "java.lang.ClassCastException"));
            return;
        }
        std::bitset<256> seen;
        m_level.amendEach("Sections", [&](nbt::Amendable& section) {
            if (const auto y = static_cast<std::uint8_t>(section["Y"].integer()); seen[y]) {
                m_exam.report({.pos = m_exam.chunk.corner(),
                               .problem = fmt::format("{} has section {} twice.", m_exam.chunkName(), y),
                               .symptom = "The game keeps only the later one."});
            } else {
                seen.set(y);
            }
            examineSection(section);
        });
        if (m_level["Biomes"].exists()) {
            // With 255 the game works the biome out itself.
            examineArray(m_level, "Biomes", columnCount, '\xff');
        }
        examineHeights(Type::IntArray);
    }

    void examineLists() {
        constexpr auto tickRules = std::to_array<TagRule>(
            {{"i", Type::Int}, {"t", Type::Int}, {"x", Type::Int}, {"y", Type::Int}, {"z", Type::Int}});
        const ChunkPos stored = storedChunk();
        m_chunk.eachIn(m_level, "Entities", [&](nbt::Amendable& entity) { examineEntityTags(m_exam, entity, stored); });
        m_chunk.eachIn(m_level, "TileEntities", [&](nbt::Amendable& te) { examineTeTags(m_exam, te, stored); });
        if (rulesOf(m_exam.patient.version.rules).savesBlockTicks &&
            m_chunk.require(m_level, {"TileTicks", Type::List}) && !m_level["TileTicks"].holdsOnly(Type::Int)) {
            m_chunk.eachIn(m_level, "TileTicks", [&](nbt::Amendable& tick) {
                TagCheck(m_exam, "scheduled tick", {}, storedPosOf(tick)).require(tick, tickRules);
            });
        }
    }

    Examination& m_exam;
    nbt::Amendable& m_level;
    TagCheck m_chunk;
    bool m_isStrict;
};

} // namespace
} // namespace loading_exam

std::optional<std::string> examineLoading(Examination& exam, const ChunkReading& reading) {
    using namespace loading_exam;
    const nbt::Value storedLevel = reading.view ? reading.view->level() : reading.root["Level"];
    if (storedLevel.type() != Type::Compound || (!reading.view && reading.stage == Stage::TooNew)) {
        reportUnreadable(exam, reading);
        return std::nullopt;
    }
    if (exam.patient.dimension.format == SaveFormat::Schematic) {
        return std::nullopt;
    }
    bool isRewritten = false;
    if (reading.endsPastFile) {
        isRewritten =
            exam.report(damage(exam, "is given sectors that lie past the end of its file",
                               "The game makes the whole chunk anew without a word, though all of it is there."),
                        [] { return "Writes it anew, in whole sectors."; });
    }
    const std::optional<nbt::Compound> recoded =
        exam.patient.hasKnownLoader() ? examineEncoding(exam, reading) : std::nullopt;
    nbt::Amendable level = recoded        ? nbt::Amendable((*recoded)["Level"])
                           : reading.view ? nbt::Amendable(storedLevel, reading.view->tags())
                                          : nbt::Amendable(storedLevel);
    LevelExam levelExam(exam, level);
    levelExam.run();
    if (!reading.view && !levelExam.explainsDamage) {
        reportUnreadable(exam, reading);
    }
    if (!isRewritten && !recoded && !level.isChanged()) {
        return std::nullopt;
    }
    return nbt::Writer().value("Level", level.result().view()).rest(recoded ? recoded->view() : reading.root).file();
}

} // namespace tickscope
