#include "core/blocks/block_definition.h"

#include "core/support/input_error.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace tickscope {
namespace {

using Words = std::span<const std::string_view>;

std::size_t rankOf(std::string_view release) {
    return indexOfName("game version", release, blockReleaseNames);
}

int numberInTable(std::string_view word, std::size_t limit) {
    const auto number = parseInteger(word);
    if (!number || *number < 0 || static_cast<std::size_t>(*number) >= limit) {
        throw InputError("\"" + std::string{word} + "\" is no number below " + std::to_string(limit));
    }
    return static_cast<int>(*number);
}

/// The words, with each range such as "1..4" written out.
std::vector<std::string> withRangesExpanded(Words words) {
    std::vector<std::string> result;
    for (const std::string_view word : words) {
        const std::size_t dots = word.find("..");
        if (dots == std::string_view::npos) {
            result.emplace_back(word);
            continue;
        }
        const int last = numberInTable(word.substr(dots + 2), metaCount + 1);
        for (int number = numberInTable(word.substr(0, dots), metaCount); number <= last; ++number) {
            result.push_back(std::to_string(number));
        }
    }
    return result;
}

MetaSet metaSetOf(Words words) {
    MetaSet metas;
    for (const std::string& word : withRangesExpanded(words)) {
        metas.set(static_cast<std::size_t>(numberInTable(word, metaCount)));
    }
    return metas;
}

/// One line of the table, with the clauses after its bars taken apart.
struct TableLine {
    std::string_view text;
    std::vector<std::string_view> words;
    bool indented = false;
    bool inVersion = true;
    std::optional<PropertyLayout::Condition> condition;

    TableLine(std::string_view line, std::size_t release) : indented(line.starts_with(' ')) {
        const auto clauses = split(line, '|');
        text = trimmed(clauses.front());
        words = split(text, ' ');
        if (words.size() < 2) {
            throw InputError("a line needs at least two words");
        }
        for (const std::string_view clause : std::span{clauses}.subspan(1)) {
            readClause(split(trimmed(clause), ' '), release);
        }
    }

    void readClause(Words clause, std::size_t release) {
        constexpr std::array<std::string_view, 3> keywords{"from", "before", "when"};
        const std::string_view keyword = keywords[indexOfName("clause", clause.front(), keywords)];
        if (keyword == "when") {
            const auto sides = split(clause.back(), '=');
            condition = {std::string{sides.front()}, std::string{sides.back()}};
        } else if ((release >= rankOf(clause.back())) != (keyword == "from")) {
            inVersion = false;
        }
    }
};

PropertyLayout layoutOnLine(const TableLine& line, std::size_t release) {
    const bool stored = line.words[1] != "-";
    const int mask = stored ? numberInTable(line.words[1], metaCount) : 0;
    const int step = 1 << std::countr_zero(static_cast<unsigned>(mask) | metaCount);
    std::vector<std::string> values;
    std::vector<int> bits;
    std::size_t defaultValue = 0;
    int next = 0;
    for (const std::string& word : withRangesExpanded(Words{line.words}.subspan(2))) {
        const int valueBits = std::exchange(next, next + step);
        if (stored && (valueBits & ~mask) != 0) {
            throw InputError("the values do not fit the mask");
        }
        const auto parts = split(word, '@');
        std::string_view value = parts.front();
        if (value == "-" || (parts.size() > 1 && release < rankOf(parts.back()))) {
            continue;
        }
        if (value.ends_with('*')) {
            value.remove_suffix(1);
            defaultValue = values.size();
        }
        values.emplace_back(value);
        if (stored) {
            bits.push_back(valueBits);
        }
    }
    if (values.empty()) {
        throw InputError("a property needs a value");
    }
    return {Property{std::string{line.words[0]}, std::move(values)}, std::move(bits), defaultValue, line.condition};
}

class DefinitionReader {
public:
    explicit DefinitionReader(std::size_t release) : m_release(release) {}

    void read(const TableLine& line) {
        if (!line.indented) {
            m_inBlock = line.inVersion;
            if (m_inBlock) {
                startBlock(line);
            }
        } else if (m_inBlock && line.inVersion) {
            addDetail(line, m_blocks.back());
        }
    }

    std::vector<BlockDefinition> finish() { return std::move(m_blocks); }

private:
    void startBlock(const TableLine& line) {
        BlockDefinition& block = m_blocks.emplace_back();
        block.id = static_cast<BlockId>(numberInTable(line.words[0], blockIdCount));
        block.label = block.name = line.words[1];
        std::ranges::replace(block.label, '_', ' ');
    }

    void addDetail(const TableLine& line, BlockDefinition& block) const {
        const std::string_view keyword = line.words.front();
        const Words rest = Words{line.words}.subspan(1);
        if (keyword == "label") {
            block.label = trimmed(line.text.substr(keyword.size()));
        } else if (keyword == "te") {
            block.teId = rest.front();
        } else if (keyword == "also") {
            block.alsoGiven |= metaSetOf(rest);
        } else if (keyword == "never") {
            block.neverGiven |= metaSetOf(rest);
        } else if (keyword == "like") {
            const auto model = std::ranges::find(m_blocks, rest.front(), &BlockDefinition::name);
            if (model == m_blocks.end()) {
                throw InputError(unknownNameMessage("block", rest.front(), {}));
            }
            block.layouts = model->layouts;
            block.alsoGiven = model->alsoGiven;
            block.neverGiven = model->neverGiven;
        } else {
            block.layouts.push_back(layoutOnLine(line, m_release));
        }
    }

    std::size_t m_release;
    std::vector<BlockDefinition> m_blocks;
    bool m_inBlock = false;
};

} // namespace

std::vector<BlockDefinition> readBlockDefinitions(std::string_view table, std::string_view release) {
    const std::size_t rank = rankOf(release);
    DefinitionReader reader{rank};
    int number = 0;
    for (const std::string_view line : split(table, '\n')) {
        ++number;
        if (trimmed(line).empty() || trimmed(line).starts_with('#')) {
            continue;
        }
        try {
            reader.read(TableLine{line, rank});
        } catch (const InputError& error) {
            throw InputError("block table, line " + std::to_string(number) + ": " + error.what());
        }
    }
    return reader.finish();
}

} // namespace tickscope
