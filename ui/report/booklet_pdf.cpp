#include "ui/report/booklet.h"
#include "ui/report/sheet/moment_bands.h"
#include "ui/report/sheet/pdf_pages.h"
#include "ui/report/sheet/text_bands.h"

namespace tickscope::ui {
namespace {

QString letteredChoice(const Booklet::Question& question, int index) {
    return QString("%1.  %2").arg(QChar('A' + index)).arg(question.choices.value(index));
}

Band questionBand(const Booklet::Question& question, int number) {
    constexpr int padding = 14;
    const int width = bandWidth - 2 * padding;
    std::vector<Band> lines{paragraph(QObject::tr("Question %1. ").arg(number) + question.prompt, width,
                                      {.font = uiFont(15, QFont::DemiBold), .marksBadges = true})};
    for (int index = 0; index < question.choices.size(); ++index) {
        lines.push_back(paragraph(letteredChoice(question, index), width, {.font = uiFont(15), .marksBadges = true}));
    }
    const Band inner = padded(stacked(std::move(lines), 6), {padding, padding, padding, padding});
    return onPlate(widened(inner, bandWidth), Theme::light().accentFill, Theme::light().accentFill);
}

void addAnswers(PdfPages& pdf, const std::vector<Booklet::Question>& questions) {
    pdf.breakPage();
    pdf.addHeading(QObject::tr("Answers"));
    for (int number = 0; const Booklet::Question& question : questions) {
        const QString choice = question.choices.isEmpty() ? QString() : letteredChoice(question, question.answer);
        pdf.addLines(textLines(QObject::tr("Question %1: ").arg(++number) + choice, bandWidth,
                               {.font = uiFont(15, QFont::DemiBold), .marksBadges = true}),
                     18);
        pdf.addLines(textLines(question.explanation, bandWidth, {.font = uiFont(15), .marksBadges = true}), 4);
    }
}

} // namespace

QString simulationNotice() {
    return QObject::tr("Simulated by Tickscope from the game's rules; not recorded in the game.");
}

QString creditLine(const QString& credit) {
    return credit.isEmpty() ? credit : QObject::tr("Credit: %1").arg(credit.simplified());
}

QByteArray bookletPdf(const Booklet& booklet) {
    const TextStyle body{.font = uiFont(15), .marksBadges = true};
    PdfPages pdf(booklet.title, simulationNotice());
    pdf.add(titleBand(booklet.title));
    pdf.addLines(textLines(booklet.introduction, bandWidth, body), 6);
    pdf.addLines(
        textLines(creditLine(booklet.credit), bandWidth, {.font = uiFont(12), .colour = Theme::light().mutedText}), 6);
    std::vector<Booklet::Question> questions;
    for (const Booklet::Page& page : booklet.pages) {
        // One stop is read at a glance, so it is not split between sheets of paper.
        std::vector<Band> bands{paragraph(page.heading, bandWidth, {.font = uiFont(18, QFont::DemiBold)}),
                                paragraph(page.text, bandWidth, body)};
        if (page.capture) {
            bands.push_back(caveatBand(page.capture->stamp));
            bands.push_back(stacked(momentBands(*page.capture)));
        }
        if (page.question) {
            questions.push_back(*page.question);
            bands.push_back(questionBand(*page.question, static_cast<int>(questions.size())));
        }
        pdf.add(stacked(std::move(bands)), 32);
        // What follows a question may show its answer.
        if (page.question && &page != &booklet.pages.back()) {
            pdf.breakPage();
        }
    }
    if (!questions.empty()) {
        addAnswers(pdf, questions);
    }
    return pdf.bytes();
}

} // namespace tickscope::ui
