#include "core/debugger/search/minimise.h"
#include "core/debugger/search/results_folder.h"
#include "core/scenario/scenario_file.h"
#include "tests/ui/editing/editing_window.h"
#include "ui/search/minimising.h"
#include "ui/theme/theme.h"

#include <catch2/catch.hpp>

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

namespace tickscope::ui {
namespace {

constexpr int patienceMs = 120'000;

std::string searchState(const TestWindow& test) {
    return test.find<QLabel>("State of the search").text().toStdString();
}

/// Until the summary stands in place of the progress.
void awaitSearch(const TestWindow& test) {
    REQUIRE(QTest::qWaitFor([&] { return searchState(test).ends_with('.'); }, patienceMs));
}

} // namespace

TEST_CASE("A finding's button minimises the scenario, and Undo brings it back", "[search]") {
    EditingWindow test("example:furnace-pushed-as-it-lights");
    const Scenario before = test.scenario();
    test.controller.seek(Moment{});
    test.press("Ctrl+Shift+M");
    CHECK(test.banner("notice").startsWith("Go to a finding first"));
    test.press("F8");
    const FindingKind kind = test.debugger().findings().at(0).kind;
    test.click("Minimise to this finding");
    REQUIRE(QTest::qWaitFor([&] { return test.controller.isModified(); }, patienceMs));

    CHECK(sizeOf(test.scenario()).blocks < 6);
    const std::vector<Finding>& findings = test.debugger().findings();
    CHECK(std::ranges::any_of(findings, [&](const Finding& finding) {
        return finding.kind == kind && finding.cause == test.debugger().cursor();
    }));
    test.activate();
    test.press("Ctrl+Z");
    CHECK(test.scenario() == before);
}

TEST_CASE("Slow minimising can be cancelled, and a goal that never comes about is explained", "[search]") {
    EditingWindow test("example:furnace-lights");
    Scenario scenario = test.scenario();
    std::vector<bool> outcomes;
    const auto note = [&](const std::optional<Minimised>& result) { outcomes.push_back(result.has_value()); };
    minimiseInBackground(test.window, scenario, parseGoal("crash", {}), note);
    REQUIRE(QTest::qWaitFor([&] { return !outcomes.empty(); }, patienceMs));
    CHECK(test.takeError().contains("does not come about"));

    const ImpatientJobs impatient;
    scenario.ticks = maxTicks;
    scenario.blocks.push_back({{{0, 70, 0}, {99, 70, 99}}, Cell{BlockId::Furnace, 2}});
    minimiseInBackground(test.window, scenario, parseGoal("crash", {}), note);
    REQUIRE(QTest::qWaitFor([] { return QApplication::activeModalWidget() != nullptr; }, patienceMs));
    test.click("Cancel");
    REQUIRE(eventually([&] { return outcomes.size() == 2; }));
    test.activate();
    CHECK(outcomes == std::vector{false, false});
}

TEST_CASE("What may vary is marked in the window, and searched", "[search]") {
    EditingWindow test("example:piston-push");
    test.press("F7");
    test.click("Search");
    CHECK(test.takeError().contains("Nothing varies yet"));

    test.controller.select(Selection::of(BlockPos{1, 64, 0}));
    test.press("Ctrl+Shift+V, C");
    test.click("Add…");
    test.set("Block", "piston");
    test.click("Facing every way, as a choice each");
    CHECK(test.submit().isEmpty());
    CHECK(test.submit().isEmpty());
    test.press("Ctrl+Shift+V, A");
    test.set("Highest tick", "1");
    CHECK(test.submit().isEmpty());
    test.press("Ctrl+Shift+V, V");
    CHECK(test.submit().isEmpty());
    REQUIRE(test.rows("What may vary").size() == 3);
    CHECK(test.scenario().search.cells.at(0).choices.size() == 2 + 6);
    CHECK(test.scenario().actions.at(0).vary.tick == NumberRange{0, 1});

    test.clickRow("What may vary", 2);
    test.click("Delete the mark");
    QTest::keyClicks(test.find<QComboBox>("Goal").lineEdit(), "block:2,64,0=piston");
    test.click("Search");
    awaitSearch(test);
    CHECK_THAT(searchState(test), Catch::Contains("among 16 candidates, the whole space"));
    CHECK_THAT(test.rows("Hits").at(0), Catch::StartsWith("block piston"));
}

TEST_CASE("A search finds where an entity brings its goal about", "[search]") {
    EditingWindow test(parseScenario(R"({"format": 2, "ticks": 20,
        "blocks": [{"from": [0, 63, 0], "to": [3, 63, 0], "block": "stone"}],
        "entities": [{"id": "Item", "Pos": [0.5, 64.125, 0.5], "Item": {"id": 264}},
                     {"id": "FallingSand", "Pos": [2.5, 65.5, 0.5], "Tile": 12}],
        "search": {"goal": "block:2,64,0=sand",
                   "cells": [{"pos": [2, 64, 0], "blocks": ["air", "stone_slab", "glass"]}]}})"));
    QCoreApplication::processEvents();
    test.click("Search");
    awaitSearch(test);
    REQUIRE(test.rows("Hits").size() == 2);
    CHECK_THAT(test.rows("Hits").at(1), Catch::Contains("1 entity"));
    test.clickRow("Hits", 1);
    CHECK(test.scenario().entities.size() == 1);
    CHECK(test.blockAt({2, 64, 0}).starts_with("sand"));
}

TEST_CASE("A search can be stopped, and a click opens a hit", "[search]") {
    Scenario marked = loadScenario("example:search-furnace-push");
    marked.search.cells.at(0).box.min.z -= 3;
    marked.search.candidates = 2'000'000'000;
    EditingWindow test(marked);
    QCoreApplication::processEvents();
    test.click("Search");
    REQUIRE(QTest::qWaitFor(
        [&] { return searchState(test).ends_with("hits") && !searchState(test).ends_with(" 0 hits"); }, patienceMs));
    test.click("Stop");
    awaitSearch(test);
    CHECK_THAT(searchState(test), Catch::Contains("stopped"));
    CHECK_THAT(test.rows("Hits").at(1), Catch::EndsWith("Works in b1.7.3, b1.8.1"));

    const auto litPixels = [&] {
        return countPixels(test.find("Hits").grab().toImage(), Theme::of(test.window.palette()).accentFill);
    };
    const int unlit = litPixels();
    test.clickRow("Hits", 1);
    CHECK(test.blockAt({8, 65, 9}).starts_with("lit_furnace"));
    CHECK(litPixels() > unlit + 1000);

    test.answerWith({test.folder.path()});
    test.click("Save the hits in a folder");
    REQUIRE(QTest::qWaitFor([&] { return test.hasAnswered(); }, patienceMs));
    test.activate();
    CHECK(readResults(test.folder.path().toStdString()).groups.at(0).hits.at(0).scenario == test.scenario());
    test.click("Back to what was searched");
    CHECK(test.scenario() == marked);
}

} // namespace tickscope::ui
