#include "ui/report/forms/report_sheets.h"

#include "ui/report/booklet.h"
#include "ui/report/sheet/moment_bands.h"
#include "ui/report/sheet/text_bands.h"

#include <QPainter>

namespace tickscope::ui {
namespace {

constexpr QMargins sheetPadding(sheetMargin, 16, sheetMargin, 14);

Band smallPrint(const QString& text) {
    return paragraph(text, bandWidth, {.font = uiFont(12), .colour = Theme::light().mutedText, .maxLines = 2});
}

Band keyAndNotice() {
    return smallPrint(QObject::tr("A TE is a tile entity. Yellow rows have just changed. ") + simulationNotice());
}

Band stillsBand(const Stills& stills, std::span<const Mark> marks) {
    const std::vector<Capture>& captures = stills.captures;
    return withMarks(
        stacked(captures.size() == 1 ? momentBands(captures[0]) : pairBands(captures[0], captures[1], stills.labels)),
        marks);
}

Band progressBand(std::size_t index, std::size_t count) {
    constexpr int labelWidth = 110;
    const Band label = paragraph(QObject::tr("Step %1 of %2").arg(index + 1).arg(count), labelWidth,
                                 {.font = uiFont(13, QFont::DemiBold), .maxLines = 1});
    const qreal done = static_cast<qreal>(index + 1) / static_cast<qreal>(count);
    const Band bar{{bandWidth - labelWidth, 0}, [done](QPainter& painter, const QRect& rect) {
                       const QRect track(rect.left(), rect.center().y() - 2, rect.width(), 6);
                       painter.fillRect(track, Theme::light().accentFill);
                       painter.fillRect(QRect(track.topLeft(), QSize(qRound(track.width() * done), track.height())),
                                        Theme::light().accent);
                   }};
    return beside({widened(label, labelWidth), bar}, 0);
}

Band frameAround(std::vector<Band> moment, const Film& film, std::size_t index, const Stamp& stamp) {
    return padded(stacked({stacked({titleBand(film.title), progressBand(index, film.frameCount)}, 2), caveatBand(stamp),
                           stacked(std::move(moment)), stacked({smallPrint(film.thinning), keyAndNotice()}, 1)}),
                  sheetPadding);
}

/// A label in the margin, and a text beside it.
Band hanging(const QString& label, int labelWidth, const QString& text) {
    constexpr int mostLines = 12;
    return beside({widened(paragraph(label, labelWidth, {.font = uiFont(15, QFont::DemiBold)}), labelWidth),
                   paragraph(text, bandWidth - labelWidth, {.font = uiFont(15), .maxLines = mostLines})},
                  0);
}

} // namespace

Band pictureSheet(const ReportRun& run, const ReportPlan& plan, const Stills& stills) {
    const Band summary = paragraph(run.summary(plan), bandWidth,
                                   {.font = uiFont(13), .colour = Theme::light().mutedText, .maxLines = 4});
    const Band replay = paragraph(
        plan.carriesScenario ? QObject::tr("This picture carries its scenario: drop it on Tickscope to replay it.")
                             : "",
        bandWidth, {.font = uiFont(12, QFont::DemiBold), .colour = Theme::light().accent});
    const Band footer =
        stacked({replay, keyAndNotice(), smallPrint(creditLine(QString::fromStdString(run.scenario().credit)))}, 1);
    return padded(stacked({stacked({titleBand(run.title(plan)), summary}, 2), caveatBand({.caveats = stills.caveats()}),
                           stillsBand(stills, plan.marks), footer}),
                  sheetPadding);
}

PdfPages reportPages(const Account& account, const ReportPlan& plan, const Stills& stills) {
    const TextStyle body{.font = uiFont(15), .marksBadges = true};
    PdfPages pdf(account.title, simulationNotice());
    pdf.add(titleBand(account.title));
    pdf.add(alertBand(account.caveats, bandWidth, Theme::light().warning, Theme::light().warningFill));
    pdf.addHeading(QObject::tr("Symptom"));
    for (const QString& text : account.symptom) {
        pdf.addLines(textLines(text, bandWidth, body), 6);
    }
    if (!account.expected.isEmpty()) {
        pdf.addHeading(QObject::tr("Expected"));
        pdf.addLines(textLines(account.expected, bandWidth, body), 6);
    }
    pdf.addHeading(QObject::tr("Actual"));
    pdf.addLines(textLines(account.actual, bandWidth, body), 6);
    const Band picture = stillsBand(stills, plan.marks);
    if (stills.captures.size() == 1) {
        pdf.add(picture, 24);
    }
    for (const Account::Affected& table : account.affected) {
        pdf.addHeading(table.heading);
        int widest = 0;
        for (const auto& [name, result] : table.rows) {
            widest = std::max(widest, QFontMetrics(uiFont(15, QFont::DemiBold)).horizontalAdvance(name));
        }
        for (const auto& [name, result] : table.rows) {
            pdf.add(hanging(name, widest + 24, result), 6);
        }
    }
    pdf.addHeading(QObject::tr("Steps to reproduce"));
    for (int number = 0; const QString& step : account.steps) {
        pdf.add(hanging(QString::number(++number) + '.', 30, step), 6);
    }
    if (const std::optional<Recipe>& recipe = account.recipe) {
        pdf.addHeading(QObject::tr("Recipe"));
        pdf.addLines(textLines(materialsText(*recipe), bandWidth, body), 6);
        for (const QString& part : qText(recipe->plan).trimmed().split("\n\n")) {
            pdf.add(paragraph(part, bandWidth, {.font = codeFont(13)}), 10);
        }
    }
    pdf.add(smallPrint(creditLine(account.credit)), 24);
    // A pair takes a page, and so comes last, where it leaves no hole.
    if (stills.captures.size() > 1) {
        pdf.add(picture, 24);
    }
    return pdf;
}

Band frameSheet(const Film& film, std::size_t index, const Capture& capture) {
    return frameAround(momentBands(capture), film, index, capture.stamp);
}

std::vector<Band> frameSheets(const Film& film, const std::vector<Capture>& captures) {
    std::vector<std::vector<Band>> frames;
    std::ranges::transform(captures, std::back_inserter(frames), momentBands);
    // A list that is there only while it has rows makes some frames longer.
    const std::size_t rows = std::ranges::max_element(frames, {}, &std::vector<Band>::size)->size();
    for (std::vector<Band>& frame : frames) {
        frame.resize(rows);
    }
    for (std::size_t row = 0; row < rows; ++row) {
        int tallest = 0;
        for (const std::vector<Band>& frame : frames) {
            tallest = std::max(tallest, frame[row].size.height());
        }
        for (std::vector<Band>& frame : frames) {
            frame[row].size.setHeight(tallest);
        }
    }
    std::vector<Band> sheets;
    sheets.reserve(frames.size());
    for (std::vector<Band>& frame : frames) {
        sheets.push_back(frameAround(std::move(frame), film, sheets.size(), captures.front().stamp));
    }
    return sheets;
}

} // namespace tickscope::ui
