#include "core/debugger/doctor/save_finding.h"
#include "core/lesson/glossary.h"
#include "core/lesson/lesson_file.h"

#include <catch2/catch.hpp>

namespace tickscope {

TEST_CASE("The glossary explains every phase, standing and kind of finding") {
    std::vector<std::string_view> names{"mapped",   "orphaned",   "postponed", "invalid", "detached",
                                        "no world", "postponing", "tick",      "entity"};
    names.insert(names.end(), phaseNames.begin(), phaseNames.end());
    names.insert(names.end(), findingKindNames.begin(), findingKindNames.end());
    names.insert(names.end(), saveFindingKindNames.begin(), saveFindingKindNames.end() - 1);
    for (const std::string_view name : names) {
        CAPTURE(name);
        CHECK(lookUpTerm(name) != nullptr);
    }
    CHECK(lookUpTerm("Block-Ticks") == lookUpTerm("block ticks"));
    CHECK(lookUpTerm("creeper farm") == nullptr);
}

TEST_CASE("Each name in the glossary leads to its own entry") {
    for (const GlossaryEntry& entry : glossary()) {
        CAPTURE(entry.term);
        CHECK_FALSE(entry.meaning.empty());
        CHECK(lookUpTerm(entry.term) == &entry);
        CHECK(
            std::ranges::all_of(entry.otherNames, [&](const std::string& name) { return lookUpTerm(name) == &entry; }));
    }
}

TEST_CASE("Notes, a second version and a client survive in a lesson's file") {
    Lesson lesson = loadLesson("lesson:furnace-leak");
    lesson.stops.resize(2);
    lesson.stops.back().question.reset();
    lesson.stops[0].notes = "Ask who has a furnace";
    lesson.stops[0].beside = GameVersion::Release125;
    lesson.stops[0].run.addsClient = true;
    const Lesson read = parseLesson(lessonText(lesson));
    CHECK(read.stops[0].notes == "Ask who has a furnace");
    CHECK(read.stops[0].beside == GameVersion::Release125);
    CHECK(read.stops[0].run.scenario().settings.client);
    CHECK_FALSE((read.stops[1].beside || read.stops[1].run.addsClient));
}

} // namespace tickscope
