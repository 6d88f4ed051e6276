#pragma once

#include "ui/theme/theme.h"

namespace tickscope::ui {

/// applyTheme, with flat buttons, fields, scroll bars and separators in place of Fusion's shaded ones.
void applyFlatTheme(const Theme& theme);

/// A rounded plate. Either colour may be transparent.
void paintPlate(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& outline, qreal radius = 5);

} // namespace tickscope::ui
