#include "ui/display_text.h"

#include "core/lesson/glossary.h"

#include <QLocale>
#include <QRegularExpression>

namespace tickscope::ui {

QString capitalised(QString text) {
    if (!text.isEmpty()) {
        text[0] = text[0].toUpper();
    }
    return text;
}

QString countText(qint64 count) {
    return QLocale(QLocale::English).toString(count);
}

QString pointText(const Vec3& point, int places) {
    const auto text = [places](double value) {
        return QString::number(std::abs(value) < 0.5 * std::pow(10.0, -places) ? 0.0 : value, 'f', places);
    };
    return text(point.x) + ", " + text(point.y) + ", " + text(point.z);
}

QString phaseLabel(Phase phase) {
    return capitalised(qText(nameOf(phase)).replace("-tes", "-TEs").replace('-', ' '));
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString explainedToolTip(const QString& text, const QStringList& terms) {
    QStringList paragraphs{text};
    for (const QString& term : terms) {
        if (const GlossaryEntry* entry = lookUpTerm(term.toStdString())) {
            paragraphs << qText(entry->term + ": " + entry->meaning).remove('`');
        }
    }
    paragraphs.removeAll(QString());
    QString html;
    for (const QString& paragraph : paragraphs) {
        html += "<p>" + paragraph.toHtmlEscaped() + "</p>";
    }
    return html;
}

QString withoutMnemonics(QString text) {
    return text.replace("&", "&&");
}

std::vector<TextRun> splitAtBadges(const QString& text) {
    static const QRegularExpression number("(#c?|(?<!\\w)@)(\\d+)");
    std::vector<TextRun> runs;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : number.globalMatch(text)) {
        runs.push_back({text.mid(done, match.capturedStart() - done)});
        runs.push_back({match.captured(), match.capturedView(1) == u'@'
                                              ? BadgeId(EntityId{match.capturedView(2).toUInt()})
                                              : parseTeId(match.captured().toStdString()).value_or(TeId::None)});
        done = match.capturedEnd();
    }
    runs.push_back({text.mid(done)});
    return runs;
}

QColor badgeTextColour(BadgeId id, const Theme& theme) {
    return theme.isDark ? mixed(badgeColour(id), Qt::white, 0.38F) : mixed(badgeColour(id), Qt::black, 0.08F);
}

} // namespace tickscope::ui
