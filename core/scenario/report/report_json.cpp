#include "core/scenario/report/report_json.h"

#include "core/scenario/json_reading.h"
#include "core/scenario/json_writing.h"
#include "core/scenario/scenario_json.h"
#include "core/scenario/scenario_keys.h"

#include <fmt/format.h>

namespace tickscope {
namespace {

/// Far beyond the edge of any sheet.
constexpr int farthestSpot = 100'000;

ReportSide readReportSide(JsonValue value) {
    return static_cast<ReportSide>(value.oneOf("side", reportSideNames));
}

ReportNote readReportNote(JsonValue value) {
    const JsonObject object{value, keys::reportNote};
    const auto isGiven = [&](std::string_view key) { return object.find(key).has_value(); };
    if (std::ranges::count_if(std::array{"pos", "te", "entity"}, isGiven) != 1) {
        object.fail(R"(give one of "pos", "te" and "entity")");
    }
    ReportNote note;
    readOptional(object, "pos", note.pin, readAnyPos);
    readOptional(object, "te", note.pin, readTeId);
    readOptional(object, "entity", note.pin, [](JsonValue number) {
        return static_cast<EntityId>(number.integer(1, std::numeric_limits<int>::max()));
    });
    readOptional(object, "text", note.text, readText);
    readOptional(object, "side", note.side, readReportSide);
    return note;
}

Spot readSpot(JsonValue value) {
    const JsonObject object{value, keys::reportSpot};
    std::vector<std::string_view> parts(reportPanelNames.begin(), reportPanelNames.end());
    parts.push_back(sentencePart);
    Spot spot{.part = std::string(parts[object["part"].oneOf("part of a report", parts)]),
              .x = object["x"].integer(-farthestSpot, farthestSpot),
              .y = object["y"].integer(-farthestSpot, farthestSpot)};
    readOptional(object, "column", spot.column, [](JsonValue column) { return column.integer(0, 2); });
    return spot;
}

Mark readMark(JsonValue value) {
    const JsonObject object{value, keys::reportMark};
    return {static_cast<Mark::Shape>(object["shape"].oneOf("shape", markShapeNames)), readSpot(object["from"]),
            readSpot(object["to"])};
}

ReportPanels readReportPanels(JsonValue value) {
    ReportPanels panels;
    value.forEachElement(
        [&](JsonValue name) { panels.insert(static_cast<ReportPanel>(name.oneOf("panel", reportPanelNames))); });
    return panels;
}

std::string_view reportSideName(ReportSide side) {
    return reportSideNames[static_cast<std::size_t>(side)];
}

std::string reportNoteJson(const ReportNote& note) {
    ObjectText object;
    if (const auto* cell = std::get_if<BlockPos>(&note.pin)) {
        object.add("pos", posJson(*cell));
    } else if (const auto* te = std::get_if<TeId>(&note.pin)) {
        object.add("te", teIdJson(*te));
    } else {
        object.add("entity", numberOf(std::get<EntityId>(note.pin)));
    }
    return object.addText("text", note.text)
        .addIf(note.side != ReportSide::Own, "side", jsonString(reportSideName(note.side)))
        .json();
}

std::string spotJson(const Spot& spot) {
    ObjectText object;
    object.addText("part", spot.part).addIf(spot.column != 0, "column", spot.column);
    return object.add("x", spot.x).add("y", spot.y).json();
}

std::string markJson(const Mark& mark) {
    ObjectText object;
    object.addText("shape", markShapeNames[static_cast<std::size_t>(mark.shape)]);
    return object.add("from", spotJson(mark.from)).add("to", spotJson(mark.to)).json();
}

std::string reportPanelsJson(const ReportPanels& panels) {
    std::vector<std::string> names(panels.size());
    std::ranges::transform(panels, names.begin(), [](ReportPanel panel) { return jsonString(nameOf(panel)); });
    return fmt::format("[{}]", fmt::join(names, ", "));
}

} // namespace

ReportSetup readReportSetup(JsonValue value) {
    const JsonObject object{value, keys::report};
    for (const std::string_view key : {"notes", "marks"}) {
        if (const std::optional<JsonValue> list = object.find(key); list && list->elementCount() > maxReportNotes) {
            list->fail(fmt::format("a report has at most {} {}", maxReportNotes, key));
        }
    }
    ReportSetup setup;
    readOptional(object, "title", setup.title, readText);
    readOptional(object, "summary", setup.summary, readText);
    readOptional(object, "expected", setup.expected, readText);
    readOptional(object, "actual", setup.actual, readText);
    setup.notes = readList(object, "notes", readReportNote);
    setup.marks = readList(object, "marks", readMark);
    readOptional(object, "panels", setup.panels, readReportPanels);
    readOptional(object, "to", setup.to, readPlace);
    readOptional(object, "against", setup.against, readText);
    readOptional(object, "faulty", setup.faulty, readReportSide);
    return setup;
}

std::string reportSetupJson(const ReportSetup& setup) {
    ObjectText object{",\n    "};
    object.addText("title", setup.title)
        .addText("summary", setup.summary)
        .addText("expected", setup.expected)
        .addText("actual", setup.actual)
        .addIf(!setup.notes.empty(), "notes", listJson(setup.notes, reportNoteJson, "    "))
        .addIf(!setup.marks.empty(), "marks", listJson(setup.marks, markJson, "    "))
        .addIf(setup.panels.has_value(), "panels", setup.panels ? reportPanelsJson(*setup.panels) : "")
        .addIf(setup.to.has_value(), "to", setup.to ? placeJson(*setup.to) : "")
        .addText("against", setup.against)
        .addText("faulty", setup.faulty ? reportSideName(*setup.faulty) : "");
    return "{\n    " + object.members() + "\n  }";
}

} // namespace tickscope
