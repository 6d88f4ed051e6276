#include "app/commands.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/scenario/json_writing.h"
#include "core/scenario/sync_meter.h"

#include <numeric>

namespace tickscope::app {
namespace {

enum class Form : std::uint8_t { Table, Json, Csv };

struct SyncResult {
    std::string protocol;
    SyncTotals totals;
    std::optional<SyncTotals::Count> game;
    Doubts doubts;
};

/// A name that starts like a formula gets an apostrophe, so that a spreadsheet keeps it as text.
std::string csvField(std::string_view text) {
    const bool isFormula =
        text.find_first_of("=+-@") == 0 && text.find_first_not_of("-0123456789,") != std::string_view::npos;
    std::string field = isFormula ? "'" : "";
    for (const char letter : text) {
        field.append(letter == '"' ? 2 : 1, letter);
    }
    return text.find_first_of(",\"\r\n") == std::string_view::npos ? field : '"' + field + '"';
}

/// Prints the packets as they are sent, since a long run has millions.
class PacketList {
public:
    explicit PacketList(Form form) : m_form(form) {
        if (form != Form::Table) {
            print("{}", form == Form::Json ? "{\n  \"list\": [" : "tick,arrives,from,to,kind,bytes,content\n");
        }
    }

    void show(const SyncMeter::Line& line) {
        const bool isFirst = std::exchange(m_isEmpty, false);
        const std::string bytes = line.bytes ? std::to_string(*line.bytes) : "";
        if (m_form == Form::Json) {
            ObjectText object;
            object.add("tick", line.tick)
                .add("arrives", line.arrives)
                .addText("from", line.from)
                .addText("to", line.to);
            object.addText("kind", line.kind)
                .add("bytes", line.bytes ? bytes : "null")
                .add("content", jsonString(line.content));
            print("{}\n    {}", isFirst ? "" : ",", object.json());
        } else if (m_form == Form::Csv) {
            print("{},{},{},{},{},{},{}\n", line.tick, line.arrives, csvField(line.from), csvField(line.to), line.kind,
                  bytes, csvField(line.content));
        } else {
            constexpr std::string_view columns = "{:>6} {:>7}  {:<10} {:<10} {:<16} {:>7}  {}\n";
            if (isFirst) {
                print(columns, "tick", "arrives", "from", "to", "packet", "bytes", "content");
            }
            print(columns, line.tick, line.arrives, line.from, line.to, line.kind, bytes, line.content);
        }
    }

private:
    Form m_form;
    bool m_isEmpty = true;
};

std::int64_t findingCount(const SyncTotals& totals) {
    return std::accumulate(totals.findings.begin(), totals.findings.end(), std::int64_t{0});
}

ObjectText totalsJson(const SyncResult& result, std::string_view separator) {
    const SyncTotals& totals = result.totals;
    ObjectText packets;
    ObjectText bytes;
    ObjectText findings;
    for (std::size_t kind = 0; kind < packetKindNames.size(); ++kind) {
        packets.addIf(totals.byKind[kind].packets != 0, packetKindNames[kind], totals.byKind[kind].packets);
        bytes.addIf(totals.byKind[kind].packets != 0, packetKindNames[kind], totals.byKind[kind].bytes);
    }
    for (std::size_t kind = 0; kind < findingKindNames.size(); ++kind) {
        findings.addIf(totals.findings[kind] != 0, findingKindNames[kind], totals.findings[kind]);
    }
    ObjectText object{separator};
    object.addText("protocol", result.protocol).add("packets", totals.all.packets).add("bytes", totals.all.bytes);
    object.add("by_kind", packets.json()).add("bytes_by_kind", bytes.json());
    object.add("serialisations", totals.serialisations)
        .add("tardises_loaded", totals.tardisesLoaded)
        .add("findings", findings.json());
    if (result.game) {
        object.add("game_packets", result.game->packets).add("game_bytes", result.game->bytes);
    }
    const auto [unmodelled, edge] = result.doubts;
    return object.add("unmodelled", std::to_string(unmodelled)).add("edge", std::to_string(edge));
}

void printTotalsTable(const std::vector<SyncResult>& results) {
    std::size_t width = 14;
    for (const SyncResult& result : results) {
        width = std::max(width, result.protocol.size());
    }
    constexpr std::string_view columns = "{:<{}} {:>9} {:>14} {:>15} {:>7} {:>9}  {}\n";
    print(columns, "protocol", width, "packets", "bytes", "serialisations", "loaded", "findings", "by kind");
    for (const auto& [protocol, totals, game, doubts] : results) {
        std::string kinds;
        for (std::size_t kind = 0; kind < packetKindNames.size(); ++kind) {
            if (const std::int64_t packets = totals.byKind[kind].packets; packets != 0) {
                kinds +=
                    fmt::format("{}{} {}", kinds.empty() ? "" : ", ", groupedDigits(packets), packetKindNames[kind]);
            }
        }
        print(columns, protocol, width, groupedDigits(totals.all.packets), groupedDigits(totals.all.bytes),
              groupedDigits(totals.serialisations), groupedDigits(totals.tardisesLoaded),
              groupedDigits(findingCount(totals)), kinds);
    }
}

void printTotalsCsv(const std::vector<SyncResult>& results) {
    print("protocol,packets,bytes,serialisations,tardises_loaded,findings");
    for (const std::string_view kind : packetKindNames) {
        print(",{}", kind);
    }
    for (const auto& [protocol, totals, game, doubts] : results) {
        print("\n{},{},{},{},{},{}", protocol, totals.all.packets, totals.all.bytes, totals.serialisations,
              totals.tardisesLoaded, findingCount(totals));
        for (const SyncTotals::Count& count : totals.byKind) {
            print(",{}", count.packets);
        }
    }
    print("\n");
}

void printTotals(const std::vector<SyncResult>& results, Form form, bool followsList, bool hasTardises) {
    if (form == Form::Json && results.size() > 1) {
        printLines(
            listJson(results, [](const SyncResult& result) { return totalsJson(result, ", ").json(); }, "") + '\n');
    } else if (form == Form::Json) {
        printLines(fmt::format("{}\n  {}\n}}\n", followsList ? "\n  ]," : "{",
                               totalsJson(results.front(), ",\n  ").members()));
    } else if (form == Form::Csv && !followsList) {
        printTotalsCsv(results);
    } else if (form == Form::Table) {
        if (hasTardises) {
            print("{}", followsList ? "\n" : "");
            printTotalsTable(results);
        }
        if (const std::optional<SyncTotals::Count>& game = results.front().game) {
            print("The game's own traffic: {} packet{}, {} bytes. Lighting would mark more cells.\n",
                  groupedDigits(game->packets), game->packets == 1 ? "" : "s", groupedDigits(game->bytes));
        }
    }
}

/// None asked for means the scenario's own.
std::vector<std::string> protocolsToRun(const std::vector<std::string>& asked, const Scenario& scenario) {
    std::vector<std::string> protocols;
    for (const std::string& name : asked) {
        if (name == "all") {
            protocols.insert(protocols.end(), protocolNames.begin(), protocolNames.end());
        } else {
            protocols.push_back(parseProtocol(name).name);
        }
    }
    return protocols.empty() ? std::vector{scenario.sync.protocol} : protocols;
}

} // namespace

void defineSyncCommand(Command& main) {
    Command command = main.subcommand("sync", "List what the server sends its clients, or compare TARDIS protocols");
    const ScenarioArguments& arguments = command.scenario();
    const auto& asked = command.repeated(
        "--protocol", "P",
        "ask, push, delta, future, lean, shipped-g0, shipped-g1, shipped-g2 or shipped-head; repeat it, or say all, to "
        "compare. Add +lazy-loading, +delta-packets, +property-deltas or +no-bulk to set a switch");
    const bool& gameTraffic =
        command.flag("--game-traffic", "List the game's block packets in a scenario with TARDISes too");
    const bool& totalsOnly = command.flag("--totals", "Leave the list of packets out");
    const bool& asJson = command.jsonFlag();
    const bool& asCsv = command.flag("--csv", "Print comma-separated values");
    command.run([&] {
        if (asJson && asCsv) {
            throw InputError("give either --json or --csv, but not both");
        }
        const Form form = asJson ? Form::Json : asCsv ? Form::Csv : Form::Table;
        const Scenario scenario = arguments.load();
        const std::vector<std::string> protocols = protocolsToRun(asked, scenario);
        const bool withGameTraffic = gameTraffic || scenario.sync.empty();
        std::function<void(const SyncMeter::Line&)> onLine;
        if (protocols.size() == 1 && !totalsOnly) {
            onLine = [list = std::make_shared<PacketList>(form)](const SyncMeter::Line& line) { list->show(line); };
        }
        std::vector<SyncResult> results;
        for (const std::string& protocol : protocols) {
            SyncMeter meter(underProtocol(scenario, protocol), withGameTraffic, onLine);
            meter.runTo(scenario.ticks, Progress(scenario.ticks).monitor());
            namingFile(arguments.file, [&] { requireWithinStepLimit(meter.world()); });
            results.push_back({protocol, meter.totals(),
                               withGameTraffic ? std::optional(meter.gameTotal()) : std::nullopt, meter.doubts()});
        }
        printTotals(results, form, onLine != nullptr, !scenario.sync.empty());
        if (const std::string doubts = toString(results.front().doubts); form == Form::Table && !doubts.empty()) {
            print("The run had {}.\n", doubts);
        } else {
            warnOf(results.front().doubts);
        }
        return ExitStatus::Done;
    });
}

} // namespace tickscope::app
