#pragma once

#include <QImage>

namespace tickscope::ui {

/// Atomically. Throws InputError naming the file and the cause.
void savePng(const QImage& image, const QString& path);

} // namespace tickscope::ui
