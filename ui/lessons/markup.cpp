#include "ui/lessons/markup.h"

#include "core/lesson/glossary.h"
#include "ui/display_text.h"

#include <QRegularExpression>

namespace tickscope::ui {
namespace {

struct Span {
    enum class Kind : std::uint8_t { Plain, Code, Strong, Emphasis, Link, Term };

    Kind kind = Kind::Plain;
    QString text;
    QString address;
    const GlossaryEntry* term = nullptr;
};

/// Brackets that hold no term, and addresses that are not of the web, stay as they were typed.
Span linkOf(const QRegularExpressionMatch& match) {
    const QString words = match.captured("words");
    const QString address = match.captured("address");
    if (address.startsWith("https://") || address.startsWith("http://")) {
        return {Span::Kind::Link, words, address};
    }
    const QString name = address.isEmpty()                ? words
                         : address.startsWith(termScheme) ? address.section(':', 1)
                                                          : QString();
    const GlossaryEntry* term = lookUpTerm(name.toStdString());
    return term != nullptr ? Span{Span::Kind::Term, words, termScheme + qText(term->term), term}
                           : Span{Span::Kind::Plain, match.captured()};
}

std::vector<Span> spansOf(const QString& line) {
    // A star within a word or between spaces is only a star, as in 2*3 or 2 * 3.
    static const QRegularExpression marks(R"(`(?<code>[^`]*)`|(?<![\w*])\*\*(?<strong>\S(?:.*?\S)??)\*\*(?![\w*]))"
                                          R"(|(?<![\w*])\*(?<emphasis>[^\s*](?:[^*]*?[^\s*])?)\*(?![\w*]))"
                                          R"(|(?<!\w)\[(?<words>[^\[\]]+)\](?:\((?<address>[^()]+)\))?)");
    std::vector<Span> spans;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : marks.globalMatch(line)) {
        spans.push_back({Span::Kind::Plain, line.mid(done, match.capturedStart() - done)});
        done = match.capturedEnd();
        spans.push_back(match.hasCaptured("code")       ? Span{Span::Kind::Code, match.captured("code")}
                        : match.hasCaptured("strong")   ? Span{Span::Kind::Strong, match.captured("strong")}
                        : match.hasCaptured("emphasis") ? Span{Span::Kind::Emphasis, match.captured("emphasis")}
                                                        : linkOf(match));
    }
    spans.push_back({Span::Kind::Plain, line.mid(done)});
    return spans;
}

QString withBadgeColours(const QString& text, const Theme& theme) {
    QString html;
    for (const TextRun& run : splitAtBadges(text)) {
        html += !run.id ? run.text.toHtmlEscaped()
                        : QString("<b style='color:%1'>%2</b>").arg(badgeTextColour(run.id, theme).name(), run.text);
    }
    return html;
}

QString lineHtml(const QString& line, const Theme& theme, bool hasLinks) {
    QString html;
    for (const Span& span : spansOf(line)) {
        const bool isLiteral = span.kind == Span::Kind::Plain || span.kind == Span::Kind::Code;
        const QString inner = isLiteral ? withBadgeColours(span.text, theme)
                                        : lineHtml(span.text, theme, hasLinks && span.address.isEmpty());
        if (span.kind == Span::Kind::Plain || (!hasLinks && !span.address.isEmpty())) {
            html += inner;
        } else if (span.address.isEmpty()) {
            html += QString("<%1>%2</%1>")
                        .arg(span.kind == Span::Kind::Code     ? "code"
                             : span.kind == Span::Kind::Strong ? "b"
                                                               : "i",
                             inner);
        } else {
            const QString about = span.term != nullptr ? qText(span.term->meaning).remove('`') : span.address;
            html += QString(R"(<a class="%1" href="%2" title="%3">%4</a>)")
                        .arg(span.term != nullptr ? "term" : "web", span.address.toHtmlEscaped(), about.toHtmlEscaped(),
                             inner);
        }
    }
    return html;
}

bool isListItem(const QString& line) {
    return line.startsWith("- ");
}

} // namespace

QString markupHtml(const QString& words, const Theme& theme) {
    QString html;
    for (const QString& paragraph : words.split("\n\n", Qt::SkipEmptyParts)) {
        QStringList parts{QString()};
        for (const QString& line : paragraph.split('\n')) {
            isListItem(line) ? parts.append(line.mid(2))
                             : static_cast<void>(parts.last() += (parts.last().isEmpty() ? "" : " ") + line);
        }
        if (const QString lead = parts.takeFirst(); !lead.trimmed().isEmpty()) {
            html += "<p>" + lineHtml(lead, theme, true) + "</p>";
        }
        for (QString& item : parts) {
            item = "<li>" + lineHtml(item, theme, true) + "</li>";
        }
        html += parts.isEmpty() ? QString() : "<ul>" + parts.join(QString()) + "</ul>";
    }
    return html;
}

QString inlineMarkupHtml(const QString& words, const Theme& theme) {
    return lineHtml(words.simplified(), theme, false);
}

QString withoutMarkup(const QString& words) {
    QStringList lines = words.split('\n');
    for (QString& line : lines) {
        QString plain = isListItem(line) ? "•  " : "";
        for (const Span& span : spansOf(isListItem(line) ? line.mid(2) : line)) {
            const bool isLiteral = span.kind == Span::Kind::Plain || span.kind == Span::Kind::Code;
            plain += (isLiteral ? span.text : withoutMarkup(span.text)) +
                     (span.kind == Span::Kind::Link ? " (" + span.address + ')' : "");
        }
        line = plain;
    }
    return lines.join('\n');
}

} // namespace tickscope::ui
