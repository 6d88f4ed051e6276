#include "core/storage/save_search.h"

#include "core/blocks/block_pattern.h"
#include "core/blocks/block_text.h"
#include "core/blocks/block_type.h"
#include "core/blocks/items.h"
#include "core/storage/te_nbt.h"

#include <atomic>
#include <mutex>
#include <set>

namespace tickscope {
namespace save_search {
namespace {

using Kind = StoredThing::Kind;

void appendContents(std::string& text, nbt::Value value, int depthLeft) {
    constexpr std::size_t longest = 4000;
    const auto add = [&](const std::string& part) {
        if (!part.empty()) {
            text.append(text.empty() ? "" : ", ").append(part, 0, longest);
        }
    };
    if (depthLeft == 0 || text.size() > longest) {
        return;
    }
    if (value.type() == nbt::Type::String) {
        add(value.text());
    } else if (value.elementType() >= nbt::Type::String) {
        value.forEachElement([&](nbt::Value element) { appendContents(text, element, depthLeft - 1); });
    }
    std::map<std::string_view, nbt::Value> byName;
    value.forEachMember([&](std::string_view name, nbt::Value member) {
        if (name == "Count") {
            const std::optional<int> id = itemIdOf(value);
            add(std::to_string(member.integer()) + ' ' + (id ? itemLabel(*id) : value["id"].text()));
        } else if (name == "Record" ||
                   (name != "id" && (member.type() == nbt::Type::String || member.type() == nbt::Type::Compound ||
                                     member.elementType() >= nbt::Type::String))) {
            byName[name] = member;
        }
    });
    for (const auto& [name, member] : byName) {
        if (name.starts_with("Text")) {
            add(plainSignText(member.text()));
        } else if (name == "Record" && member.integer() != 0) {
            add(itemLabel(member.integer()));
        } else {
            appendContents(text, member, depthLeft - 1);
        }
    }
}

/// In lower case, with a space before each word: "PigZombie" and "pig_zombie" both give " pig zombie".
std::string spacedOut(std::string_view name) {
    std::string words = " ";
    for (char before = ' '; const char letter : name) {
        words += before >= 'a' && before <= 'z' && letter >= 'A' && letter <= 'Z' ? " " : "";
        words += before = letter == '_' ? ' ' : letter;
    }
    return ' ' + normalised(words) + ' ' + normalised(name);
}

class Query {
public:
    Query(std::string_view text, SaveVersion version)
        : m_blocks(version), m_cells(blockIdCount * 16), m_names(blockIdCount) {
        std::string spaced = normalised(text);
        std::ranges::replace(spaced, '_', ' ');
        for (std::string_view word : split(spaced, ' ')) {
            // "Levers" and "torches" find a lever and a torch.
            word.remove_suffix(word.ends_with("ches")                                            ? 2
                               : word.size() > 3 && word.ends_with('s') && !word.ends_with("ss") ? 1
                                                                                                 : 0);
            if (!trimmed(word).empty()) {
                m_words.emplace_back(trimmed(word));
            }
        }
        if (m_words.empty()) {
            throw InputError("give a word to look for, such as lever, or chest diamond");
        }
        chooseBlocks(text);
    }

    bool matches(std::string_view names, std::string_view contents) const {
        const std::string lower = normalised(contents);
        return std::ranges::all_of(m_words, [&](const std::string& word) {
            return startsWordOf(names, word) || lower.find(word) != std::string::npos;
        });
    }

    bool matches(const StoredThing& thing) const {
        // A TE is also found by its block's name, as few know that a dispenser is saved as "Trap".
        if (thing.kind == Kind::Te && m_cells[thing.cell.bits()] != 0) {
            return true;
        }
        return !m_isPattern &&
               matches(spacedOut(thing.id) +
                           (thing.kind == Kind::Te ? m_names[static_cast<std::size_t>(thing.cell.id())] : ""),
                       thing.contents);
    }

    template <typename Visit>
    void forEachBlock(const ChunkView& chunk, const Visit& visit) const {
        for (const BlockArrays& arrays : chunk.arrays()) {
            for (const char id : m_lowBytes) {
                for (std::size_t index = arrays.ids.find(id); index != std::string_view::npos;
                     index = arrays.ids.find(id, index + 1)) {
                    if (const Cell cell = arrays.at(index); m_cells[cell.bits()] != 0) {
                        visit(chunk.pos().corner() + arrays.posOf(index), cell);
                    }
                }
            }
        }
    }

private:
    static bool startsWordOf(std::string_view names, std::string_view word) {
        std::size_t at = names.find(word);
        while (at != std::string_view::npos && (at == 0 || names[at - 1] != ' ')) {
            at = names.find(word, at + 1);
        }
        return at != std::string_view::npos;
    }

    void choose(Cell cell) {
        m_cells[cell.bits()] = 1;
        m_lowBytes.insert(static_cast<char>(cell.id()));
    }

    /// "200", "35:14" or "piston[facing=up]". Returns whether the text is one.
    bool chooseByPattern(std::string_view text) {
        const std::vector<std::string_view> parts = split(text, ':');
        const long long id = parseInteger(parts.front()).value_or(0);
        const long long meta = parts.size() == 2 ? parseInteger(parts.back()).value_or(-1) : -1;
        BlockPattern pattern;
        if (id > 0 && id < static_cast<long long>(blockIdCount) && (parts.size() == 1 || (meta >= 0 && meta < 16))) {
            pattern = {static_cast<BlockId>(id), meta >= 0 ? 1U << meta : 0xffffU};
        } else if (text.ends_with(']') || meta >= 0 || text.starts_with("minecraft:")) {
            try {
                pattern = parseBlockPattern(text, m_blocks.set());
            } catch (const InputError&) {
                // A sign may read "[Buy]" or "12:30".
                return false;
            }
        }
        for (int each = 0; each < 16; ++each) {
            if (const Cell cell{pattern.block, each}; pattern.accepts(cell) && !cell.isAir()) {
                choose(cell);
            }
        }
        return pattern.metas.any();
    }

    void chooseBlocks(std::string_view text) {
        m_isPattern = chooseByPattern(trimmed(text));
        for (const BlockType* type : m_blocks.set().types()) {
            if (m_isPattern || type->id() == BlockId::Air || !m_blocks.exists(type->id())) {
                continue;
            }
            std::string& names = m_names[static_cast<std::size_t>(type->id())] =
                spacedOut(type->name()) + spacedOut(type->label());
            for (const std::string_view nickname : nicknamesOf(type->id())) {
                names += spacedOut(nickname);
            }
            for (int meta = 0; meta < 16; ++meta) {
                const BlockState* state = type->stateOf(meta);
                const std::string_view look = type->findProperty("color") != nullptr ? "color" : "variant";
                const bool hasLook = state != nullptr && type->findProperty(look) != nullptr;
                if (matches(names + (hasLook ? spacedOut(state->get(look)) : ""), {})) {
                    choose(Cell{type->id(), meta});
                }
            }
        }
    }

    SaveBlocks m_blocks;
    std::vector<std::string> m_words;
    bool m_isPattern = false;
    /// By Cell::bits.
    std::vector<std::uint8_t> m_cells;
    std::set<char> m_lowBytes;
    /// By id.
    std::vector<std::string> m_names;
};

void keepFirst(SaveMatches& found) {
    std::ranges::sort(found.matches);
    const std::size_t kept = std::min(found.matches.size(), SaveMatches::maxMatches);
    found.leftOut += found.matches.size() - kept;
    found.matches.resize(kept);
}

} // namespace
} // namespace save_search

std::string contentsText(nbt::Value thing) {
    constexpr int deepest = 8;
    std::string text;
    save_search::appendContents(text, thing, deepest);
    return text;
}

std::vector<StoredThing> thingsOf(const ChunkView& chunk, StoredThing::Kind kind) {
    const bool isTe = kind == StoredThing::Kind::Te;
    std::vector<StoredThing> things;
    (isTe ? chunk.tes() : chunk.entities()).forEachElement([&](nbt::Value thing) {
        const nbt::Members tags(thing);
        const BlockPos stored = isTe ? storedPosOf(tags) : cellOfPosList(tags["Pos"]);
        const BlockPos pos = stored + chunk.shiftFor(stored);
        things.push_back(
            {pos, kind, chunk.contains(pos) ? chunk.cellAt(pos) : Cell{}, tags["id"].text(), contentsText(thing)});
    });
    return things;
}

std::size_t redstonePartsIn(const ChunkView& chunk) {
    using enum BlockId;
    std::size_t count = 0;
    for (const BlockArrays& arrays : chunk.arrays()) {
        for (const BlockId block : {Wire, RedstoneTorch, UnlitRedstoneTorch, Repeater, PoweredRepeater, Lever, Button,
                                    Piston, StickyPiston, Lamp, LitLamp}) {
            const auto id = static_cast<char>(block);
            for (std::size_t index = arrays.ids.find(id); index != std::string_view::npos;
                 index = arrays.ids.find(id, index + 1)) {
                count += arrays.at(index).id() == block ? 1U : 0U;
            }
        }
    }
    return count;
}

SaveMatches findInSave(const Save& save, const Dimension& dimension, SaveVersion version, std::string_view query,
                       const ScanOptions& options) {
    using namespace save_search;
    const Query wanted(query, version);
    SaveMatches found;
    std::mutex mutex;
    // Once the list is full, what lies past its end is only counted.
    std::atomic<int> lastX = std::numeric_limits<int>::max();
    const auto search = [&](const ChunkView& chunk) {
        std::vector<StoredThing> things = thingsOf(chunk, Kind::Te);
        std::set<BlockPos> withTe;
        std::ranges::transform(things, std::inserter(withTe, withTe.end()), &StoredThing::pos);
        std::ranges::move(thingsOf(chunk, Kind::Entity), std::back_inserter(things));
        const auto isInBox = [&](BlockPos pos) {
            return !options.box || options.box->contains({pos.x, std::clamp(pos.y, 0, 255), pos.z});
        };
        std::erase_if(things, [&](const StoredThing& thing) { return !isInBox(thing.pos) || !wanted.matches(thing); });
        std::uint64_t past = 0;
        wanted.forEachBlock(chunk, [&, last = lastX.load()](BlockPos pos, Cell cell) {
            if (isInBox(pos) && !withTe.contains(pos)) {
                pos.x > last ? static_cast<void>(++past) : things.push_back({pos, Kind::Block, cell});
            }
        });
        const std::scoped_lock lock(mutex);
        found.leftOut += past;
        std::ranges::move(things, std::back_inserter(found.matches));
        if (found.matches.size() > 2 * SaveMatches::maxMatches) {
            keepFirst(found);
            lastX = found.matches.back().pos.x;
        }
    };
    found.scan = scanChunks(save, dimension, search, options);
    keepFirst(found);
    return found;
}

} // namespace tickscope
