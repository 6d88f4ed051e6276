#include "ui/lessons/lesson_export.h"

#include "core/lesson/lesson_file.h"
#include "core/storage/output_file.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/lessons/captured_panels.h"
#include "ui/lessons/handout.h"
#include "ui/lessons/lesson_panels.h"
#include "ui/lessons/markup.h"
#include "ui/lessons/player.h"
#include "ui/report/booklet.h"

#include <fmt/core.h>

namespace tickscope::ui {
namespace {

QString bookletText(const std::string& text) {
    return withoutMarkup(qText(text));
}

Booklet::Page pageOfStop(const LessonStop& stop, std::size_t index, const Debugger& debugger, Capturer& capturer) {
    Shot shot = shotOf(stop);
    shot.isAboutSync = debugger.world().hasLayers();
    Capture capture = capturer.capture(debugger, shot);
    requireScene(capture.sceneProblem);
    capture.lists.clear();
    for (auto& [which, list] : madeOnWindowThread([&] { return capturedPanels(stop, debugger, shot.selection); })) {
        // Every page has the call stack already.
        if (which != LessonPanel::Steps) {
            capture.lists.push_back(std::move(list));
        }
    }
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
        seekAnchor(debugger, stop.at, [&](int) { return !monitor || monitor(static_cast<int>(index) + 1); });
        booklet.pages.push_back(pageOfStop(stop, index, debugger, capturer));
        if (stop.beside) {
            Debugger other(stop.runIn(*stop.beside).scenario());
            seekAlongside(other, debugger);
            const LessonStop bare{.title = fmt::format("The same step in {}", nameOf(*stop.beside)),
                                  .camera = stop.camera,
                                  .panels = stop.panels};
            Booklet::Page page = pageOfStop(bare, index, other, capturer);
            // What follows a question would give its answer away, so the question comes after both.
            std::swap(page.question, booklet.pages.back().question);
            booklet.pages.push_back(std::move(page));
        }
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
        const Lesson whole = parseLesson(lessonText(lesson));
        if (const std::vector<LessonFault> faults = checkLesson(whole, [&](int) { return !monitor || monitor(1); });
            !faults.empty()) {
            throw InputError(
                fmt::format("stop {} does not match the run: {}", faults.front().stop + 1, faults.front().problem));
        }
        const auto pdfOf = [](const Booklet& booklet) {
            return madeOnWindowThread([&] { return bookletPdf(booklet); });
        };
        bytes = suffix == ".pdf" ? pdfOf(bookletOf(whole, monitor)) : handoutHtml(whole, monitor);
    } catch (const InputError& error) {
        throw InputError(fmt::format("{}: cannot write it: {}", path.string(), error.what()));
    }
    writeOutputFile(path, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

} // namespace tickscope::ui
