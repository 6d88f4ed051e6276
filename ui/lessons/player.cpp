#include "ui/lessons/player.h"

#include "core/scenario/scenario_file.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/viewport/saved_camera.h"

namespace tickscope::ui {
namespace {

Selection selectionFor(const LessonStop& stop) {
    return stop.highlights.empty()
               ? Selection{}
               : std::visit([](auto what) { return Selection::of(what); }, stop.highlights.front().what);
}

} // namespace

LessonPlayer::LessonPlayer(Lesson lesson, QObject* parent) : QObject(parent) {
    connect(&m_controller, &Controller::failed, this, [this](const QString& message) { m_problems << message; });
    setLesson(std::move(lesson));
    m_controller.watch(this, Changed::Cursor, [this] {
        if (m_arrival) {
            followBeside();
        }
    });
}

bool LessonPlayer::isOffScript() const {
    return m_arrival && (m_controller.debugger().cursor() != m_arrival || m_controller.edits().index() != 0);
}

void LessonPlayer::followBeside() {
    const std::optional<GameVersion> version = stop().beside;
    if (!version) {
        return;
    }
    // An edit is made in both versions.
    const bool isEdited = m_controller.edits().index() != 0;
    try {
        if (isEdited || stop().runIn(*version) != m_openBeside) {
            m_beside.open(isEdited ? inVersion(m_controller.scenario(), *version) : stop().runIn(*version).scenario(),
                          {});
            m_openBeside = isEdited ? LessonRun{} : stop().runIn(*version);
        }
    } catch (const InputError& error) {
        m_problems << qText(error.what());
        return;
    }
    m_beside.drive([guide = m_controller.snapshot()](Debugger& debugger, const Monitor& monitor) {
        seekAlongside(debugger, *guide, monitor);
    });
    m_beside.then(this, [this] { m_beside.flush(); });
}

void LessonPlayer::setLesson(Lesson lesson, std::size_t index) {
    m_lesson = std::move(lesson);
    goTo(index);
}

void LessonPlayer::goTo(std::size_t index, std::optional<std::size_t> prediction) {
    m_index = std::min(index, m_lesson.stops.size() - 1);
    m_prediction = prediction;
    m_problems.clear();
    m_arrival.reset();
    try {
        if (stop().run != m_openRun || m_controller.edits().count() != 0) {
            m_controller.open(stop().run.scenario(), {});
            m_openRun = stop().run;
        }
    } catch (const InputError& error) {
        m_problems << qText(error.what());
    }
    const auto goToStop = [stop = stop()](Debugger& debugger, const Monitor& monitor) {
        seekAnchor(debugger, stop.at, monitor);
        return problemsAtCursor(stop, debugger);
    };
    m_controller.ask(Controller::Purpose::Jump, goToStop, this, [this](const std::vector<std::string>& problems) {
        std::ranges::transform(problems, std::back_inserter(m_problems), qText);
    });
    if (!m_controller.isSettled()) {
        // The words need not wait for the run.
        emit changed();
    }
    m_controller.then(this, [this] {
        m_controller.select(selectionFor(stop()));
        m_controller.flush();
        m_arrival = m_controller.debugger().cursor();
        followBeside();
        emit changed();
        emit arrived();
    });
}

void LessonPlayer::next() {
    if (!atLastStop()) {
        goTo(m_index + 1);
    }
}

void LessonPlayer::previous() {
    if (m_index > 0) {
        goTo(m_index - 1);
    }
}

void LessonPlayer::choose(std::size_t choice) {
    if (const std::optional<Question>& question = stop().question; question && choice < question->choices.size()) {
        goTo(m_index + 1, choice);
    }
}

void LessonPlayer::reword(const std::function<void(Lesson&)>& change) {
    change(m_lesson);
    emit changed();
}

Shot shotOf(const LessonStop& stop) {
    Shot shot{.selection = selectionFor(stop)};
    if (const std::optional<SavedCamera>& camera = stop.camera) {
        shot.camera = poseOf(*camera);
        shot.frames = false;
    }
    shot.notes.reserve(stop.highlights.size());
    for (const Highlight& highlight : stop.highlights) {
        shot.notes.push_back({highlight.what, qText(highlight.label)});
    }
    shot.options.shadesBySkyLight = shot.options.shadesByBlockLight = shot.options.showsLightNumbers = stop.showsLight;
    return shot;
}

} // namespace tickscope::ui
