#include "ui/lessons/course_progress.h"

#include "core/lesson/lesson_file.h"
#include "ui/display_text.h"
#include "ui/main_window.h"

namespace tickscope::ui {
namespace {

constexpr auto finishedKey = "course/finished";
constexpr auto lessonKey = "course/lesson";
constexpr auto stopKey = "course/stop";

} // namespace

void CourseProgress::reach(const Place& place, bool isLastStop) {
    const QString source = place.source.toLower();
    if (!source.startsWith(qText(lessonPrefix))) {
        return;
    }
    m_window.setSetting(lessonKey, source);
    m_window.setSetting(stopKey, isLastStop ? -1 : static_cast<int>(place.stop));
    if (isLastStop && !isFinished(source)) {
        m_window.setSetting(finishedKey, m_window.setting(finishedKey).toStringList() << source);
    }
}

bool CourseProgress::hasBegun() const {
    return m_window.setting(lessonKey).isValid();
}

bool CourseProgress::isFinished(const QString& source) const {
    return m_window.setting(finishedKey).toStringList().contains(source);
}

CourseProgress::Place CourseProgress::next() const {
    QStringList sources;
    std::ranges::transform(course(), std::back_inserter(sources),
                           [](const CourseEntry& entry) { return qText(entry.source()); });
    const qsizetype last = sources.indexOf(m_window.setting(lessonKey).toString());
    if (const int stop = m_window.setting(stopKey).toInt(); last >= 0 && stop >= 0) {
        return {sources[last], static_cast<std::size_t>(stop)};
    }
    std::ranges::rotate(sources, sources.begin() + last + 1);
    const auto open = std::ranges::find_if(sources, [this](const QString& source) { return !isFinished(source); });
    return {open != sources.end() ? *open : sources.first()};
}

} // namespace tickscope::ui
