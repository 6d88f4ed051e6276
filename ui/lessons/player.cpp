#include "ui/lessons/player.h"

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
}

void LessonPlayer::setLesson(Lesson lesson, std::size_t index) {
    if (!m_controller.isBusy()) {
        m_lesson = std::move(lesson);
        goTo(index);
    }
}

void LessonPlayer::goTo(std::size_t index, std::optional<std::size_t> prediction) {
    if (m_controller.isBusy()) {
        return;
    }
    m_index = std::min(index, m_lesson.stops.size() - 1);
    m_prediction = prediction;
    m_problems.clear();
    if (stop().run != m_openRun && m_controller.open(stop().run.scenario(), {})) {
        m_openRun = stop().run;
    }
    m_controller.drive([this](Debugger& debugger, const Monitor& monitor) {
        seekAnchor(debugger, stop().at, monitor);
        for (const std::string& problem : problemsAtCursor(stop(), debugger)) {
            m_problems << qText(problem);
        }
    });
    m_controller.select(selectionFor(stop()));
    m_controller.flush();
    emit changed();
    emit arrived();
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
    if (!m_controller.isBusy()) {
        change(m_lesson);
        emit changed();
    }
}

Shot LessonPlayer::shot() const {
    Shot shot;
    if (const std::optional<SavedCamera>& camera = stop().camera) {
        shot.camera = poseOf(*camera);
        shot.frames = false;
    }
    shot.notes.reserve(stop().highlights.size());
    for (const Highlight& highlight : stop().highlights) {
        shot.notes.push_back({highlight.what, qText(highlight.label)});
    }
    shot.options.shadesBySkyLight = shot.options.shadesByBlockLight = shot.options.showsLightNumbers =
        stop().showsLight;
    return shot;
}

} // namespace tickscope::ui
