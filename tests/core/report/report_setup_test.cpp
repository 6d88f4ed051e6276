#include "core/scenario/report/redactor.h"
#include "core/scenario/report/report_setup.h"
#include "core/scenario/scenario_file.h"

#include <catch2/catch.hpp>

namespace tickscope {

TEST_CASE("a report's setup is read back as it was written", "[report]") {
    const ReportSetup setup{.title = "A \"title\"",
                            .summary = "печь",
                            .expected = "One",
                            .actual = "Two",
                            .notes = {{BlockPos{0, 64, -3}, "a cell"},
                                      {TeId{2}, "", ReportSide::Against},
                                      {parseTeId("#c3").value(), "the client's"},
                                      {EntityId{4}, "an entity"}},
                            .marks = {{Mark::Shape::Box, {"view", 1, -5, 7}, {"sentence", 2, 30, 40}}},
                            .panels = GENERATE(ReportPanels{}, ReportPanels{ReportPanel::Scene, ReportPanel::Undo}),
                            .to = Place{.tick = 2, .atEnd = true},
                            .against = "1.2.5",
                            .faulty = ReportSide::Against};
    CHECK(*parseScenario(scenarioText({.report = KeptReport(setup)})).report == setup);
    CHECK_THAT(scenarioText({.report = KeptReport(ReportSetup{})}), !Catch::Contains("report"));
}

TEST_CASE("a report's setup that is wrong is refused, with the place", "[report]") {
    const auto [json, cause] = GENERATE(table<std::string, std::string>({
        {R"({"notes": [{"text": "a"}]})", "report.notes[0]"},
        {R"({"notes": [{"te": 1, "entity": 1}]})", "give one of"},
        {R"({"panels": ["stak"]})", "stack"},
        {R"({"marks": [{"shape": "box", "from": {"part": "Amy", "x": 0, "y": 0}}]})", "report.marks[0].from.part"},
    }));
    CHECK_THROWS_WITH(parseScenario(R"({"format": 2, "report": )" + json + '}'), Catch::Contains(cause));
    CHECK_THROWS_WITH(parseScenario(R"({"format": 1, "report": {}})"), Catch::Contains("format 1 does not have"));
}

TEST_CASE("a report's words and notes are redacted with their scenario", "[report]") {
    const std::string secret = "Amy, in /home/kim/a.json";
    const Scenario scenario{
        .sync = {.players = {{.name = "Amy"}}},
        .report = KeptReport({secret, secret, secret, secret, {{TeId{1}, secret}}, {}, {}, {}, "branch:Amy"})};
    const Scenario redacted = Redactor(scenario, "").redacted(scenario);
    CHECK(redacted.report->notes.at(0).text == "Player1, in a.json");
    CHECK_THAT(scenarioText(redacted), !Catch::Contains("Amy") && !Catch::Contains("kim"));
}

} // namespace tickscope
