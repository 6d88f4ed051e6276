#pragma once

#include "core/scenario/scenario.h"

#include <algorithm>
#include <set>

namespace tickscope {

/// What a note follows, wherever the camera goes.
using Pin = std::variant<BlockPos, TeId, EntityId>;

/// Of a report that shows two runs: the scenario's own, or the one that it is compared against.
enum class ReportSide : std::uint8_t { Own, Against };

inline constexpr std::array<std::string_view, 2> reportSideNames{"own", "against"};

constexpr ReportSide otherThan(ReportSide side) {
    return side == ReportSide::Own ? ReportSide::Against : ReportSide::Own;
}

/// Of notes, and again of marks.
inline constexpr std::size_t maxReportNotes = 100;

struct ReportNote {
    Pin pin;
    /// With none, the note only outlines what it is pinned to.
    std::string text;
    ReportSide side = ReportSide::Own;

    friend bool operator==(const ReportNote&, const ReportNote&) = default;
};

/// A point that moves with a part of a sheet, when the text above that grows.
struct Spot {
    /// A panel's name, or sentencePart.
    std::string part;
    /// 0 on a sheet of one moment. Of two, 1 is the earlier or the scenario's own run, and 2 the other.
    int column = 0;
    /// From the part's top left corner; in the 3D view, from the middle of its top edge.
    int x = 0;
    int y = 0;

    friend bool operator==(const Spot&, const Spot&) = default;
};

/// Drawn by hand over a sheet.
struct Mark {
    enum class Shape : std::uint8_t { Arrow, Box };

    Shape shape = Shape::Arrow;
    Spot from;
    Spot to;

    friend bool operator==(const Mark&, const Mark&) = default;
};

inline constexpr std::array<std::string_view, 2> markShapeNames{"arrow", "box"};

/// What a report can show of a moment.
enum class ReportPanel : std::uint8_t {
    Scene,
    Stack,
    Loaded,
    Postponed,
    ChunkMap,
    SyncDeltas,
    Entities,
    ScheduledTicks,
    Copies,
    Packets,
    Undo,
};

inline constexpr auto reportPanelNames = std::to_array<std::string_view>(
    {"view", "stack", "loaded", "postponed", "map", "deltas", "entities", "ticks", "copies", "packets", "undo"});

/// The step's sentence, which every sheet has.
inline constexpr std::string_view sentencePart = "sentence";

constexpr std::string_view nameOf(ReportPanel panel) {
    return reportPanelNames[static_cast<std::size_t>(panel)];
}

constexpr std::optional<ReportPanel> panelNamed(std::string_view name) {
    const auto index = std::ranges::find(reportPanelNames, name) - reportPanelNames.begin();
    return index == std::ssize(reportPanelNames) ? std::nullopt : std::optional(static_cast<ReportPanel>(index));
}

using ReportPanels = std::set<ReportPanel>;

inline constexpr std::string_view againstBranchPrefix = "branch:";

/// What the author of a report has written and drawn. An empty text stands for the scenario's or the finding's own.
struct ReportSetup {
    std::string title;
    std::string summary;
    std::string expected;
    std::string actual;
    std::vector<ReportNote> notes;
    std::vector<Mark> marks;
    /// Without a choice, those that suit the finding.
    std::optional<ReportPanels> panels;
    /// The other of two moments; the cursor is the first.
    std::optional<Place> to;
    /// The run that stands beside this one: as `--against` names it, or "branch:NAME".
    std::string against;
    /// Without a choice, the findings tell.
    std::optional<ReportSide> faulty;

    friend bool operator==(const ReportSetup&, const ReportSetup&) = default;
};

} // namespace tickscope
