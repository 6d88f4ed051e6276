#pragma once

#include "ui/theme/badge_id.h"

#include <QColor>
#include <QFont>
#include <QPalette>

namespace tickscope::ui {

/// The colours of the whole window. A widget takes `Theme::of(palette())` when it paints, so a change of theme
/// reaches it as an ordinary QEvent::PaletteChange.
struct Theme {
    bool isDark = false;

    QColor window;
    /// Behind lists and text.
    QColor surface;
    /// Behind alternate rows, headers and chips.
    QColor raised;
    QColor border;
    QColor text;
    QColor mutedText;

    /// The cursor and the selection. Each of these colours reads as text on `surface` and on its own fill.
    QColor accent;
    QColor accentFill;
    /// What the current step changed.
    QColor lit;
    QColor litFill;
    QColor danger;
    QColor dangerFill;
    QColor warning;
    QColor warningFill;
    QColor success;
    QColor successFill;

    /// The top and the bottom of the 3D view's background.
    QColor sky;
    QColor ground;

    static const Theme& light();
    static const Theme& dark();
    static const Theme& of(const QPalette& palette);

    /// For the Fusion style.
    QPalette palette() const;
};

/// Gives the application the Fusion style, the theme's palette and our font.
void applyTheme(const Theme& theme);

QFont uiFont(int pixelSize = 13, QFont::Weight weight = QFont::Normal);
QFont codeFont(int pixelSize = 12);

/// The same in both themes, and dark enough to carry white text.
QColor badgeColour(BadgeId id);

/// `from` at 0, `to` at 1.
QColor mixed(const QColor& from, const QColor& to, float amount);
QColor withAlpha(QColor colour, float alpha);

} // namespace tickscope::ui
