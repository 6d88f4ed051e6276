#include "core/debugger/compare/diff_trace_file.h"

#include "core/debugger/compare/diff_state.h"
#include "core/support/files.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

constexpr std::size_t maxLineBytes = 64 * mebibyte;
constexpr std::size_t longestQuote = 40;

void requireKnownWord(std::string_view word) {
    static const std::vector<std::string_view> words = [] {
        std::vector<std::string_view> all{"state", "tick"};
        using Names = std::span<const std::string_view>;
        for (const Names names : {Names(stateLineNames), Names(phaseNames), Names(stepKindNames)}) {
            std::ranges::copy(names, std::back_inserter(all));
        }
        return all;
    }();
    if (std::ranges::find(words, word) == words.end()) {
        throw InputError(unknownNameMessage("kind of line", word.substr(0, longestQuote), words));
    }
}

} // namespace

template <typename Read>
auto TraceFile::namingLine(const Read& read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: line {}: {}", m_path, m_lineNumber, error.what()));
    } catch (const std::ios_base::failure& error) {
        throw InputError(fmt::format("{}: cannot read it: {}", m_path, error.code().message()));
    }
}

TraceFile::TraceFile(std::string path, Layout layout) : m_path(std::move(path)), m_layout(layout) {
    if (m_file.open(m_path, std::ios::in | std::ios::binary) == nullptr) {
        throw InputError(fmt::format("{}: cannot read it: {}", m_path, std::generic_category().message(errno)));
    }
    namingLine([this] { readHeader(); });
}

const TraceLine* TraceFile::next() {
    return namingLine([this]() -> const TraceLine* {
        if (!readFilledLine()) {
            return nullptr;
        }
        parseLine();
        return &m_line;
    });
}

bool TraceFile::readRawLine() {
    constexpr int end = std::char_traits<char>::eof();
    m_raw.clear();
    if (m_file.sgetc() == end) {
        return false;
    }
    ++m_linesRead;
    int byte = m_file.sbumpc();
    for (; byte != end && byte != '\n' && byte != '\r'; byte = m_file.sbumpc()) {
        if (byte == 0 || m_raw.size() == maxLineBytes) {
            m_lineNumber = m_linesRead;
            throw InputError(byte == 0
                                 ? "this is binary or UTF-16, but a trace is UTF-8 text"
                                 : fmt::format("the line is longer than the limit of {} MiB", maxLineBytes / mebibyte));
        }
        m_raw.push_back(static_cast<char>(byte));
    }
    if (byte == '\r' && m_file.sgetc() == '\n') {
        m_file.sbumpc();
    }
    if (constexpr std::string_view bom = "\xEF\xBB\xBF"; m_linesRead == 1 && m_raw.starts_with(bom)) {
        m_raw.erase(0, bom.size());
    }
    return true;
}

bool TraceFile::readFilledLine() {
    while (readRawLine()) {
        if (!trimmed(m_raw).empty()) {
            m_lineNumber = m_linesRead;
            return true;
        }
    }
    return false;
}

void TraceFile::readHeader() {
    m_lineNumber = 1;
    const bool filled = readFilledLine();
    const auto [magic, rest] = splitFirstWord(trimmed(m_raw));
    const auto [format, version] = splitFirstWord(rest);
    if (magic != "tickscope-trace" || version.empty()) {
        throw InputError(fmt::format(R"({}: a trace begins with "tickscope-trace 1 VERSION")",
                                     filled ? "this is no trace" : "the file is empty"));
    }
    if (format != "1") {
        throw InputError(
            fmt::format("the trace has format {}, but only format 1 is known", format.substr(0, longestQuote)));
    }
    m_version = parseGameVersion(version.substr(0, longestQuote));
}

void TraceFile::parseLine() {
    m_line.text = trimmed(m_raw);
    const auto [word, rest] = splitFirstWord(m_line.text);
    if (m_layout == Layout::Flat) {
        requireKnownWord(word);
    } else {
        const std::size_t spaces = m_raw.find_first_not_of(' ');
        if (m_raw[spaces] == '\t' || spaces % 2 != 0) {
            throw InputError(fmt::format("the line is indented by {}, but a trace has two spaces a level",
                                         m_raw[spaces] == '\t' ? "a tab" : "an odd number of spaces"));
        }
        m_line.depth = spaces / 2;
    }
    if (word == "tick") {
        const std::optional<long long> tick = parseInteger(rest);
        if (tick <= m_line.tick || tick > maxTicks) {
            throw InputError(fmt::format(R"(expected a tick from {} to the limit of {}, but found "{}")",
                                         m_line.tick + 1, groupedDigits(maxTicks),
                                         m_line.text.substr(0, longestQuote)));
        }
        m_line.tick = static_cast<int>(*tick);
    } else if (m_line.tick < 0) {
        throw InputError(fmt::format(R"(expected "tick 0", but found "{}")", m_line.text.substr(0, longestQuote)));
    }
}

} // namespace tickscope
