#include "core/lesson/lesson_file.h"
#include "core/lesson/lesson_keys.h"
#include "core/scenario/examples.h"
#include "core/scenario/json_reading.h"
#include "core/scenario/scenario_json.h"
#include "core/sync/protocol.h"

#include <fmt/core.h>

#include <limits>

namespace tickscope {
namespace {

using Kind = JsonDocument::Kind;

constexpr int largestCount = std::numeric_limits<int>::max();
constexpr std::size_t longestText = 2000;
constexpr std::size_t maxHighlights = 20;
constexpr std::size_t maxClaims = 100;

std::string readShortText(JsonValue value) {
    if (value.text().size() > longestText) {
        value.fail(fmt::format("the text is longer than the limit of {} bytes", groupedDigits(longestText)));
    }
    return readText(value);
}

std::shared_ptr<const LessonScenario> readLessonScenario(JsonValue value) {
    if (!value.is(Kind::Text)) {
        return std::make_shared<LessonScenario>(LessonScenario{.scenario = scenarioFromJson(value)});
    }
    const std::string source = normalised(value.text());
    if (!source.starts_with(examplePrefix)) {
        value.fail(R"(expected "example:NAME", or the scenario itself in { }; a lesson refers to no other file)");
    }
    return std::make_shared<LessonScenario>(
        LessonScenario{source, value.blamedFor([&] { return loadScenario(source); })});
}

Anchor readAnchor(JsonValue value) {
    const JsonObject object{value, keys::anchor};
    Anchor anchor{object["tick"].integer(0, maxTicks)};
    readOptional(object, "phase", anchor.phase,
                 [](JsonValue phase) { return static_cast<Phase>(phase.oneOf("phase", phaseNames)); });
    readOptional(object, "call", anchor.call, [](JsonValue call) { return std::string{trimmed(call.text())}; });
    readOptional(object, "nth", anchor.nth, [](JsonValue nth) { return nth.integer(1, largestCount); });
    readOptional(object, "end", anchor.atEnd, readBoolean);
    if (anchor.call.empty() && object.find("nth")) {
        object.fail(R"(the key "call" is missing; "nth" counts the steps that read so)");
    }
    return anchor;
}

Highlight readHighlight(JsonValue value) {
    const JsonObject object{value, keys::highlight};
    if (std::ranges::count_if(std::array{"te", "entity", "pos"},
                              [&](const char* key) { return object.find(key).has_value(); }) != 1) {
        object.fail(R"(give one of "te", "entity" and "pos")");
    }
    Highlight highlight;
    readOptional(object, "te", highlight.what, readTeId);
    readOptional(object, "entity", highlight.what,
                 [](JsonValue entity) { return static_cast<EntityId>(entity.integer(1, largestCount)); });
    readOptional(object, "pos", highlight.what, readAnyPos);
    readOptional(object, "label", highlight.label, readShortText);
    return highlight;
}

std::vector<LessonPanel> readPanels(JsonValue list) {
    std::vector<LessonPanel> panels;
    list.forEachElement([&](JsonValue name) {
        const auto panel = static_cast<LessonPanel>(name.oneOf("panel", lessonPanelNames));
        if (std::ranges::find(panels, panel) != panels.end()) {
            name.fail("this panel is given twice");
        }
        panels.push_back(panel);
    });
    return panels;
}

std::vector<Claim> readClaims(JsonValue object) {
    std::vector<Claim> claims;
    object.forEachMember([&](std::string_view subject, JsonValue value) {
        value.blamedFor([&] { checkSubject(subject); });
        if (claims.size() == maxClaims) {
            object.fail(fmt::format("there are more than the limit of {} claims", maxClaims));
        }
        claims.push_back({std::string{trimmed(subject)}, value.is(Kind::Boolean) ? fmt::format("{}", value.boolean())
                                                         : value.is(Kind::Number)
                                                             ? fmt::format("{}", value.number(-1e15, 1e15))
                                                             : readShortText(value)});
    });
    return claims;
}

Question readQuestion(JsonValue value) {
    const JsonObject object{value, keys::question};
    Question question{readShortText(object["ask"]), readList(object, "choices", readShortText)};
    if (question.choices.size() == 1 || question.choices.size() > maxChoices) {
        object["choices"].fail(fmt::format("expected 2 to {} choices, or none for an open question", maxChoices));
    }
    if (!question.choices.empty()) {
        question.answer =
            static_cast<std::size_t>(object["answer"].integer(1, static_cast<int>(question.choices.size())) - 1);
    } else if (object.find("answer")) {
        object.fail(R"(the key "choices" is missing; "answer" is the number of the right one)");
    }
    return question;
}

/// `before` is null for the first stop.
LessonStop readStop(JsonValue value, const LessonStop* before) {
    const JsonObject object{value, keys::stop};
    LessonStop stop{readShortText(object["title"])};
    if (before != nullptr) {
        stop.panels = before->panels;
    }
    if (before == nullptr || object.find("scenario")) {
        stop.run.base = readLessonScenario(object["scenario"]);
    } else {
        stop.run = before->run;
        stop.camera = before->camera;
        stop.showsLight = before->showsLight;
    }
    const auto readVersion = [&](JsonValue game) {
        const GameVersion version = readGameVersion(game);
        game.blamedFor([&] { inVersion(stop.run.base->scenario, version); });
        return version;
    };
    readOptional(object, "game", stop.run.game, readVersion);
    readOptional(object, "beside", stop.beside, readVersion);
    readOptional(object, "client", stop.run.addsClient, readBoolean);
    readOptional(object, "notes", stop.notes, readShortText);
    readOptional(object, "protocol", stop.run.protocol, [](JsonValue protocol) {
        const std::string name = readText(protocol);
        return protocol.blamedFor([&] { return parseProtocol(name).name; });
    });
    readOptional(object, "text", stop.text, readShortText);
    stop.at = readAnchor(object["at"]);
    readOptional(object, "camera", stop.camera, [](JsonValue camera) {
        return camera.is(Kind::Null) ? std::nullopt : std::optional(readCamera(camera));
    });
    stop.highlights = readList(object, "highlights", readHighlight);
    if (stop.highlights.size() > maxHighlights) {
        object["highlights"].fail(fmt::format("there are more than the limit of {}", maxHighlights));
    }
    readOptional(object, "panels", stop.panels, readPanels);
    readOptional(object, "light", stop.showsLight, readBoolean);
    readOptional(object, "claims", stop.claims, readClaims);
    readOptional(object, "question", stop.question, readQuestion);
    return stop;
}

} // namespace

Lesson parseLesson(std::string_view json) {
    const JsonDocument document{json};
    // Before the keys are checked, as a later format may have others.
    if (const std::optional<JsonValue> format = document.root().peek("format");
        format && format->integer(0, largestCount) != lessonFormat) {
        format->fail(fmt::format("this Tickscope reads lessons of format {} only", lessonFormat));
    }
    const JsonObject root{document.root(), keys::lesson};
    if (!root.find("format")) {
        root.fail(R"(the key "format" is missing; a lesson starts with "format": 1)");
    }
    Lesson lesson{readShortText(root["title"])};
    readOptional(root, "summary", lesson.summary, readShortText);
    readOptional(root, "credit", lesson.credit, readShortText);
    const JsonValue stops = root["stops"];
    JsonValue last = stops;
    stops.forEachElement([&](JsonValue stop) {
        if (lesson.stops.size() == maxStops) {
            stops.fail(fmt::format("there are more than the limit of {}", maxStops));
        }
        lesson.stops.push_back(readStop(stop, lesson.stops.empty() ? nullptr : &lesson.stops.back()));
        last = stop;
    });
    if (lesson.stops.empty()) {
        stops.fail("a lesson needs at least one stop");
    }
    if (lesson.stops.back().question) {
        last.fail("the last stop cannot ask a question, as it is the next stop that gives the answer");
    }
    return lesson;
}

} // namespace tickscope
