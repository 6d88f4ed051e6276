#pragma once

#include "ui/report/sheet/band.h"
#include "ui/theme/theme.h"

namespace tickscope::ui {

struct TextStyle {
    QFont font = uiFont(14);
    QColor colour = Theme::light().text;
    /// Each `#N` takes that TE's colour.
    bool marksBadges = false;
    /// What does not fit gives way to an ellipsis. 0 for no limit.
    int maxLines = 0;
};

/// Plain text, wrapped, with a band for each line, so that a page may end between them.
std::vector<Band> textLines(const QString& text, int width, const TextStyle& style = {});
/// It is only as wide as its longest line.
Band paragraph(const QString& text, int width, const TextStyle& style = {});

/// Text after a warning sign, on a coloured strip. Of no height if there is no text.
Band alertBand(const QStringList& texts, int width, const QColor& ink, const QColor& fill);

} // namespace tickscope::ui
