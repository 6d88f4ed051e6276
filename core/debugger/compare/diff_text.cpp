#include "core/debugger/compare/diff_text.h"

#include "core/support/counted.h"
#include "core/support/printable.h"

#include <fmt/format.h>

namespace tickscope {
namespace {

constexpr std::size_t pageWidth = 110;
constexpr std::size_t longestLine = 160;
constexpr std::size_t rowsShown = 24;
/// A deeper call stack loses its middle.
constexpr std::size_t outerCallsShown = 6;
constexpr std::size_t innerCallsShown = 12;

/// The terminal's codes for them.
enum class Ink : std::uint8_t { Plain = 0, Bold = 1, Faint = 2, Good = 32, Other = 33, Own = 36 };

Ink inkOf(std::size_t side) {
    return side == 0 ? Ink::Own : Ink::Other;
}

/// A list of 100,000 TEs is one line. This keeps the stretch around the first place where it differs from `other`.
std::string excerpt(std::string_view text, std::string_view other = {}) {
    if (text.size() <= longestLine) {
        return std::string(text);
    }
    const auto differsAt = static_cast<std::size_t>(std::ranges::mismatch(text, other).in1 - text.begin());
    const std::size_t from = differsAt < longestLine / 2 ? 0 : differsAt - longestLine / 4;
    const std::string head = from == 0 ? "" : std::string(splitFirstWord(text).first.substr(0, 20)) + " ...";
    return head + std::string(text.substr(from, longestLine)) + (from + longestLine < text.size() ? "..." : "");
}

class Page {
public:
    Page(std::span<const std::string> names, Colours colours) : m_names(names), m_colours(colours) {
        for (const std::string& name : names) {
            m_nameWidth = std::max(m_nameWidth, name.size());
        }
    }

    std::string text;

    void line(std::string_view content, Ink ink = Ink::Plain) { text += inked(content, ink) + '\n'; }

    void heading(std::string_view title, std::string_view rest = {}, Ink ink = Ink::Bold) {
        text += (text.empty() ? "" : "\n") + inked(title, ink) + inked(rest, Ink::Plain) + '\n';
    }

    /// The shared calls, and below them each side's next line at its own depth.
    void step(const StepDifference& step) {
        const auto depthOf = [&](std::size_t side) { return step.lines[side] ? step.lines[side]->depth : 0; };
        const std::size_t count = std::min(step.shared.size(), std::max(depthOf(0), depthOf(1)) + 1);
        const std::size_t hidden = count - std::min(count, outerCallsShown + innerCallsShown);
        const auto indent = [&](std::size_t depth) {
            return std::string(
                2 * (depth < outerCallsShown ? depth : std::max(depth - std::min(depth, hidden), outerCallsShown)),
                ' ');
        };
        for (std::size_t depth = 0; depth < count; ++depth) {
            if (hidden != 0 && depth == outerCallsShown) {
                gutterLine({}, 0, indent(depth) + "... " + counted(static_cast<long long>(hidden), "more call"),
                           Ink::Faint);
                depth += hidden;
            }
            gutterLine({}, step.shared[depth].number, indent(depth) + excerpt(step.shared[depth].text), Ink::Plain);
        }
        // The deeper line comes first, so that each stands below the call that holds it.
        const std::size_t deeper = depthOf(1) > depthOf(0) ? 1 : 0;
        for (const std::size_t side : {deeper, 1 - deeper}) {
            const std::optional<NumberedLine>& own = step.lines[side];
            const std::optional<NumberedLine>& other = step.lines[1 - side];
            gutterLine(m_names[side], own ? own->number : 0,
                       own ? indent(std::min(own->depth, count + outerCallsShown)) +
                                 excerpt(own->text, other ? other->text : "")
                           : "(nothing more)",
                       inkOf(side));
        }
    }

    void state(std::string_view title, const StateDifference& state) {
        heading(title, fmt::format(": the end of tick {}\n", state.tick));
        const std::size_t shown = std::min(state.mismatches.size(), rowsShown / 2);
        for (const StateMismatch& mismatch : std::span(state.mismatches).first(shown)) {
            for (const std::size_t side : {0U, 1U}) {
                const std::string& own = mismatch.lines[side];
                gutterLine(m_names[side], side == 1 && !own.empty() ? mismatch.lineNumber : 0,
                           own.empty() ? "(no such line)" : excerpt(own, mismatch.lines[1 - side]), inkOf(side));
            }
        }
        more(state.mismatches.size() - shown);
    }

    /// A table where that fits the page, else each row as a paragraph.
    void outcome(const Outcome& outcome) {
        const std::span rows = std::span(outcome.rows).first(std::min(outcome.rows.size(), rowsShown));
        std::vector<std::size_t> widths{0};
        std::ranges::transform(m_names, std::back_inserter(widths), &std::string::size);
        for (const OutcomeRow& row : rows) {
            widths[0] = std::max(widths[0], row.label.size());
            for (std::size_t run = 0; run < row.values.size(); ++run) {
                widths[run + 1] = std::max(widths[run + 1], row.values[run].size());
            }
        }
        std::size_t total = 1;
        for (const std::size_t width : widths) {
            total += width + 3;
        }
        if (total <= pageWidth) {
            tableLine({.values = {m_names.begin(), m_names.end()}}, widths);
        }
        for (const OutcomeRow& row : rows) {
            total <= pageWidth ? tableLine(row, widths) : paragraph(row);
        }
        more(outcome.rows.size() - rows.size() + outcome.leftOut);
    }

private:
    std::string inked(std::string_view content, Ink ink) const {
        const std::string safe = printableLines(content);
        return m_colours == Colours::None || ink == Ink::Plain
                   ? safe
                   : fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(ink), safe);
    }

    void gutterLine(std::string_view name, std::uint64_t number, std::string_view content, Ink ink) {
        text += inked(fmt::format("  {:<{}}", name, m_nameWidth), ink) +
                inked(fmt::format(" {:>6} ", number == 0 ? "" : std::to_string(number)), Ink::Faint) +
                (name.empty() ? inked("| ", Ink::Faint) : inked("> ", ink)) + inked(content, ink) + '\n';
    }

    static std::string labelOf(const OutcomeRow& row) {
        return (row.differs() && !row.label.empty() ? "  * " : "    ") + row.label;
    }

    static Ink inkOfValue(const OutcomeRow& row, std::size_t run) {
        return !row.differs() ? Ink::Plain : inkOf(row.values[run] == row.values[0] ? 0 : 1);
    }

    void tableLine(const OutcomeRow& row, std::span<const std::size_t> widths) {
        text += fmt::format("{:<{}}", labelOf(row), widths[0] + 4);
        for (std::size_t run = 0; run < row.values.size(); ++run) {
            const std::string& value = row.values[run];
            text += "   " + inked(value, row.label.empty() ? Ink::Bold : inkOfValue(row, run));
            text.append(run + 1 < row.values.size() ? widths[run + 1] - value.size() : 0, ' ');
        }
        text += '\n';
    }

    /// Runs with the same value share a line.
    void paragraph(const OutcomeRow& row) {
        if (!row.differs()) {
            line(labelOf(row) + ": " + excerpt(row.values[0]));
            return;
        }
        line(labelOf(row));
        std::vector<std::pair<std::size_t, std::string>> groups;
        std::size_t width = 0;
        for (std::size_t run = 0; run < row.values.size(); ++run) {
            auto group =
                std::ranges::find(groups, row.values[run], [&](const auto& known) { return row.values[known.first]; });
            group = group != groups.end() ? group : groups.emplace(groups.end(), run, "");
            group->second += (group->second.empty() ? "" : ", ") + m_names[run];
            width = std::max(width, group->second.size());
        }
        for (const auto& [run, names] : groups) {
            line(fmt::format("      {:<{}}   {}", names, width,
                             excerpt(row.values[run], row.values[run == 0 ? groups[1].first : 0])),
                 inkOfValue(row, run));
        }
    }

    void more(std::size_t count) {
        if (count != 0) {
            line("    and " + counted(static_cast<long long>(count), "more difference"), Ink::Faint);
        }
    }

    std::span<const std::string> m_names;
    Colours m_colours;
    std::size_t m_nameWidth = 0;
};

void writeOutcomes(Page& page, const OutcomeComparison& outcomes) {
    if (outcomes.first && outcomes.first->tick != outcomes.last.tick) {
        page.heading("First differing outcome", fmt::format(": the end of tick {}\n", outcomes.first->tick));
        page.outcome(*outcomes.first);
    }
    const std::string title = !outcomes.first                              ? "The same outcome in every tick"
                              : outcomes.first->tick == outcomes.last.tick ? "First differing outcome"
                              : outcomes.last.differs()                    ? "Last outcome"
                                                                           : "Last outcome, the same again";
    page.heading(title, fmt::format("{} the end of tick {}\n", outcomes.first ? ":" : ". At", outcomes.last.tick));
    page.outcome(outcomes.last);
}

void writeFileEnd(Page& page, const DiffReport& report) {
    const TraceDiff& trace = report.trace;
    const auto [own, other] = trace.lastTicks;
    if (trace.endsEarly == 0 && trace.crash != Crash::None) {
        page.heading("The file goes on", fmt::format(" after tick {}, in which {} crashes: {}.", own, report.names[0],
                                                     nameOf(trace.crash)));
    } else if (trace.endsEarly == 0) {
        page.heading("The file goes on",
                     fmt::format(" after tick {}, the scenario's last. --ticks N runs further.", own));
    } else if (trace.endsEarly && other < 0) {
        page.heading("The file ends early", ": it has nothing but its header.");
    } else if (trace.endsEarly && trace.step && trace.step->tick == other && !trace.step->lines[1]) {
        page.heading("The file ends early", fmt::format(", in the middle of tick {}.", other));
    } else if (trace.endsEarly) {
        page.heading("The file ends early", fmt::format(", after tick {0}. --ticks {0} compares no further.", other));
    }
}

void writeAgainstFile(Page& page, const DiffReport& report) {
    const TraceDiff& trace = report.trace;
    if (trace.outcome && (!report.stateOnly || trace.outcome->tick != trace.state->tick)) {
        page.state("First differing outcome", *trace.outcome);
    } else if (!trace.outcome && (trace.state || (trace.step && !trace.endsEarly))) {
        page.heading("The same outcome in every tick that both have",
                     ": blocks, TE contents, entities, drops and crash.");
    }
    writeFileEnd(page, report);
    if (trace.notLogged.any()) {
        page.heading("Not compared",
                     fmt::format(", since the file has no such lines: {}.", fmt::join(namesOf(trace.notLogged), ", ")));
    }
    for (const std::string_view kind : namesOf(trace.missing)) {
        page.heading(fmt::format("The file has no {} line at all.", kind),
                     fmt::format(" If your program does not log them, add --ignore {}.", kind));
    }
}

} // namespace

std::string diffText(const DiffReport& report, Colours colours) {
    Page page(report.names, colours);
    const TraceDiff& trace = report.trace;
    const std::string other = report.outcomes ? report.names[1] : "the " + report.names[1];
    if (!report.differs()) {
        page.heading(
            "No difference",
            fmt::format(": {} and {} {} in ticks 0 to {}{}.", report.names[0], other,
                        report.stateOnly ? "have the same state" : "take the same steps", trace.lastTicks[0],
                        report.stateOnly ? "" : " (" + counted(static_cast<long long>(trace.lines), "line") + ')'),
            Ink::Good);
    }
    if (trace.step) {
        page.heading("First differing step", fmt::format(": tick {}\n", trace.step->tick));
        page.step(*trace.step);
    } else if (trace.state) {
        page.state("First differing state", *trace.state);
    }
    if (!report.outcomes) {
        writeAgainstFile(page, report);
    } else if (report.differs()) {
        writeOutcomes(page, *report.outcomes);
    }
    return std::move(page.text);
}

std::string saveDiffText(const Outcome& outcome, Colours colours) {
    const std::array<std::string, 2> names{"run", "save"};
    Page page(names, colours);
    if (outcome.rows.empty()) {
        page.heading("No difference",
                     fmt::format(": the save has the blocks, TEs and entities of the end of tick {}.", outcome.tick),
                     Ink::Good);
    } else {
        page.heading("The save differs", fmt::format(" from the end of tick {}\n", outcome.tick));
        page.outcome(outcome);
    }
    return std::move(page.text);
}

std::string versionTableText(const VersionTable& table, Colours colours) {
    std::vector<std::string> names;
    names.reserve(table.versions.size());
    for (const GameVersion version : table.versions) {
        names.emplace_back(nameOf(version));
    }
    Page page(names, colours);
    writeOutcomes(page, table.outcomes);
    for (const std::string& sentence : dependenceText(table.dependence, table.java)) {
        page.heading(sentence);
    }
    for (const GameVersion version : allGameVersions) {
        if (const std::string& refusal = table.refusals[static_cast<std::size_t>(version)]; !refusal.empty()) {
            page.heading(fmt::format("Not run in {}", nameOf(version)), ": " + refusal);
        }
    }
    return std::move(page.text);
}

} // namespace tickscope
