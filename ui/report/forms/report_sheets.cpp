#include "ui/report/forms/report_sheets.h"

#include "ui/report/booklet.h"
#include "ui/report/forms/made_with.h"
#include "ui/report/sheet/moment_bands.h"
#include "ui/report/sheet/text_bands.h"

#include <QPainter>

namespace tickscope::ui {
namespace {

constexpr QMargins sheetPadding(sheetMargin, 16, sheetMargin, 14);

Band smallPrint(const QString& text) {
    return paragraph(text, bandWidth, {.font = uiFont(12), .colour = Theme::light().mutedText, .maxLines = 2});
}

Band footerBand(const Headline& headline, const Band& firstLine) {
    return stacked(
        {firstLine,
         smallPrint(QObject::tr("A TE is a tile entity. Any yellow row has just changed. ") + simulationNotice()),
         smallPrint(madeWithLine() + ' ' + creditLine(headline.credit))},
        1);
}

Band verdictRow(const QString& label, const QString& text, const QColor& ink, const QColor& fill) {
    constexpr int labelWidth = 84;
    constexpr QMargins padding(12, 8, 12, 8);
    if (text.isEmpty()) {
        return {};
    }
    const Band row =
        beside({widened(paragraph(label, labelWidth, {.font = uiFont(14, QFont::Bold), .colour = ink}), labelWidth),
                paragraph(text, bandWidth - labelWidth - 2 * padding.left(),
                          {.font = uiFont(14), .marksBadges = true, .maxLines = 4})},
               0);
    return onPlate(widened(padded(row, padding), bandWidth), fill, fill);
}

Band verdictBand(const Headline& headline) {
    const Theme& theme = Theme::light();
    return stacked({verdictRow(QObject::tr("Expected"), headline.expected, theme.success, theme.successFill),
                    verdictRow(QObject::tr("Actual"), headline.actual, theme.danger, theme.dangerFill)},
                   4);
}

std::vector<Band> rowsOfStills(const std::vector<Capture>& captures, const std::array<QString, 2>& labels) {
    return captures.size() == 1 ? momentBands(captures[0]) : pairBands(captures[0], captures[1], labels);
}

Band stillsBand(Stills stills, const Headline& headline, std::span<const Mark> marks) {
    // Of a pair, the problems show which of the two has it.
    if (stills.captures.size() == 1) {
        stills.captures[0].problems.removeAll(headline.toldProblem);
    }
    return withMarks(stacked(rowsOfStills(stills.captures, stills.labels)), marks);
}

Band progressBand(const Sequence& sequence, std::size_t index) {
    constexpr int labelWidth = 190;
    const Theme& theme = Theme::light();
    const std::size_t count = sequence.moments.size();
    const bool isFault = sequence.fault == index;
    const Band label = paragraph(
        (isFault ? QObject::tr("Step %1 of %2: the fault") : QObject::tr("Step %1 of %2")).arg(index + 1).arg(count),
        labelWidth,
        {.font = uiFont(13, QFont::DemiBold), .colour = isFault ? theme.danger : theme.text, .maxLines = 1});
    const Band bar{{bandWidth - labelWidth, 0},
                   [&theme, index, count, fault = sequence.fault](QPainter& painter, const QRect& rect) {
                       const auto fill = [&](std::size_t first, std::size_t end, const QColor& colour) {
                           const qreal step = rect.width() / static_cast<qreal>(count);
                           painter.fillRect(QRect(rect.left() + qRound(step * static_cast<qreal>(first)),
                                                  rect.center().y() - 2, qRound(step * static_cast<qreal>(end - first)),
                                                  6),
                                            colour);
                       };
                       fill(0, count, theme.accentFill);
                       fill(0, index + 1, theme.accent);
                       if (fault) {
                           fill(*fault, *fault + 1, *fault <= index ? theme.danger : theme.dangerFill);
                       }
                   }};
    return beside({widened(label, labelWidth), bar}, 0);
}

Band frameAround(std::vector<Band> moment, const Film& film, std::size_t index, const QStringList& caveats) {
    return padded(stacked({titleBand(film.headline.title), verdictBand(film.headline), caveatBand({.caveats = caveats}),
                           progressBand(film.sequence, index), stacked(std::move(moment)),
                           footerBand(film.headline, smallPrint(film.sequence.thinning))}),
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

Band pictureSheet(const Headline& headline, const ReportPlan& plan, const Stills& stills) {
    const Band summary =
        paragraph(headline.summary, bandWidth, {.font = uiFont(13), .colour = Theme::light().mutedText, .maxLines = 4});
    const Band replay = paragraph(
        plan.carriesScenario
            ? QObject::tr(
                  "The original PNG file of this picture carries its scenario: drop it on Tickscope to replay it.")
            : "",
        bandWidth, {.font = uiFont(12, QFont::DemiBold), .colour = Theme::light().accent});
    return padded(stacked({stacked({titleBand(headline.title), summary}, 2), verdictBand(headline),
                           caveatBand({.caveats = stills.caveats()}), stillsBand(stills, headline, plan.marks),
                           footerBand(headline, replay)}),
                  sheetPadding);
}

PdfPages reportPages(const Account& account, const ReportPlan& plan, const Stills& stills) {
    const TextStyle body{.font = uiFont(15), .marksBadges = true};
    const Headline& headline = account.headline;
    PdfPages pdf(headline.title, simulationNotice() + ' ' + madeWithLine());
    pdf.add(titleBand(headline.title));
    pdf.add(alertBand(account.caveats, bandWidth, Theme::light().warning, Theme::light().warningFill));
    if (!headline.expected.isEmpty()) {
        pdf.addHeading(QObject::tr("Expected"));
        pdf.addLines(textLines(headline.expected, bandWidth, body), 6);
    }
    pdf.addHeading(QObject::tr("Actual"));
    pdf.addLines(textLines(headline.actual, bandWidth, body), 6);
    pdf.addHeading(QObject::tr("Symptom"));
    for (const QString& text : account.symptom) {
        pdf.addLines(textLines(text, bandWidth, body), 6);
    }
    const Band picture = stillsBand(stills, headline, plan.marks);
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
    pdf.add(smallPrint(creditLine(headline.credit)), 24);
    // A pair takes a page, and so comes last, where it leaves no hole.
    if (stills.captures.size() > 1) {
        pdf.add(picture, 24);
    }
    return pdf;
}

Film filmOf(ReportRun& run, const ReportPlan& plan, Sequence sequence) {
    const std::optional<Contrast> contrast = run.contrastOf(plan);
    Headline headline = headlineOf(run, plan, sequence.moments.back());
    return {std::move(headline), std::move(sequence), contrast ? contrast->labels() : std::array<QString, 2>{}};
}

Band frameSheet(const Film& film, std::size_t index, const Stills& frame) {
    return frameAround(rowsOfStills(frame.captures, film.labels), film, index, frame.caveats());
}

std::vector<Band> frameSheets(const Film& film, const std::vector<Stills>& stills) {
    std::vector<std::vector<Band>> frames(stills.size());
    std::ranges::transform(stills, frames.begin(),
                           [&](const Stills& frame) { return rowsOfStills(frame.captures, film.labels); });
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
        sheets.push_back(frameAround(std::move(frame), film, sheets.size(), stills.front().caveats()));
    }
    return sheets;
}

} // namespace tickscope::ui
