#pragma once

#include "core/journal/step.h"
#include "ui/theme/theme.h"

#include <QString>

#include <vector>

namespace tickscope::ui {

inline QString qText(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString capitalised(QString text);
/// "100,000"
QString countText(qint64 count);
/// "#12"
QString teText(TeId te);
/// "Tick TEs"
QString phaseLabel(Phase phase);
/// Qt guesses whether a tooltip is HTML. This one shows `text` as it is.
QString plainToolTip(const QString& text);
/// For menus and buttons, where an ampersand would mark a key.
QString withoutMnemonics(QString text);

/// A stretch of text: a TE's `#N`, or what lies between two of them.
struct TextRun {
    QString text;
    TeId te = TeId::None;
};
std::vector<TextRun> splitAtTes(const QString& text);

/// The TE's colour, made readable as text.
QColor teTextColour(TeId te, const Theme& theme);

} // namespace tickscope::ui
