#include "ui/lessons/lesson_export.h"

#include "core/lesson/lesson_file.h"
#include "core/storage/output_file.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/lessons/lesson_panels.h"
#include "ui/lessons/player.h"
#include "ui/panels/list_panel.h"
#include "ui/report/booklet.h"

#include <fmt/core.h>

namespace tickscope::ui {
namespace {

/// A booklet has no type for code.
QString bookletText(const std::string& text) {
    return qText(text).remove('`');
}

/// Those of the stop's panels that are lists. The call stack stands in for the steps, and the packets for their
/// diagram.
std::vector<CapturedList> listsOfStop(LessonPlayer& player) {
    constexpr int rowsShown = 10;
    std::vector<LessonPanel> panels = player.stop().panels;
    std::erase(panels, LessonPanel::Steps);
    if (std::ranges::count(panels, LessonPanel::Packets) == 0) {
        std::ranges::replace(panels, LessonPanel::Sequence, LessonPanel::Packets);
    }
    std::vector<CapturedList> lists;
    for (const LessonPanel which : panels) {
        const std::unique_ptr<Panel> panel(makeLessonPanel(which, player.controller()));
        if (const auto* list = qobject_cast<ListPanel*>(panel.get())) {
            lists.push_back(capturedList(list->title(), list->list().rows(), rowsShown));
        }
    }
    return lists;
}

Booklet::Page pageOfStop(LessonPlayer& player, Capturer& capturer) {
    const LessonStop& stop = player.stop();
    Capture capture = capturer.capture(player.controller(), player.shot());
    requireScene(capture.sceneProblem);
    capture.lists = listsOfStop(player);
    if (const Scenario& scenario = player.controller().scenario(); !scenario.sync.empty()) {
        capture.stamp.order = QObject::tr("protocol: %1").arg(qText(scenario.sync.protocol));
    }
    Booklet::Page page{QString::number(player.index() + 1) + ". " + bookletText(stop.title), bookletText(stop.text)};
    if (stop.question) {
        capture.sentence = pausedSentence();
        page.question = {.prompt = bookletText(stop.question->ask),
                         .answer = static_cast<int>(stop.question->answer),
                         .explanation = QObject::tr("Stop %1 shows why.").arg(player.index() + 2)};
        std::ranges::transform(stop.question->choices, std::back_inserter(page.question->choices), bookletText);
    }
    page.capture = std::move(capture);
    return page;
}

Booklet bookletOf(const Lesson& lesson) {
    LessonPlayer player(lesson);
    Capturer capturer;
    Booklet booklet{qText(lesson.title), bookletText(lesson.summary), qText(lesson.credit)};
    booklet.pages.reserve(lesson.stops.size());
    for (std::size_t index = 0; index < lesson.stops.size(); ++index) {
        player.goTo(index);
        if (!player.problems().isEmpty()) {
            throw InputError(
                fmt::format("stop {} does not match the run: {}", index + 1, player.problems().first().toStdString()));
        }
        booklet.pages.push_back(pageOfStop(player, capturer));
    }
    return booklet;
}

} // namespace

void exportLesson(const Lesson& lesson, const std::filesystem::path& path) {
    const std::string suffix = normalised(path.extension().string());
    if (suffix == ".json") {
        writeOutputFile(path, lessonTextFor(path, lesson));
        return;
    }
    QByteArray bytes;
    try {
        if (suffix != ".html" && suffix != ".pdf") {
            throw InputError("its name must end in .html, .pdf or .json");
        }
        // Reading it back refuses a question that is only half written.
        const Booklet booklet = bookletOf(parseLesson(lessonText(lesson)));
        bytes = suffix == ".pdf" ? bookletPdf(booklet) : bookletHtml(booklet);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: cannot write it: {}", path.string(), error.what()));
    }
    writeOutputFile(path, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

} // namespace tickscope::ui
