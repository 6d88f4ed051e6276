#include "ui/image_file.h"

#include "core/support/files.h"

#include <QBuffer>

namespace tickscope::ui {

void savePng(const QImage& image, const QString& path) {
    QBuffer png;
    image.save(&png, "PNG");
    writeFileAtomically(path.toStdString(), png.data().toStdString());
}

} // namespace tickscope::ui
