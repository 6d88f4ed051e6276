#include "core/debugger/doctor/crash_log.h"

#include "core/storage/files/file_tree.h"
#include "core/support/counted.h"
#include "core/support/files.h"
#include "core/support/naming_file.h"

namespace tickscope {
namespace crash_log {
namespace {

constexpr std::size_t none = std::string_view::npos;
/// The plain server's classes have names of at most so many letters, which tell nothing.
constexpr std::size_t longestObfuscatedName = 3;
constexpr std::string_view entityComplaint = "Wrong location!";
constexpr auto complaints =
    std::to_array<std::string_view>({"Attempted to place a tile entity", "Chunk file at ",
                                     "Skipping TileEntity with id", "Skipping Entity with id", entityComplaint});

/// A log that was copied from a console has its colour codes, and any kind of line end.
std::string plainLines(std::string_view text) {
    std::string lines;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at).starts_with("\x1b[")) {
            at = std::min(text.find_first_not_of("0123456789;", at + 2), text.size());
        } else if (text[at] != '\0') {
            lines += text[at] == '\r' ? '\n' : text[at];
        }
    }
    return lines;
}

std::string_view withoutPackage(std::string_view name) {
    return name.substr(name.rfind('.') + 1);
}

/// The two classes of a ClassCastException's message, in the wording of any Java.
std::array<std::string_view, 2> castIn(std::string_view message) {
    constexpr std::string_view middle = " cannot be cast to ";
    constexpr std::string_view filler = "class ";
    const std::size_t at = message.find(middle);
    if (at == none) {
        return {};
    }
    std::string_view to = message.substr(at + middle.size());
    to.remove_prefix(to.starts_with(filler) ? filler.size() : 0);
    const std::string_view from = message.substr(0, at);
    return {withoutPackage(from.substr(from.rfind(' ') + 1)), withoutPackage(to.substr(0, to.find(' ')))};
}

std::optional<long long> firstNumberIn(std::string_view message) {
    for (const std::string_view word : split(message, ' ')) {
        if (const std::optional<long long> number = parseInteger(word)) {
            return number;
        }
    }
    return std::nullopt;
}

/// As far as both say anything.
bool agree(std::string_view printed, std::string_view expected) {
    const auto agreesOnClass = [](std::string_view a, std::string_view b) {
        return a == b || std::min(a.size(), b.size()) <= longestObfuscatedName;
    };
    const std::optional<long long> index = firstNumberIn(expected);
    return std::ranges::equal(castIn(printed), castIn(expected), agreesOnClass) &&
           (!index || firstNumberIn(printed).value_or(*index) == *index);
}

} // namespace
} // namespace crash_log

std::optional<CrashLog::Trace> CrashLog::traceStartingAt(std::string_view line) {
    using namespace crash_log;
    for (std::size_t at = line.find("java."); at != none; at = line.find("java.", at + 1)) {
        const std::string_view rest = line.substr(at);
        const std::string_view name = withoutPackage(rest.substr(0, rest.find_first_of(": \t")));
        if (name.ends_with("Exception") || name.ends_with("Error")) {
            return Trace{std::string(name),
                         std::string(rest.find(':') != none ? trimmed(rest.substr(rest.find(':') + 1)) : "")};
        }
    }
    return std::nullopt;
}

CrashLog::CrashLog(std::string_view text) {
    using namespace crash_log;
    std::optional<Trace> open;
    const auto close = [&] {
        // That is how the game prints where it was when an entity was in the wrong chunk.
        if (open && open->message != "Stack trace") {
            m_lastException = open->exception;
            m_traces.insert(std::move(*open));
        }
        open.reset();
    };
    const std::string lines = plainLines(text);
    for (const std::string_view whole : split(lines, '\n')) {
        const std::string_view line = trimmed(whole);
        if (const std::size_t call = line.find('('), at = line.rfind("at ", call);
            open && call != none && at != none && line.substr(at + 3, call - at - 3).find(' ') == none) {
            const std::string_view method = line.substr(at + 3, call - at - 3);
            const std::string_view owner = withoutPackage(method.substr(0, method.rfind('.')));
            if (method.starts_with("net.minecraft.") && owner.size() > longestObfuscatedName &&
                !owner.starts_with("Minecraft")) {
                open->classes.emplace(owner);
            }
        } else if (std::optional<Trace> trace = traceStartingAt(line)) {
            // The server names an exception in a line of its own, and then again above its trace.
            if (open && open->exception == trace->exception && open->message == trace->message &&
                open->classes.empty()) {
                open.reset();
            }
            close();
            open = std::move(trace);
        }
        for (const std::string_view complaint : complaints) {
            if (const std::size_t at = line.find(complaint); at != none) {
                m_complaints.emplace(complaint == entityComplaint ? complaint : line.substr(at));
            }
        }
    }
    close();
    if (m_traces.empty() && m_complaints.empty()) {
        throw InputError("it has no Java exception, and none of the lines that the game prints about a chunk. Look for "
                         "a line that starts with \"java.lang.\"");
    }
}

bool CrashLog::fits(const Trace& trace, const SaveFinding& finding) {
    const std::vector<std::string_view> throwers = split(finding.throwers, ' ');
    const auto isThrower = [&](std::string_view name) {
        return std::ranges::any_of(throwers, [name](std::string_view start) { return name.starts_with(start); });
    };
    if (finding.throwers.empty() || (!trace.classes.empty() && std::ranges::none_of(trace.classes, isThrower))) {
        return false;
    }
    const std::optional<Trace> expected = traceStartingAt(finding.line);
    // Damaged bytes trip the reader in whichever of these ways comes first.
    if (finding.kind == SaveFindingKind::DamagedChunk && (!expected || expected->exception == "ZipException")) {
        constexpr auto ofReading = std::to_array<std::string_view>(
            {"ZipException", "EOFException", "IOException", "UTFDataFormatException", "NegativeArraySizeException"});
        return std::ranges::count(ofReading, trace.exception) != 0 ||
               (trace.exception == "NullPointerException" && trace.classes.contains("NBTBase"));
    }
    return expected && expected->exception == trace.exception && crash_log::agree(trace.message, expected->message);
}

bool CrashLog::isExplainedBy(const SaveFinding& finding) const {
    // Some servers add the position to that line.
    const bool isStray = finding.line.starts_with(crash_log::complaints.front());
    return m_complaints.contains(finding.line) ||
           std::ranges::any_of(m_traces, [&](const Trace& trace) { return fits(trace, finding); }) ||
           (isStray && std::ranges::any_of(m_complaints, [](std::string_view line) {
                return line.starts_with(crash_log::complaints.front());
            }));
}

std::string CrashLog::summary() const {
    const auto others = std::ssize(m_traces) + std::ssize(m_complaints) - 1;
    return (m_traces.empty() ? '"' + *m_complaints.begin() + '"' : m_lastException) +
           (others == 0 ? "" : " and " + counted(others, "other message"));
}

std::string readLog(const std::filesystem::path& path) {
    constexpr std::size_t longest = 16 * mebibyte;
    const std::optional<FileStamp> stamp = diskFiles()->stampOf(path);
    if (!stamp || stamp->size <= longest) {
        return readFile(path, longest);
    }
    return namingFile(path.string(),
                      [&] { return std::string(diskFiles()->open(path)->read(stamp->size - longest, longest)); });
}

} // namespace tickscope
