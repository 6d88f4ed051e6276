#include "ui/lessons/lesson_export.h"

#include "core/lesson/lesson_file.h"
#include "core/storage/output_file.h"
#include "core/support/naming_file.h"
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
std::vector<CapturedList> listsOfStop(const LessonStop& stop, const Debugger& debugger, const Selection& selection) {
    constexpr int rowsShown = 10;
    Controller controller(debugger.twin());
    controller.select(selection);
    std::vector<LessonPanel> panels = stop.panels;
    std::erase(panels, LessonPanel::Steps);
    if (std::ranges::count(panels, LessonPanel::Packets) == 0) {
        std::ranges::replace(panels, LessonPanel::Sequence, LessonPanel::Packets);
    }
    std::vector<CapturedList> lists;
    for (const LessonPanel which : panels) {
        const std::unique_ptr<Panel> panel(makeLessonPanel(which, controller));
        if (const auto* list = qobject_cast<ListPanel*>(panel.get())) {
            lists.push_back(capturedList(list->title(), list->list().rows(), rowsShown));
        }
    }
    return lists;
}

Booklet::Page pageOfStop(const LessonStop& stop, std::size_t index, const Debugger& debugger, Capturer& capturer) {
    Shot shot = shotOf(stop);
    shot.isAboutSync = debugger.world().hasLayers();
    Capture capture = capturer.capture(debugger, shot);
    requireScene(capture.sceneProblem);
    capture.lists = madeOnWindowThread([&] { return listsOfStop(stop, debugger, shot.selection); });
    Booklet::Page page{QString::number(index + 1) + ". " + bookletText(stop.title), bookletText(stop.text)};
    if (stop.question) {
        capture.sentence = pausedSentence();
        page.question = {.prompt = bookletText(stop.question->ask),
                         .answer = static_cast<int>(stop.question->answer),
                         .explanation = QObject::tr("Stop %1 shows why.").arg(index + 2)};
        std::ranges::transform(stop.question->choices, std::back_inserter(page.question->choices), bookletText);
    }
    page.capture = std::move(capture);
    return page;
}

Booklet bookletOf(const Lesson& lesson, const Monitor& monitor) {
    Debugger debugger{Scenario{}};
    Capturer capturer;
    Booklet booklet{qText(lesson.title), bookletText(lesson.summary), qText(lesson.credit)};
    booklet.pages.reserve(lesson.stops.size());
    for (std::size_t index = 0; index < lesson.stops.size(); ++index) {
        const LessonStop& stop = lesson.stops[index];
        if (monitor) {
            monitor(static_cast<int>(index) + 1);
        }
        if (index == 0 || stop.run != lesson.stops[index - 1].run) {
            debugger = Debugger(stop.run.scenario());
        }
        namingFile(fmt::format("stop {} does not match the run", index + 1), [&] {
            seekAnchor(debugger, stop.at, [&](int) { return !monitor || monitor(static_cast<int>(index) + 1); });
            if (const std::vector<std::string> problems = problemsAtCursor(stop, debugger); !problems.empty()) {
                throw InputError(problems.front());
            }
        });
        booklet.pages.push_back(pageOfStop(stop, index, debugger, capturer));
    }
    return booklet;
}

} // namespace

void exportLesson(const Lesson& lesson, const std::filesystem::path& path, const Monitor& monitor) {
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
        const Booklet booklet = bookletOf(parseLesson(lessonText(lesson)), monitor);
        bytes = suffix == ".pdf" ? madeOnWindowThread([&] { return bookletPdf(booklet); }) : bookletHtml(booklet);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: cannot write it: {}", path.string(), error.what()));
    }
    writeOutputFile(path, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

} // namespace tickscope::ui
