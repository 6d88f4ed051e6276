#pragma once

#include <QByteArray>

#include <string>
#include <vector>

namespace tickscope::ui {

struct ZipEntry {
    std::string name;
    QByteArray bytes;
};

QByteArray zipOf(const std::vector<ZipEntry>& entries);

} // namespace tickscope::ui
