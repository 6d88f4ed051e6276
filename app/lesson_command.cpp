#include "app/commands.h"
#include "app/output.h"
#include "app/progress.h"
#include "core/lesson/lesson_file.h"
#include "ui/launch.h"
#include "ui/lessons/lesson_export.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace tickscope::app {
namespace {

void printCourse(bool asJson) {
    Json list = Json::array();
    std::string part;
    for (const CourseEntry& entry : course()) {
        if (asJson) {
            list.push_back(
                {{"name", entry.name}, {"part", entry.part}, {"title", entry.title}, {"summary", entry.summary}});
            continue;
        }
        if (std::exchange(part, entry.part) != entry.part) {
            print("{}\n", part);
        }
        print("  {:<30}{}\n", entry.name, entry.title);
    }
    if (asJson) {
        printJson({{"lessons", std::move(list)}});
    } else {
        print("\nOpen one with: tickscope {}\n", course().front().source());
    }
}

void printVerdict(const Lesson& lesson, const std::vector<LessonFault>& faults, bool asJson) {
    std::size_t claims = 0;
    for (const LessonStop& stop : lesson.stops) {
        claims += stop.claims.size();
    }
    Json list = Json::array();
    for (const auto& [stop, problem] : faults) {
        const std::string& title = lesson.stops[stop].title;
        list.push_back({{"stop", stop + 1}, {"title", title}, {"message", problem}});
        if (!asJson) {
            print("stop {} ({}): {}\n", stop + 1, title, problem);
        }
    }
    if (asJson) {
        printJson(
            {{"title", lesson.title}, {"stops", lesson.stops.size()}, {"claims", claims}, {"faults", std::move(list)}});
    } else {
        print("Stops: {}. Claims: {}. Faults: {}.\n", lesson.stops.size(), claims, faults.size());
    }
}

std::vector<LessonFault> faultsOf(const Lesson& lesson) {
    Progress progress(std::ranges::max(lesson.stops, {}, [](const LessonStop& stop) { return stop.at.tick; }).at.tick);
    return checkLesson(lesson, progress.monitor());
}

} // namespace

void defineLessonCommands(Command& main) {
    Command list = main.subcommand("lessons", "List the built-in lessons");
    const bool& listAsJson = list.jsonFlag();
    list.run([&] {
        printCourse(listAsJson);
        return ExitStatus::Done;
    });

    Command command = main.subcommand("lesson", "Check a lesson's claims against the engine, and export it");
    const std::string& source = command.required("LESSON", "", "A lesson's file, or lesson:NAME");
    const std::optional<std::string>& output = command.optional(
        "-o,--output", "OUT", "If all of it holds, write a page (.html), a handout (.pdf) or a copy (.json)");
    const bool& force = command.forceFlag();
    const bool& asJson = command.jsonFlag();
    command.run([&] {
        const Lesson lesson = loadLesson(source);
        if (output) {
            // A page or a handout is made anew from the lesson, and holds none of the user's own work.
            checkOutput(*output, force || !normalised(*output).ends_with(".json"));
        }
        const std::vector<LessonFault> faults = faultsOf(lesson);
        if (output && faults.empty()) {
            ui::withNoDisplay([&] { ui::exportLesson(lesson, *output); });
        }
        printVerdict(lesson, faults, asJson);
        return faults.empty() ? ExitStatus::Done : ExitStatus::Found;
    });
}

} // namespace tickscope::app
