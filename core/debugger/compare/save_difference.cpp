#include "core/debugger/compare/save_difference.h"

#include "core/nbt/outline.h"
#include "core/storage/save_search.h"
#include "core/storage/terrain.h"
#include "core/support/counted.h"

#include <fmt/format.h>

#include <mutex>
#include <thread>

namespace tickscope {
namespace save_difference {
namespace {

using Kind = SaveDifference::Kind;

/// Each value by its path, so that the order in which tags and stacks are saved plays no part.
void flatten(std::map<std::string, std::string>& values, const std::string& path, nbt::Value value) {
    if (value.type() == nbt::Type::Compound) {
        value.forEachMember([&](std::string_view name, nbt::Value member) {
            flatten(values, (path.empty() ? path : path + '.') + std::string(name), member);
        });
    } else if (value.elementType() == nbt::Type::Compound || (value.type() == nbt::Type::List && value.size() == 0)) {
        int index = 0;
        value.forEachElement([&](nbt::Value element) {
            flatten(values, fmt::format("{}[{}]", path, element["Slot"].exists() ? element["Slot"].integer() : index),
                    element);
            ++index;
        });
    } else {
        values[path] = nbt::textOf(value);
    }
}

/// Each by its id and the tags in which it differs from the other. Nothing if they are alike.
std::optional<std::array<std::string, 2>> teTexts(std::array<nbt::Value, 2> tes) {
    constexpr std::size_t mostTags = 6;
    std::array<std::map<std::string, std::string>, 2> values;
    std::array<std::string, 2> texts;
    for (std::size_t side = 0; side < 2; ++side) {
        flatten(values[side], "", tes[side]);
        texts[side] = tes[side].exists() ? tes[side]["id"].text() : "none";
        // Positions are compared by where the chunk lies.
        values[side].erase("x");
        values[side].erase("z");
    }
    if (values[0] == values[1]) {
        return std::nullopt;
    }
    const bool areOfOneKind = texts[0] == texts[1];
    const std::array contents{contentsText(tes[0]), contentsText(tes[1])};
    for (std::size_t side = 0; side < 2; ++side) {
        if (!areOfOneKind || contents[0] != contents[1]) {
            texts[side] += !contents[side].empty() ? ": " + contents[side] : areOfOneKind ? ": empty" : "";
            continue;
        }
        std::size_t shown = 0;
        for (const auto& [path, value] : values[side]) {
            if (const auto other = values[1 - side].find(path);
                (other == values[1 - side].end() || other->second != value) && shown++ < mostTags) {
                texts[side] += fmt::format(" {}={}", path, value);
            }
        }
    }
    return texts;
}

class Comparer {
public:
    Comparer(SaveComparison& comparison, std::string dimension, const std::array<SaveVersion, 2>& versions,
             const std::optional<BlockBox>& box)
        : m_comparison(comparison), m_dimension(std::move(dimension)),
          m_blocks{SaveBlocks(versions[0]), SaveBlocks(versions[1])}, m_box(box) {}

    /// Either may be null.
    void compare(ChunkPos pos, const ChunkReading* first, const ChunkReading* second) {
        const auto stateOf = [](const ChunkReading* reading) {
            return reading == nullptr ? "none" : reading->view ? "there" : "damaged";
        };
        if (first == nullptr || second == nullptr || !first->view || !second->view) {
            add({m_dimension, Kind::Chunk, pos.corner(), {stateOf(first), stateOf(second)}});
        } else if (first->root.payload() != second->root.payload()) {
            compareCells(*first->view, *second->view);
            compareTes({&*first->view, &*second->view});
        }
    }

    void finish() {
        for (std::vector<SaveDifference>& rows : m_rows) {
            keepFirst(rows);
            std::ranges::move(rows, std::back_inserter(m_comparison.rows));
        }
    }

private:
    static void keepFirst(std::vector<SaveDifference>& rows) {
        std::ranges::sort(rows, {}, &SaveDifference::pos);
        rows.resize(std::min(rows.size(), SaveComparison::maxOfOneKind));
    }

    void add(SaveDifference row) {
        if (row.kind != Kind::Chunk && m_box && !m_box->contains(row.pos)) {
            return;
        }
        const std::scoped_lock lock(m_mutex);
        const auto kind = static_cast<std::size_t>(row.kind);
        ++m_comparison.counts.at(kind);
        m_rows.at(kind).push_back(std::move(row));
        if (m_rows.at(kind).size() > 2 * SaveComparison::maxOfOneKind) {
            keepFirst(m_rows.at(kind));
        }
    }

    void compareCells(const ChunkView& first, const ChunkView& second) {
        const auto textOf = [this](std::size_t side, Cell cell) {
            return cell == Cell{} ? "air" : m_blocks.at(side).set().labelOf(cell);
        };
        const auto areAlike = [](const BlockArrays* a, const BlockArrays* b) {
            return a == b ||
                   (a != nullptr && b != nullptr && a->ids == b->ids && a->meta == b->meta && a->add == b->add);
        };
        for (BlockPos corner = first.pos().corner(); corner.y < 256; corner.y += Section::size) {
            const BlockArrays* own = first.arraysAt(corner.y);
            const BlockArrays* other = second.arraysAt(corner.y);
            for (std::size_t index = areAlike(own, other) ? Section::cellCount : 0; index < Section::cellCount;
                 ++index) {
                const BlockPos pos = corner + Section::offsetAt(index);
                const Cell a = own != nullptr ? own->at(own->indexOf(pos)) : Cell{};
                if (const Cell b = other != nullptr ? other->at(other->indexOf(pos)) : Cell{}; a != b) {
                    add({m_dimension, Kind::Block, pos, {textOf(0, a), textOf(1, b)}, a});
                }
            }
        }
    }

    void compareTes(const std::array<const ChunkView*, 2>& chunks) {
        std::map<BlockPos, std::array<nbt::Value, 2>> byPos;
        for (std::size_t side = 0; side < 2; ++side) {
            chunks.at(side)->tes().forEachElement([&](nbt::Value te) {
                byPos[storedPosOf(te) + chunks.at(side)->shiftFor(storedPosOf(te))].at(side) = te;
            });
        }
        for (const auto& [pos, tes] : byPos) {
            if (const auto texts = tes[0].payload() != tes[1].payload() ? teTexts(tes) : std::nullopt) {
                add({m_dimension, Kind::Te, pos, *texts, chunks[0]->contains(pos) ? chunks[0]->cellAt(pos) : Cell{}});
            }
        }
    }

    SaveComparison& m_comparison;
    std::string m_dimension;
    std::array<SaveBlocks, 2> m_blocks;
    std::optional<BlockBox> m_box;
    std::mutex m_mutex;
    std::array<std::vector<SaveDifference>, 3> m_rows;
};

/// Goes over the first save with the scan's threads, and then over what only the second has.
void compareDimensions(SaveComparison& comparison, const std::array<const Save*, 2>& saves,
                       const std::array<const Dimension*, 2>& dimensions, const ScanOptions& options) {
    const Dimension lacking;
    const Dimension& own = dimensions[0] != nullptr ? *dimensions[0] : lacking;
    const Dimension& other = dimensions[1] != nullptr ? *dimensions[1] : lacking;
    Comparer comparer(comparison, (dimensions[0] != nullptr ? own : other).id.name(), {own.version, other.version},
                      options.box);
    std::mutex mutex;
    std::map<std::thread::id, std::unique_ptr<ChunkReader>> readers;
    const auto readerOfThread = [&]() -> ChunkReader& {
        const std::scoped_lock lock(mutex);
        std::unique_ptr<ChunkReader>& reader = readers[std::this_thread::get_id()];
        reader = reader ? std::move(reader) : saves[1]->makeReader(other);
        return *reader;
    };
    const auto compare = [&](const ChunkReading& first) {
        const std::optional<ChunkReading> second =
            dimensions[1] != nullptr ? readerOfThread().take(first.pos) : std::nullopt;
        comparer.compare(first.pos, &first, second ? &*second : nullptr);
    };
    scanReadings(*saves[0], own, compare, options);
    const std::unique_ptr<ChunkReader> first = saves[0]->makeReader(own);
    for (const auto& [region, file] : other.regions) {
        for (int slot = 0; slot < RegionFile::slotCount; ++slot) {
            const ChunkPos pos = region.chunkAt(slot);
            if ((!options.box || overlaps(*options.box, boxOfChunks(pos, pos))) &&
                (dimensions[0] == nullptr || !first->has(pos))) {
                if (const std::optional<ChunkReading> second = readerOfThread().take(pos)) {
                    comparer.compare(pos, nullptr, &*second);
                }
            }
        }
    }
    comparer.finish();
}

} // namespace
} // namespace save_difference

std::string SaveDifference::label() const {
    const ChunkPos chunk = ChunkPos::containing(pos);
    return kind == Kind::Chunk ? fmt::format("chunk {},{}", chunk.x, chunk.z)
                               : (kind == Kind::Te ? "TE at " : "block ") + toString(pos);
}

std::string SaveComparison::summary() const {
    constexpr std::array nouns{"whole chunk", "block", "TE"};
    std::vector<std::string> parts;
    for (std::size_t kind = 0; kind < counts.size(); ++kind) {
        if (counts[kind] != 0) {
            parts.push_back(counted(static_cast<long long>(counts[kind]), nouns.at(kind)));
        }
    }
    return parts.empty() ? "The saves have the same blocks and TEs."
                         : fmt::format("The saves differ in {}.", fmt::join(parts, ", "));
}

SaveComparison compareSaves(const Save& first, const Save& second, const std::optional<std::string>& dimension,
                            const ScanOptions& options) {
    std::map<std::pair<std::string, std::string>, std::array<const Dimension*, 2>> pairs;
    for (const Dimension& own : first.dimensionsNamed(dimension)) {
        pairs[{own.id.world, own.id.folder}][0] = &own;
    }
    for (const Dimension& other : second.dimensions) {
        if (const std::pair key{other.id.world, other.id.folder}; !dimension || pairs.contains(key)) {
            pairs[key][1] = &other;
        }
    }
    SaveComparison comparison;
    for (const auto& [key, dimensions] : pairs) {
        save_difference::compareDimensions(comparison, {&first, &second}, dimensions, options);
    }
    return comparison;
}

} // namespace tickscope
