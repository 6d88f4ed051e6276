#include "core/lesson/lesson.h"

#include "core/scenario/client_scenario.h"
#include "core/scenario/report/needed_chunks.h"
#include "core/scenario/report/needed_contents.h"
#include "core/scenario/report/redactor.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/sync_meter.h"
#include "core/storage/terrain.h"
#include "core/support/input_error.h"

#include <fmt/core.h>

namespace tickscope {
namespace {

/// A claim about a longer list would be no use to a reader.
constexpr std::size_t longestListClaimed = 20;

Scenario withoutWindowState(Scenario scenario) {
    scenario.title.clear();
    scenario.description.clear();
    scenario.branch = Scenario().branch;
    scenario.otherBranches.clear();
    scenario.bookmarks.clear();
    scenario.breakpoints.clear();
    scenario.camera.reset();
    scenario.cursor.reset();
    scenario.report = {};
    return scenario;
}

/// Of a save, a lesson has the chunks that its author looked at or the run needs, and only the contents that it needs.
Scenario toHandOut(const Scenario& scenario, const Monitor& monitor) {
    const Scenario whole = Redactor(scenario, {}).redacted(scenario);
    std::vector<BlockPos> seen;
    for (const auto& [pos, chunk] : whole.terrain->chunks) {
        if (!whole.area || whole.area->contains(pos.corner())) {
            seen.push_back(pos.corner() + BlockPos{8, 0, 8});
        }
    }
    const Scenario part = withChunksAround(withOnlyNeededChunks(whole, monitor), *whole.terrain, seen);
    return withOnlyContents(part, neededContentsOf(part, monitor), {});
}

} // namespace

std::vector<LessonPanel> defaultPanels() {
    return {LessonPanel::Loaded, LessonPanel::Postponed, LessonPanel::ChunkMap};
}

Scenario LessonRun::scenario() const {
    Scenario scenario = withoutWindowState(base->scenario);
    if (game) {
        scenario = inVersion(std::move(scenario), *game);
    }
    if (addsClient && !scenario.settings.client) {
        scenario = withClient(std::move(scenario), {});
    }
    return protocol.empty() ? scenario : underProtocol(std::move(scenario), protocol);
}

std::vector<std::string> problemsAtCursor(const LessonStop& stop, const Debugger& debugger) {
    std::vector<std::string> problems;
    for (const Claim& claim : stop.claims) {
        try {
            if (const std::optional<std::string> actual = refute(claim, debugger)) {
                problems.push_back(fmt::format(R"(it claims that "{}" is "{}", but the engine has "{}")", claim.subject,
                                               claim.value, *actual));
            }
        } catch (const InputError& error) {
            problems.push_back(fmt::format(R"(its claim about "{}" cannot hold: {})", claim.subject, error.what()));
        }
    }
    for (const Highlight& highlight : stop.highlights) {
        const TeId* te = std::get_if<TeId>(&highlight.what);
        if (te != nullptr && valueAtCursor("standing " + toString(*te), debugger) == "none") {
            problems.push_back(fmt::format("it highlights {}, but there is no such TE at that step", toString(*te)));
        }
        const EntityId* entity = std::get_if<EntityId>(&highlight.what);
        if (entity != nullptr && debugger.world().entities().find(*entity) == EntityRef::Null) {
            problems.push_back(
                fmt::format("it highlights @{}, but there is no such entity at that step", numberOf(*entity)));
        }
    }
    return problems;
}

std::vector<LessonFault> checkLesson(const Lesson& lesson, const Monitor& monitor) {
    std::vector<LessonFault> faults;
    std::optional<Debugger> debugger;
    for (std::size_t index = 0; index < lesson.stops.size(); ++index) {
        const LessonStop& stop = lesson.stops[index];
        try {
            if (!debugger || stop.run != lesson.stops[index - 1].run) {
                debugger.reset();
                debugger.emplace(stop.run.scenario());
            }
            seekAnchor(*debugger, stop.at, monitor);
            for (std::string& problem : problemsAtCursor(stop, *debugger)) {
                faults.push_back({index, std::move(problem)});
            }
        } catch (const InputError& error) {
            faults.push_back({index, error.what()});
        }
    }
    return faults;
}

void moveStopToCursor(LessonStop& stop, const Debugger& debugger) {
    stop.at = anchorAtCursor(debugger);
    stop.claims.clear();
    for (const auto& [subject, list] :
         {std::pair{"loaded", TeListKind::Loaded}, std::pair{"postponed", TeListKind::Postponed}}) {
        if (debugger.world().list(list).size() <= longestListClaimed) {
            stop.claims.push_back({subject, valueAtCursor(subject, debugger)});
        }
    }
}

Lesson lessonFromBookmarks(const Scenario& scenario, const Monitor& monitor) {
    const LessonRun run{std::make_shared<LessonScenario>(
        LessonScenario{.scenario = withoutWindowState(scenario.terrain ? toHandOut(scenario, monitor) : scenario)})};
    Debugger debugger(run.scenario());
    std::multimap<Moment, LessonStop> stops;
    for (const Bookmark& bookmark : scenario.bookmarks) {
        debugger.seek(bookmark.place, monitor);
        if (debugger.cursor().tick != bookmark.place.tick) {
            continue;
        }
        LessonStop stop{
            .title = bookmark.name, .run = run, .camera = bookmark.camera ? bookmark.camera : scenario.camera};
        if (!scenario.sync.empty()) {
            stop.panels = {LessonPanel::Sequence, LessonPanel::Copies};
        }
        moveStopToCursor(stop, debugger);
        stops.emplace(debugger.cursor(), std::move(stop));
    }
    if (stops.empty()) {
        throw InputError("there is no bookmark within the run to make a stop of");
    }
    Lesson lesson{.title = scenario.title, .credit = scenario.credit};
    lesson.stops.reserve(stops.size());
    for (auto& [moment, stop] : stops) {
        lesson.stops.push_back(std::move(stop));
    }
    return lesson;
}

LessonStop stopAtCursorOf(const Scenario& scenario, const Monitor& monitor) {
    Scenario marked = scenario;
    marked.bookmarks = {{"New stop", scenario.cursor.value_or(Place{})}};
    return lessonFromBookmarks(marked, monitor).stops.front();
}

} // namespace tickscope
