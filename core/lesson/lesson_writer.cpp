#include "core/lesson/lesson_file.h"
#include "core/lesson/lesson_keys.h"
#include "core/scenario/json_writing.h"
#include "core/scenario/scenario_json.h"

namespace tickscope {
namespace {

constexpr std::string_view stopIndent = "      ";

template <typename List, typename Write>
std::string rowJson(const List& list, const Write& write) {
    std::string json;
    for (const auto& element : list) {
        json.append(json.empty() ? "" : ", ").append(write(element));
    }
    return '[' + json + ']';
}

std::string lessonScenarioJson(const LessonScenario& base) {
    if (!base.source.empty()) {
        return jsonString(base.source);
    }
    const std::string text = scenarioText(base.scenario);
    std::string json;
    for (const std::string_view line : split(trimmed(text), '\n')) {
        json.append(json.empty() ? "" : "\n").append(json.empty() ? "" : stopIndent).append(line);
    }
    return json;
}

std::string anchorJson(const Anchor& anchor) {
    return ObjectText{}
        .add("tick", anchor.tick)
        .addText("phase", anchor.phase ? nameOf(*anchor.phase) : "")
        .addText("call", anchor.call)
        .addIf(anchor.nth != 1, "nth", anchor.nth)
        .addIf(anchor.atEnd, "end", "true")
        .json();
}

std::string highlightJson(const Highlight& highlight) {
    ObjectText object;
    if (const TeId* te = std::get_if<TeId>(&highlight.what)) {
        object.add("te", teIdJson(*te));
    } else if (const EntityId* entity = std::get_if<EntityId>(&highlight.what)) {
        object.add("entity", numberOf(*entity));
    } else {
        object.add("pos", posJson(std::get<BlockPos>(highlight.what)));
    }
    return object.addText("label", highlight.label).json();
}

std::string claimsJson(const std::vector<Claim>& claims) {
    std::string json;
    for (const auto& [subject, value] : claims) {
        json.append(json.empty() ? "" : ", ").append(jsonString(subject)).append(": ").append(jsonString(value));
    }
    return '{' + json + '}';
}

std::string questionJson(const Question& question) {
    return ObjectText{}
        .add("ask", jsonString(question.ask))
        .addIf(!question.choices.empty(), "choices", rowJson(question.choices, jsonString))
        .addIf(!question.choices.empty(), "answer", static_cast<long long>(question.answer) + 1)
        .json();
}

/// Leaves out what the stop keeps from the one before.
std::string stopJson(const LessonStop& stop, const LessonStop& before) {
    const LessonRun& run = stop.run;
    // Only naming the scenario again takes a version or a protocol back.
    const bool afresh = run.base != before.run.base || (before.run.game && !run.game) ||
                        (!before.run.protocol.empty() && run.protocol.empty());
    const LessonStop blank;
    const LessonStop& kept = afresh ? blank : before;
    const std::string separator = ",\n" + std::string{stopIndent};
    ObjectText object{separator};
    object.add("title", jsonString(stop.title))
        .addText("text", stop.text)
        .addIf(afresh, "scenario", afresh ? lessonScenarioJson(*run.base) : "")
        .addText("game", run.game && run.game != kept.run.game ? nameOf(*run.game) : "")
        .addText("protocol", run.protocol != kept.run.protocol ? run.protocol : "")
        .addIf(run.addsClient != kept.run.addsClient, "client", run.addsClient ? "true" : "false")
        .addText("beside", stop.beside ? nameOf(*stop.beside) : "")
        .addText("notes", stop.notes)
        .add("at", anchorJson(stop.at))
        .addIf(stop.camera != kept.camera, "camera", stop.camera ? cameraJson(*stop.camera) : "null")
        .addIf(!stop.highlights.empty(), "highlights", rowJson(stop.highlights, highlightJson))
        .addIf(stop.panels != before.panels, "panels",
               rowJson(stop.panels, [](LessonPanel panel) { return jsonString(nameOf(panel)); }))
        .addIf(stop.showsLight != kept.showsLight, "light", stop.showsLight ? "true" : "false")
        .addIf(!stop.claims.empty(), "claims", claimsJson(stop.claims));
    if (stop.question) {
        object.add("question", questionJson(*stop.question));
    }
    return fmt::format("{{\n{}{}\n    }}", stopIndent, object.members());
}

} // namespace

std::string lessonText(const Lesson& lesson) {
    const LessonStop none;
    const LessonStop* before = &none;
    const auto nextStopJson = [&](const LessonStop& stop) { return stopJson(stop, *std::exchange(before, &stop)); };
    ObjectText root{",\n  "};
    root.add("format", lessonFormat)
        .add("title", jsonString(lesson.title))
        .addText("summary", lesson.summary)
        .addText("credit", lesson.credit)
        .add("stops", listJson(lesson.stops, nextStopJson));
    return "{\n  " + root.members() + "\n}\n";
}

} // namespace tickscope
