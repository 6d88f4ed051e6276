#include "core/lesson/lesson_file.h"
#include "core/support/embedded_file.h"

#include <catch2/catch.hpp>

namespace tickscope {

/// The files in resources/lessons.
std::span<const EmbeddedFile> lessonFiles();

TEST_CASE("Every lesson of the course plays through, and all of its claims hold", "[lesson]") {
    // One of the files is the index.
    CHECK(course().size() == lessonFiles().size() - 1);
    for (const CourseEntry& entry : course()) {
        INFO(entry.name);
        const Lesson lesson = loadLesson(entry.source());
        for (const LessonFault& fault : checkLesson(lesson)) {
            FAIL_CHECK("stop " << fault.stop + 1 << ": " << fault.problem);
        }
        CHECK_FALSE(lesson.credit.empty());
        CHECK(std::ranges::any_of(lesson.stops, [](const LessonStop& stop) { return stop.question.has_value(); }));
        CHECK(std::ranges::none_of(lesson.stops, [](const LessonStop& stop) { return stop.claims.empty(); }));
    }
}

TEST_CASE("Each claim of the course fails when it is made false", "[lesson]") {
    for (const CourseEntry& entry : course()) {
        INFO(entry.name);
        Lesson lesson = loadLesson(entry.source());
        std::size_t claims = 0;
        for (LessonStop& stop : lesson.stops) {
            for (Claim& claim : stop.claims) {
                claim.value = claim.subject.starts_with("block ") || claim.subject.starts_with("client-block ")
                                  ? "bedrock"
                                  : claim.value + '1';
                ++claims;
            }
        }
        CHECK(checkLesson(lesson).size() == claims);
    }
}

TEST_CASE("Every lesson of the course is written as it was read", "[lesson]") {
    for (const CourseEntry& entry : course()) {
        const Lesson lesson = loadLesson(entry.source());
        const Lesson again = parseLesson(lessonText(lesson));
        CHECK(std::tie(again.title, again.summary, again.credit) ==
              std::tie(lesson.title, lesson.summary, lesson.credit));
        REQUIRE(again.stops.size() == lesson.stops.size());
        for (std::size_t index = 0; index < lesson.stops.size(); ++index) {
            INFO(entry.name << ", stop " << index + 1);
            const auto partsOf = [index](const Lesson& whole) {
                const LessonStop& stop = whole.stops[index];
                return std::tuple(stop.title, stop.text, stop.run.scenario(), stop.at, stop.camera, stop.highlights,
                                  stop.panels, stop.showsLight, stop.claims, stop.question);
            };
            CHECK((partsOf(again) == partsOf(lesson)));
        }
    }
}

} // namespace tickscope
