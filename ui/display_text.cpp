#include "ui/display_text.h"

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

QString teText(TeId te) {
    return '#' + QString::number(numberOf(te));
}

QString phaseLabel(Phase phase) {
    return capitalised(qText(nameOf(phase)).replace("-tes", "-TEs").replace('-', ' '));
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutMnemonics(QString text) {
    return text.replace("&", "&&");
}

std::vector<TextRun> splitAtTes(const QString& text) {
    static const QRegularExpression number("#(\\d+)");
    std::vector<TextRun> runs;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : number.globalMatch(text)) {
        runs.push_back({text.mid(done, match.capturedStart() - done)});
        runs.push_back({match.captured(), TeId{match.capturedView(1).toUInt()}});
        done = match.capturedEnd();
    }
    runs.push_back({text.mid(done)});
    return runs;
}

QColor teTextColour(TeId te, const Theme& theme) {
    return theme.isDark ? mixed(teColour(te), Qt::white, 0.38F) : mixed(teColour(te), Qt::black, 0.08F);
}

} // namespace tickscope::ui
