#pragma once

#include "core/blocks/geometry.h"
#include "core/journal/step.h"
#include "ui/theme/badge.h"

#include <QString>

#include <vector>

namespace tickscope::ui {

inline QString qText(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString capitalised(QString text);
/// "100,000"
QString countText(qint64 count);
/// "0.50, 64.76, 0.50"
QString pointText(const Vec3& point, int places = 2);
/// "Tick TEs"
QString phaseLabel(Phase phase);
/// Qt guesses whether a tooltip is HTML. This one shows `text` as it is.
QString plainToolTip(const QString& text);
/// `text`, and below it what the glossary says of each of these terms.
QString explainedToolTip(const QString& text, const QStringList& terms);
/// For menus and buttons, where an ampersand would mark a key.
QString withoutMnemonics(QString text);

/// A stretch of text: a TE's `#N`, an entity's `@N`, or what lies between two of them.
struct TextRun {
    QString text;
    BadgeId id;
};
std::vector<TextRun> splitAtBadges(const QString& text);

/// The badge's colour, made readable as text.
QColor badgeTextColour(BadgeId id, const Theme& theme);

} // namespace tickscope::ui
