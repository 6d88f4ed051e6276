#include "ui/image_file.h"

#include "core/support/input_error.h"

#include <QSaveFile>

namespace tickscope::ui {

void savePng(const QImage& image, const QString& path) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || !image.save(&file, "PNG") || !file.commit()) {
        throw InputError((path + ": cannot write it: " + file.errorString()).toStdString());
    }
}

} // namespace tickscope::ui
