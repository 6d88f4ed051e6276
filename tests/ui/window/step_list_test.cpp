#include "core/debugger/stepping/cursor_views.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/step_text.h"
#include "tests/ui/window/test_window.h"
#include "ui/models/step_model.h"

#include <catch2/catch.hpp>

#include <QTest>
#include <QtWidgets>

#include <random>

namespace tickscope::ui {
namespace {

using Rows = std::vector<std::string>;

Rows textsOf(const RowModel& model) {
    Rows texts;
    for (int index = 0; index < model.rowCount(); ++index) {
        texts.push_back(std::to_string(model.row(index).depth) + model.row(index).text().toStdString());
    }
    return texts;
}

void typeFilter(const TestWindow& test, const QString& list, const QString& text) {
    auto& field = test.find<QLineEdit>("Filter " + list);
    field.clear();
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

} // namespace

TEST_CASE("a filter needs every word, and tells #1 from #12", "[window]") {
    CHECK(TextFilter("FURN  #1").matches("#1 furnace"));
    CHECK(TextFilter("#1").matches("#12 after #1"));
    CHECK_FALSE(TextFilter("#1").matches("#12 furnace"));
    CHECK_FALSE(TextFilter("furnace chest").matches("#1 furnace"));
}

TEST_CASE("a lookup's answer shows only once it has ended", "[window]") {
    TestWindow test;
    test.stepTo("get-block-te");
    CHECK(test.rows("Steps").back() == "get-block-te 0,64,0");
    const std::size_t lookup = test.rows("Steps").size() - 1;
    test.click("Step over");
    CHECK(test.rows("Steps").at(lookup) == "get-block-te 0,64,0 → #1");
}

TEST_CASE("a click on a step goes there, and a click on its arrow folds it", "[window]") {
    TestWindow test;
    test.click("End");
    const Rows all = test.rows("Steps");
    const int phase = static_cast<int>(std::ranges::find(all, "Tick TEs") - all.begin());
    const StepIndex children =
        test.debugger().journal()[static_cast<StepIndex>(phase)].end - static_cast<StepIndex>(phase) - 1;

    test.clickRow("Steps", phase, 22);
    CHECK(test.rows("Steps").size() == all.size() - children);
    CHECK(test.debugger().step().kind == StepKind::TickEnd);
    test.clickRow("Steps", phase, 22);
    CHECK(test.rows("Steps") == all);

    test.clickRow("Steps", phase, 22);
    test.press("Shift+T");
    test.press("Shift+T");
    test.press("Shift+T");
    CHECK(test.rows("Steps").back() == "tick-te #1 furnace");
    test.clickRow("Steps", phase);
    CHECK(test.rows("Steps").back() == "Tick TEs");
}

TEST_CASE("the lists filter, and F3 goes from match to match", "[window]") {
    TestWindow test;
    typeFilter(test, "Steps", "postponed-add");
    test.press("F3");
    test.press("F3");
    CHECK(test.rows("Steps") == Rows{"postponed-add #2", "postponed-add #1"});
    test.press("Shift+F3");
    CHECK(stepText(test.debugger().journal(), test.debugger().step()) == "postponed-add #2");

    test.click("End");
    typeFilter(test, "Loaded TEs", "orphan");
    CHECK(test.rows("Loaded TEs") == Rows{"#2 furnace 0,64,0 orphaned"});
    CHECK(test.find<ListPanel>("Loaded TEs").caption() == "1 of 2");
    typeFilter(test, "Sync deltas", "chest");
    CHECK(test.rows("Sync deltas").empty());
}

TEST_CASE("updates that did nothing are folded away until asked for", "[window]") {
    TestWindow test("example:piston-push");
    test.controller.seek(Moment{1, noStep});
    QCoreApplication::processEvents();
    const Journal& journal = test.debugger().journal();
    StepIndex idle = 0;
    for (StepIndex index = 0; index < journal.size(); ++index) {
        idle += isIdleUpdate(journal, index) ? 1U : 0U;
    }
    REQUIRE(idle > 0);
    CHECK(test.rows("Steps").size() == journal.size() - idle);
    test.press("Ctrl+U");
    CHECK(test.rows("Steps").size() == journal.size());
}

TEST_CASE("after any jumps the step list equals one built afresh", "[window]") {
    const QString query = GENERATE("", "#1", "null");
    Controller controller(loadScenario("example:zero-tick-sticky-push"));
    StepModel followed(controller);
    followed.setFilter(query);
    std::mt19937 random(1);
    for (int jump = 0; jump < 200; ++jump) {
        const int tick = jump / 50;
        controller.seek(Moment{tick, static_cast<StepIndex>(random() % (controller.debugger().journal().size() + 5))});
        controller.flush();
        StepModel fresh(controller);
        fresh.setFilter(query);
        REQUIRE(textsOf(followed) == textsOf(fresh));
    }
}

TEST_CASE("a window that was never shown has the current step in its picture", "[window]") {
    Controller controller(loadScenario("example:furnace-lights"));
    controller.seek(Moment{1, noStep});
    Workbench window(controller);
    const QImage picture = window.picture();
    const QRect steps = window.findChild<QDockWidget*>("steps")->geometry();
    CHECK(countPixels(picture.copy(steps), Theme::light().accentFill) > 3000);
}

TEST_CASE("the current step stays in view at any depth", "[window]") {
    Scenario scenario = loadScenario("example:furnace-piston-overflow");
    scenario.settings.maxDepth = largestMaxDepth;
    TestWindow test(scenario, false);
    test.press("End");
    const RowList& list = test.find<RowList>("Steps");
    const Row last = list.rows().row(list.rows().rowCount() - 1);
    CHECK(last.depth > 65'000);
    CHECK(last.title.toStdString() == "crash StackOverflowError");
    CHECK(countPixels(test.find<RowList>("Steps").grab().toImage(), Theme::light().danger) > 10);
}

} // namespace tickscope::ui
