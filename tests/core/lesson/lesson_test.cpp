#include "core/lesson/lesson_file.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/step_text.h"
#include "core/support/files.h"
#include "core/support/input_error.h"
#include "tests/core/support/scratch_folder.h"

#include <catch2/catch.hpp>

namespace tickscope {
namespace {

using Catch::Contains;

/// Two stops, of which the first has these keys too.
std::string lessonWith(const std::string& keys, const std::string& at = R"({"tick": 1})") {
    return R"({"format": 1, "title": "T", "stops": [{"title": "A", "scenario": "example:furnace-lights", "at": )" + at +
           (keys.empty() ? "" : ", ") + keys + R"(}, {"title": "B", "at": {"tick": 2}}]})";
}

std::string onlyFaultOf(const std::string& json) {
    const std::vector<LessonFault> faults = checkLesson(parseLesson(json));
    REQUIRE(faults.size() == 1);
    CHECK(faults.front().stop == 0);
    return faults.front().problem;
}

} // namespace

TEST_CASE("A lesson file may have a BOM, comments and CRLF, under any name that ends in .json", "[lesson]") {
    const ScratchFolder folder;
    const std::string path = folder / "mine.json";
    writeFileAtomically(path, "\xEF\xBB\xBF// Mine.\r\n" + lessonWith("/* here */ \"text\": \"炉\"\r\n"));
    CHECK(isLessonSource(path));
    CHECK(loadLesson(path).stops.front().text == "炉");

    writeFileAtomically(path, R"({"format": 1, "title": "stops"})");
    CHECK_FALSE(isLessonSource(path));
    CHECK_FALSE(isLessonSource("example:furnace-lights"));
}

TEST_CASE("A slip in a lesson is refused with the file, the place and the cause", "[lesson]") {
    const auto [json, message] = GENERATE(table<std::string, std::string>({
        {lessonWith(R"("higlights": [])"), R"(stops[0]: unknown key "higlights"; did you mean "highlights"?)"},
        {lessonWith(R"("panels": ["lodaed"])"),
         R"(stops[0].panels[0]: unknown panel "lodaed"; did you mean "loaded"?)"},
        {lessonWith(R"("claims": {"loded": "#1"})"), R"(stops[0].claims.loded: unknown claim "loded")"},
        {lessonWith(R"("claims": {"map 0,64": "#1"})"), "stops[0].claims.map 0,64: expected a position"},
        {lessonWith(R"("claims": {"standing 1": "mapped"})"), "stops[0].claims.standing 1: expected a TE"},
        {lessonWith(R"("claims": {"steps tik-te": 0})"), "stops[0].claims.steps tik-te: unknown step kind"},
        {lessonWith(R"("highlights": [{"label": "x"}])"),
         R"(stops[0].highlights[0]: give one of "te", "entity" and "pos")"},
        {lessonWith(R"("protocol": "psuh")"), "stops[0].protocol: unknown protocol"},
        {lessonWith(R"("question": {"ask": "?", "choices": ["a"]})"), "stops[0].question.choices: expected 2 to 5"},
        {lessonWith(R"("question": {"ask": "?", "choices": ["a", "b"], "answer": 3})"),
         "stops[0].question.answer: 3 is above"},
        {lessonWith("", R"({"tick": 1, "nth": 2})"), R"(stops[0].at: the key "call" is missing)"},
        {R"({"format": 2, "slides": []})", "format: this Tickscope reads lessons of format 1 only"},
        {R"({"title": "T", "stops": []})", R"(the key "format" is missing)"},
        {R"({"format": 1, "title": "T", "stops": []})", "stops: a lesson needs at least one stop"},
        {R"({"format": 1, "title": "T", "stops": [{"title": "A", "at": {"tick": 0}}]})",
         R"(stops[0]: the key "scenario" is missing)"},
        {R"({"format": 1, "title": "T", "stops": [{"title": "A", "scenario": "other.json"}]})",
         R"(stops[0].scenario: expected "example:NAME")"},
        {R"({"format": 1, "title": "T", "stops": [{"title": "A", "scenario": {"format": 1, "tiks": 1}}]})",
         R"(stops[0].scenario: unknown key "tiks")"},
        {R"({"format": 1, "title": "T", "stops": [{"title": "A", "scenario": {"format": 1}, "at": {"tick": 0}, "question": {"ask": "?"}}]})",
         "stops[0]: the last stop cannot ask"},
    }));
    const ScratchFolder folder;
    const std::string path = folder / "slip.lesson.json";
    writeFileAtomically(path, json);
    CHECK_THROWS_WITH(loadLesson(path), Contains(path + ": " + message));
}

TEST_CASE("A check says how a lesson differs from the run", "[lesson]") {
    CHECK(onlyFaultOf(lessonWith(R"("claims": {"loaded": "#1 #2", "postponing": false})")) ==
          R"(it claims that "loaded" is "#1 #2", but the engine has "#1")");
    CHECK(onlyFaultOf(lessonWith("", R"({"tick": 1, "phase": "tick-tes", "call": "new #3"})")) ==
          R"(in b1.7.3, tick 1:tick-tes has no step "new #3")");
    CHECK_THAT(onlyFaultOf(lessonWith("", R"({"tick": 1, "call": "new", "nth": 2})")), Contains("only 1"));
    CHECK_THAT(onlyFaultOf(lessonWith("", R"({"tick": 1, "call": "postponed"})")), Contains("no step"));
    CHECK_THAT(onlyFaultOf(lessonWith("", R"({"tick": 9})")), Contains("ticks 0 to 2"));
    CHECK_THAT(onlyFaultOf(lessonWith(R"("highlights": [{"te": 2}])")), Contains("no such TE"));
    CHECK_THAT(onlyFaultOf(lessonWith(R"("highlights": [{"entity": 1}])")), Contains("no such entity"));
    CHECK_THAT(onlyFaultOf(lessonWith(R"("claims": {"block 0,64,0": "furnce"})")), Contains("did you mean"));
}

TEST_CASE("An anchor finds its call in a version that takes other steps before it", "[lesson]") {
    const Anchor anchor{.tick = 1, .phase = Phase::TickTes, .call = "postponed-add #1"};
    Debugger beta(loadScenario("example:furnace-lights"));
    Debugger release(loadScenario("example:furnace-lights", {.version = parseGameVersion("1.0.0")}));
    seekAnchor(beta, anchor);
    seekAnchor(release, anchor);
    CHECK(beta.cursor() != release.cursor());
    CHECK(stepText(beta.journal(), beta.step()) == anchor.call);
    CHECK(stepText(release.journal(), release.step()) == anchor.call);
}

TEST_CASE("Every step has an anchor that leads back to it", "[lesson]") {
    const Scenario scenario =
        loadScenario(GENERATE("example:metadata-merge", "example:sync-chained-sends", "example:set-null-te"));
    Debugger walker(scenario);
    Debugger seeker(scenario);
    do {
        seekAnchor(seeker, anchorAtCursor(walker));
        REQUIRE(seeker.cursor() == walker.cursor());
    } while (walker.move(Stride::Into, Direction::Forward));
}

TEST_CASE("Bookmarks become stops in the run's order, with claims that hold", "[lesson]") {
    Scenario scenario = loadScenario("example:furnace-lights");
    CHECK_THROWS_WITH(lessonFromBookmarks(scenario), Contains("no bookmark"));
    scenario.bookmarks = {{"after", {.tick = 1, .atEnd = true}},
                          {"beyond the run", {.tick = 7}},
                          {"inside", {.tick = 1, .phase = Phase::TickTes, .lines = 13}}};
    const ScratchFolder folder;
    writeFileAtomically(folder / "made.lesson.json", lessonText(lessonFromBookmarks(scenario)));
    Lesson lesson = loadLesson(folder / "made.lesson.json");
    REQUIRE(lesson.stops.size() == 2);
    CHECK(lesson.stops[0].at.call == "postponed-add #2");
    CHECK(lesson.stops[1].claims == std::vector<Claim>{{"loaded", "#1 #2"}, {"postponed", "none"}});
    CHECK(lesson.stops[0].run.base->scenario.description.empty());
    CHECK(checkLesson(lesson).empty());

    SECTION("and one that could not be read again does not replace its file") {
        lesson.stops[0].question = Question{"?", {"the only choice"}};
        CHECK_THROWS_WITH(lessonTextFor(folder / "made.lesson.json", lesson), Contains("stops[0].question.choices"));
        CHECK_FALSE(loadLesson(folder / "made.lesson.json").stops[0].question);
    }
}

} // namespace tickscope
