#include "ui/report/forms/report_forms.h"

#include "core/scenario/report/report_png.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/trace.h"
#include "core/support/files.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/report/booklet.h"
#include "ui/report/forms/gif_writer.h"
#include "ui/report/forms/made_with.h"
#include "ui/report/forms/markdown.h"
#include "ui/report/forms/report_sheets.h"
#include "ui/report/forms/zip_writer.h"

#include <fmt/format.h>

#include <QBuffer>

namespace tickscope::ui {
namespace {

constexpr qreal pngScale = 2;
constexpr qreal gifScale = 900.0 / sheetWidth;
constexpr std::size_t mostGifFrames = 150;
constexpr std::size_t mostHtmlPages = 300;
/// GitHub takes 65,536 characters in an issue.
constexpr qsizetype longestPastedScenario = 20'000;
constexpr std::size_t longestTrace = 32 * mebibyte;

QStringList lostNotes(const ReportPlan& plan, const std::vector<Capture>& captures) {
    QStringList omissions;
    for (const Note& note : plan.shot.notes) {
        const auto holdsIt = [&](const Capture& capture) {
            return std::ranges::any_of(
                capture.notes, [&](const Note& shown) { return shown.pin == note.pin && shown.side == note.side; });
        };
        if (note.side == ReportSide::Against && !plan.against) {
            omissions
                << QObject::tr("The note on %1 is left out: it is on a run that does not show.").arg(pinText(note.pin));
        } else if (!note.text.trimmed().isEmpty() && std::ranges::none_of(captures, holdsIt)) {
            omissions << QObject::tr("The note on %1 is left out: no step that shows has that TE or entity.")
                             .arg(pinText(note.pin));
        }
    }
    return omissions;
}

QByteArray pngOf(ReportRun& run, const ReportPlan& plan, const Stills& stills) {
    const Headline headline = headlineOf(run, plan, run.endsOf(plan)[1]);
    QBuffer buffer;
    madeOnWindowThread([&] { return imageOf(pictureSheet(headline, plan, stills), pngScale); }).save(&buffer, "PNG");
    return plan.carriesScenario
               ? QByteArray::fromStdString(withScenario(buffer.data().toStdString(), run.carried(plan)))
               : buffer.data();
}

ReportFile markdownOf(ReportRun& run, const ReportPlan& plan, const Stills& stills) {
    ReportFile file;
    QString scenario = plan.carriesScenario ? qText(scenarioText(run.carried(plan))) : QString();
    if (scenario.size() > longestPastedScenario) {
        scenario.clear();
        file.omissions << QObject::tr("The scenario is too long to paste; attach the PNG or the zip as well.");
    }
    file.bytes = issueMarkdown(accountOf(run, plan, stills), stills, {}, scenario).toUtf8();
    return file;
}

/// As much of it as fits, with a last line that says so if that is not all.
QByteArray traceUpTo(const Scenario& scenario, std::size_t maxBytes, QStringList& omissions) {
    std::string trace;
    writeTrace(scenario, [&](std::string_view piece, int tick) {
        trace += piece;
        if (trace.size() > maxBytes) {
            omissions << QObject::tr(
                             "The trace is cut short in tick %1; “tickscope trace scenario.json” prints it all.")
                             .arg(countText(tick));
            trace += "# " + omissions.last().toStdString() + '\n';
            return false;
        }
        return true;
    });
    return QByteArray::fromStdString(trace);
}

ReportFile zipReportOf(ReportRun& run, const ReportPlan& plan, const Stills& stills) {
    std::vector<ZipEntry> entries{
        {"report.md", issueMarkdown(accountOf(run, plan, stills), stills, "report.png", {}).toUtf8()},
        {"report.png", pngOf(run, plan, stills)}};
    if (!plan.carriesScenario) {
        return {zipOf(entries)};
    }
    const Scenario scenario = run.carried(plan);
    entries.push_back({"scenario.json", QByteArray::fromStdString(scenarioText(scenario))});
    entries.push_back({"trace.txt"});
    // The picture and the scenario take under 10 MB each, so a short enough trace always fits.
    for (std::size_t traceBytes = longestTrace;; traceBytes /= 2) {
        ReportFile file;
        entries.back().bytes = traceUpTo(scenario, traceBytes, file.omissions);
        file.bytes = zipOf(entries);
        if (file.bytes.size() < maxAttachmentBytes) {
            return file;
        }
    }
}

/// Those that fill large areas or carry meaning, which the quantiser would blur.
QList<QRgb> sheetColours() {
    constexpr int skyShades = 24;
    constexpr int greyStep = 12;
    constexpr unsigned teHues = 11;
    const Theme& theme = Theme::light();
    QList<QRgb> colours;
    for (const QColor& colour :
         {theme.window, theme.surface, theme.raised, theme.border, theme.text, theme.mutedText, theme.accent,
          theme.accentFill, theme.lit, theme.litFill, theme.danger, theme.dangerFill, theme.warning, theme.warningFill,
          theme.success, theme.successFill, markColour}) {
        colours << colour.rgb();
    }
    for (int shade = 0; shade <= skyShades; ++shade) {
        colours << mixed(theme.sky, theme.ground, static_cast<float>(shade) / skyShades).rgb();
    }
    for (int grey = greyStep; grey + greyStep <= 255; grey += greyStep) {
        colours << qRgb(grey, grey, grey + 4) << qRgb(grey, grey, grey + 12);
    }
    for (unsigned te = 1; te <= teHues; ++te) {
        colours << badgeColour(TeId{te}).rgb();
    }
    return colours;
}

void requireScenes(const Stills& stills) {
    for (const Capture& capture : stills.captures) {
        requireScene(capture.showsScene ? capture.sceneProblem : QString());
    }
}

QByteArray animationOf(const Film& film, const std::vector<Stills>& frames, const std::vector<int>& times) {
    const std::vector<Band> sheets = madeOnWindowThread([&] { return frameSheets(film, frames); });
    const auto frameAt = [&](std::size_t index) {
        return GifFrame{madeOnWindowThread([&] { return imageOf(sheets[index], gifScale); }), times[index]};
    };
    return gifOf(sheets.size(), frameAt, sheetColours());
}

QByteArray steppingPageOf(const Film& film, const std::vector<Stills>& frames) {
    const Headline& headline = film.headline;
    QStringList introduction{headline.summary,
                             headline.expected.isEmpty() ? QString() : QObject::tr("Expected: ") + headline.expected,
                             headline.actual.isEmpty() ? QString() : QObject::tr("Actual: ") + headline.actual,
                             film.sequence.thinning, madeWithLine()};
    introduction.removeAll(QString());
    Booklet booklet{.title = headline.title, .introduction = introduction.join('\n'), .credit = headline.credit};
    booklet.pages.reserve(frames.size());
    for (const Stills& frame : frames) {
        booklet.pages.push_back({.capture = frame.captures.front()});
    }
    return bookletHtml(booklet);
}

std::vector<Stills> framesOf(ReportRun& run, const ReportPlan& plan, const Sequence& sequence, ReportForm form) {
    const Shot shot = sequenceShot(run, plan, sequence, form);
    std::vector<Stills> frames;
    for (const Moment moment : sequence.moments) {
        Stills frame = run.stillsAt(plan, moment, shot);
        requireScenes(frame);
        // Equal pictures then share their memory.
        for (std::size_t side = 0; !frames.empty() && side < frame.captures.size(); ++side) {
            if (const QImage& before = frames.back().captures[side].scene; before == frame.captures[side].scene) {
                frame.captures[side].scene = before;
            }
        }
        frames.push_back(std::move(frame));
    }
    return frames;
}

Sequence sequenceUpTo(ReportRun& run, const ReportPlan& plan, ReportForm form, std::size_t atMost) {
    return form == ReportForm::Gif && !plan.showsAllSteps ? keyStepsOf(run, plan, std::min(atMost, mostKeySteps))
                                                          : everyStepOf(run, plan, atMost);
}

ReportFile sequenceReportOf(ReportRun& run, const ReportPlan& plan, ReportForm form) {
    constexpr std::size_t fewestFrames = 4;
    const qsizetype maxBytes = form == ReportForm::Gif ? qsizetype{maxReportImageBytes} : maxAttachmentBytes;
    for (Sequence sequence = sequenceFor(run, plan, form);;
         sequence = sequenceUpTo(run, plan, form, sequence.moments.size() / 2)) {
        const Film film = filmOf(run, plan, sequence);
        const std::vector<Stills> frames = framesOf(run, plan, sequence, form);
        const QByteArray bytes = form == ReportForm::Gif ? animationOf(film, frames, frameTimesOf(run, plan, sequence))
                                                         : steppingPageOf(film, frames);
        if (bytes.size() < maxBytes) {
            std::vector<Capture> captures;
            for (const Stills& frame : frames) {
                captures.insert(captures.end(), frame.captures.begin(), frame.captures.end());
            }
            return {bytes, lostNotes(plan, captures) + frames.back().caveats() +
                               (sequence.thinning.isEmpty() ? QStringList() : QStringList{sequence.thinning})};
        }
        if (sequence.moments.size() <= fewestFrames) {
            throw InputError(fmt::format("the report would pass its limit of {} MB", maxBytes / 1'000'000));
        }
    }
}

ReportFile stillReportOf(ReportRun& run, const ReportPlan& plan, ReportForm form) {
    const Stills stills = run.stills(plan);
    if (form != ReportForm::Markdown) {
        requireScenes(stills);
    }
    ReportFile file;
    if (form == ReportForm::Markdown) {
        file = markdownOf(run, plan, stills);
    } else if (form == ReportForm::Zip) {
        file = zipReportOf(run, plan, stills);
    } else if (form == ReportForm::Pdf) {
        const Account account = accountOf(run, plan, stills);
        file.bytes = madeOnWindowThread([&] { return reportPages(account, plan, stills).bytes(); });
    } else {
        file.bytes = pngOf(run, plan, stills);
    }
    const bool carries =
        plan.carriesScenario && form != ReportForm::Pdf && (form != ReportForm::Markdown || file.omissions.isEmpty());
    file.carried = carries ? run.describeCarried(plan) : QStringList();
    file.omissions << lostNotes(plan, stills.captures) << stills.caveats();
    return file;
}

} // namespace

ReportForm reportFormFor(const std::string& path) {
    const auto suffix = std::ranges::find_if(
        reportSuffixes, [&](std::string_view known) { return normalised(path).ends_with('.' + std::string(known)); });
    if (suffix == reportSuffixes.end()) {
        throw InputError(
            fmt::format("{}: a report's name must end in one of .{}", path, fmt::join(reportSuffixes, ", .")));
    }
    return static_cast<ReportForm>(suffix - reportSuffixes.begin());
}

Sequence sequenceFor(ReportRun& run, const ReportPlan& plan, ReportForm form) {
    return sequenceUpTo(run, plan, form, form == ReportForm::Gif ? mostGifFrames : mostHtmlPages);
}

Shot sequenceShot(ReportRun& run, ReportPlan plan, const Sequence& sequence, ReportForm form) {
    if (form == ReportForm::Html) {
        // A page is laid out around these two.
        plan.shot.panels.emplace(run.panelsOf(plan)).insert({ReportPanel::Scene, ReportPanel::Stack});
    }
    const std::vector<Moment>& all = sequence.moments;
    Shot shot = run.steadyShot(plan, all.size() <= mostKeySteps ? all : std::vector{all.front(), all.back()});
    if (form == ReportForm::Gif) {
        shot.scale = gifScale;
        shot.maxRows = 5;
    }
    return shot;
}

ReportFile makeReport(ReportRun& run, const ReportPlan& plan, ReportForm form) {
    if (plan.against && form == ReportForm::Html) {
        throw InputError("a stepping page shows one run; a GIF can show two");
    }
    const ReportRun::Aim aim = run.aimed(plan);
    ReportFile file =
        isSequence(form) ? sequenceReportOf(aim.run, aim.plan, form) : stillReportOf(aim.run, aim.plan, form);
    if (!plan.marks.empty() && (isSequence(form) || form == ReportForm::Markdown)) {
        file.omissions << QObject::tr("Arrows and boxes show only in a picture, a zip or a PDF.");
    }
    return file;
}

} // namespace tickscope::ui
