#include "ui/report/captured_lists.h"

#include "ui/display_text.h"
#include "ui/models/entity_model.h"
#include "ui/models/scheduled_tick_model.h"
#include "ui/models/step_model.h"
#include "ui/models/sync_delta_model.h"
#include "ui/models/te_models.h"
#include "ui/models/undo_model.h"

namespace tickscope::ui {
namespace {

constexpr int stackRows = 12;

Row gapRow(qint64 count) {
    return {
        .mark = Row::Mark::Blank, .style = Row::Style::Muted, .title = QObject::tr("… %1 more").arg(countText(count))};
}

/// The row that the step is about, or else the first that is alarming.
int focusOf(const RowModel& model) {
    constexpr int rowsSearched = 10'000;
    if (const std::optional<int> row = model.summary().focusRow) {
        return *row;
    }
    for (int row = 0; row < std::min(model.rowCount(), rowsSearched); ++row) {
        if (model.row(row).alarming) {
            return row;
        }
    }
    return 0;
}

std::vector<Row> rowsAround(int focus, int count, int maxRows, const std::function<Row(int)>& rowAt) {
    const int first = count <= maxRows ? 0 : std::clamp(focus - maxRows / 2, 0, count - maxRows);
    const int end = std::min(count, first + maxRows);
    std::vector<Row> rows;
    for (int row = first; row < end; ++row) {
        if (row == first && first > 0) {
            rows.push_back(gapRow(first + 1));
        } else if (row + 1 == end && end < count) {
            rows.push_back(gapRow(count - row));
        } else {
            rows.push_back(rowAt(row));
        }
    }
    return rows;
}

int tallRowsFor(int maxRows) {
    return (2 * maxRows + 2) / 3;
}

CapturedList capturedCopies(const Debugger& debugger, int maxRows) {
    const std::vector<Row> differences = differenceRows(debugger);
    return {.title = panelTitle(ReportPanel::Copies),
            .caption = QObject::tr("%1 unlike the server's").arg(countText(std::ssize(differences))),
            .rows = rowsAround(0, static_cast<int>(differences.size()), tallRowsFor(maxRows),
                               [&](int row) { return differences[static_cast<std::size_t>(row)]; }),
            .heads = QObject::tr("The player's copy|The server's|Compared|At this step")};
}

CapturedList capturedPackets(const Debugger& debugger, int maxRows) {
    std::vector<PacketRow> packets = packetRows(debugger, Arrived::Lately);
    std::ranges::move(owedRows(debugger), std::back_inserter(packets));
    const auto lit = std::ranges::find(packets, true, [](const PacketRow& packet) { return packet.row.lit; });
    return {.title = panelTitle(ReportPanel::Packets),
            .caption = QObject::tr("the latest"),
            .rows =
                rowsAround(static_cast<int>(lit - packets.begin()), static_cast<int>(packets.size()),
                           tallRowsFor(maxRows), [&](int row) { return packets[static_cast<std::size_t>(row)].row; }),
            .heads = QObject::tr("Packet|Carries|When|At this step")};
}

CapturedList capturedEntities(Controller& controller, int maxRows) {
    CapturedList list = capturedList(panelTitle(ReportPanel::Entities), EntityModel(controller), maxRows);
    // A dupe counts this drop already, so the list must not seem to be one short.
    const Debugger& debugger = controller.debugger();
    const StepIndex next = debugger.cursor().step + 1;
    if (debugger.step().kind == StepKind::Drop && next < debugger.journal().size() &&
        debugger.journal()[next].kind == StepKind::Spawn) {
        list.removal = QObject::tr("+ 1, which drops at this step");
    }
    return list;
}

std::optional<CapturedList> capturedPanel(Controller& controller, ReportPanel panel, int maxRows) {
    const QString title = panelTitle(panel);
    const auto ifAny = [](CapturedList list) {
        return list.rows.empty() && list.removal.isEmpty() ? std::nullopt : std::optional(std::move(list));
    };
    switch (panel) {
    case ReportPanel::Loaded:
        return capturedList(title, TeListModel(controller, TeListKind::Loaded), maxRows);
    case ReportPanel::Postponed:
        return capturedList(title, TeListModel(controller, TeListKind::Postponed), maxRows);
    case ReportPanel::ChunkMap:
        return capturedList(title, ChunkMapModel(controller), maxRows);
    case ReportPanel::SyncDeltas:
        return capturedList(title, SyncDeltaModel(controller), tallRowsFor(maxRows));
    case ReportPanel::Entities:
        return ifAny(capturedEntities(controller, maxRows));
    case ReportPanel::ScheduledTicks:
        return ifAny(capturedList(title, ScheduledTickModel(controller), maxRows));
    case ReportPanel::Copies:
        return capturedCopies(controller.debugger(), maxRows);
    case ReportPanel::Packets:
        return capturedPackets(controller.debugger(), maxRows);
    case ReportPanel::Undo: {
        CapturedList list = capturedList(title, UndoModel(controller), maxRows);
        list.heads = QObject::tr("Cell||Countdown|At this step");
        return list;
    }
    default:
        return std::nullopt;
    }
}

} // namespace

CapturedList capturedList(const QString& title, const RowModel& model, int maxRows) {
    return {.title = title,
            .caption = model.summary().caption,
            .rows = rowsAround(focusOf(model), model.rowCount(), maxRows, [&](int row) { return model.row(row); }),
            .removal = model.summary().removal};
}

CapturedList capturedStack(const Debugger& debugger) {
    constexpr int outerRows = 3;
    const std::vector<StepIndex> calls = callStack(debugger.journal(), debugger.cursor().step);
    CapturedList stack{.title = panelTitle(ReportPanel::Stack),
                       .caption = QObject::tr("outermost first"),
                       .panel = ReportPanel::Stack};
    for (std::size_t index = 0; index < calls.size(); ++index) {
        if (index == outerRows && calls.size() > stackRows) {
            stack.rows.push_back(gapRow(std::ssize(calls) - stackRows + 1));
            index += calls.size() - stackRows + 1;
        }
        stack.rows.push_back(stepRow(debugger, calls[index]));
    }
    return stack;
}

QString panelTitle(ReportPanel panel) {
    static constexpr std::array<const char*, reportPanelNames.size()> titles{
        "3D view",  "Call stack",      "Loaded TEs", "Postponed TEs", "Chunk TE map",      "Sync deltas",
        "Entities", "Scheduled ticks", "Copies",     "Packets",       "Client's undo list"};
    return QObject::tr(titles.at(static_cast<std::size_t>(panel)));
}

ReportPanels usualPanels(const Scenario& scenario, bool isAboutSync) {
    using enum ReportPanel;
    if (!isAboutSync) {
        return {Scene, Stack, Loaded, Postponed, ChunkMap, SyncDeltas, Entities, ScheduledTicks};
    }
    return scenario.settings.client ? ReportPanels{Scene, Stack, Copies, Packets, Undo}
                                    : ReportPanels{Scene, Stack, Copies, Packets};
}

std::vector<CapturedList> capturedLists(Controller& controller, const ReportPanels& panels, int maxRows) {
    std::vector<CapturedList> lists;
    for (const ReportPanel panel : panels) {
        if (std::optional<CapturedList> list = capturedPanel(controller, panel, maxRows)) {
            list->panel = panel;
            lists.push_back(std::move(*list));
        }
    }
    return lists;
}

std::vector<CapturedList> capturedSyncLists(Controller& controller, int maxRows) {
    return capturedLists(controller, usualPanels(controller.scenario(), true), maxRows);
}

} // namespace tickscope::ui
