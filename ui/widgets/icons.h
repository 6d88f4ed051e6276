#pragma once

#include <QIcon>

namespace tickscope::ui {

/// An icon of resources/icons/icons.txt, in the theme's text colour. A leading minus mirrors it: "-over".
QIcon lineIcon(const QString& name);

void paintLineIcon(QPainter& painter, const QRectF& rect, const QString& name, const QColor& colour);

} // namespace tickscope::ui
