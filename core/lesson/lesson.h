#pragma once

#include "core/lesson/anchor.h"
#include "core/lesson/claim.h"

namespace tickscope {

enum class LessonPanel : std::uint8_t {
    // These stand beside the 3D view,
    Steps,
    Rule,
    Inspector,
    Sequence,
    Manager,
    // and these below it.
    Loaded,
    Postponed,
    ChunkMap,
    SyncDeltas,
    Copies,
    Packets,
    Entities,
    ScheduledTicks,
    UndoList
};

inline constexpr auto lessonPanelNames = std::to_array<std::string_view>(
    {"steps", "rule", "inspector", "sequence", "manager", "loaded", "postponed", "chunk-map", "sync-deltas", "copies",
     "packets", "entities", "scheduled-ticks", "undo-list"});

constexpr std::string_view nameOf(LessonPanel panel) {
    return lessonPanelNames.at(static_cast<std::size_t>(panel));
}

constexpr bool standsBeside(LessonPanel panel) {
    return panel < LessonPanel::Loaded;
}

/// The two lists and the map.
std::vector<LessonPanel> defaultPanels();

/// A cell, a TE or an entity to look at.
struct Highlight {
    std::variant<BlockPos, TeId, EntityId> what;
    std::string label;

    friend bool operator==(const Highlight&, const Highlight&) = default;
};

inline constexpr std::size_t maxChoices = 5;

/// Asks for a prediction, which the next stop answers.
struct Question {
    std::string ask;
    /// None for an open question.
    std::vector<std::string> choices;
    /// The index of the right one.
    std::size_t answer = 0;

    friend bool operator==(const Question&, const Question&) = default;
};

/// The scenario that some stops of a lesson share.
struct LessonScenario {
    /// `example:NAME`, or empty if the lesson holds it.
    std::string source;
    Scenario scenario;
};

/// The run that a stop lies in. Scenarios are compared by identity.
struct LessonRun {
    std::shared_ptr<const LessonScenario> base;
    /// These two stand in for the scenario's own, if given.
    std::optional<GameVersion> game;
    std::string protocol;
    /// A player's client runs beside the server, though the scenario has none.
    bool addsClient = false;

    /// Without the description, the bookmarks and the like, which could give an answer away.
    /// Throws InputError if the version lacks something that the scenario holds.
    Scenario scenario() const;

    friend bool operator==(const LessonRun&, const LessonRun&) = default;
};

struct LessonStop {
    std::string title;
    /// With the markup of docs/teaching.md.
    std::string text;
    LessonRun run;
    Anchor at;
    /// Empty to frame what is worth looking at.
    std::optional<SavedCamera> camera;
    std::vector<Highlight> highlights;
    std::vector<LessonPanel> panels = defaultPanels();
    /// The 3D view is shaded by light, and gives its numbers.
    bool showsLight = false;
    std::vector<Claim> claims;
    std::optional<Question> question;
    /// For the speaker alone. No handout has them.
    std::string notes;
    /// A second version, which shows side by side with the stop's own.
    std::optional<GameVersion> beside;

    /// The run in that version.
    LessonRun runIn(GameVersion version) const { return {run.base, version, run.protocol, run.addsClient}; }
};

/// All that a lesson file holds; see docs/lessons.md. It has at least one stop, and its last asks nothing.
struct Lesson {
    std::string title;
    std::string summary;
    std::string credit;
    std::vector<LessonStop> stops;

    /// The question that this stop answers, if any.
    const Question* answeredAt(std::size_t stop) const {
        const std::optional<Question>* asked = stop > 0 ? &stops.at(stop - 1).question : nullptr;
        return asked != nullptr && asked->has_value() ? &**asked : nullptr;
    }
};

struct LessonFault {
    std::size_t stop = 0;
    std::string problem;
};

/// What keeps a stop from being true, once the debugger stands on it: false claims, and highlights of absent TEs
/// and entities.
std::vector<std::string> problemsAtCursor(const LessonStop& stop, const Debugger& debugger);

/// Plays it through. Beside those problems, it reports each stop whose step the run lacks.
std::vector<LessonFault> checkLesson(const Lesson& lesson, const Monitor& monitor = {});

/// A stop for each bookmark that the run reaches, in the run's order, with claims of what the lists hold there.
/// Throws InputError if there is none.
Lesson lessonFromBookmarks(const Scenario& scenario, const Monitor& monitor = {});

/// A stop at the scenario's cursor, with its camera.
LessonStop stopAtCursorOf(const Scenario& scenario, const Monitor& monitor = {});

/// Moves the stop to the cursor's step, with claims of what the lists hold there in place of its own.
void moveStopToCursor(LessonStop& stop, const Debugger& debugger);

} // namespace tickscope
