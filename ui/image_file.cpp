#include "ui/image_file.h"

#include "core/storage/output_file.h"

#include <QBuffer>

namespace tickscope::ui {

void savePng(const QImage& image, const QString& path) {
    QBuffer png;
    image.save(&png, "PNG");
    writeOutputFile(path.toStdString(), png.data().toStdString());
}

} // namespace tickscope::ui
