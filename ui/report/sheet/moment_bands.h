#pragma once

#include "ui/report/capture.h"
#include "ui/report/sheet/band.h"

namespace tickscope::ui {

/// The name of the part that is the 3D view: 0 for a lone moment's, and 1 and 2 for those of a pair.
QString scenePart(std::size_t side);

/// A sheet's title. Of no height if there is none.
Band titleBand(const QString& title);
Band caveatBand(const Stamp& stamp);

/// One moment across a sheet, from top to bottom.
std::vector<Band> momentBands(const Capture& capture);

/// Two moments, row by row. Each label stands over its column.
std::vector<Band> pairBands(const Capture& first, const Capture& second, const std::array<QString, 2>& labels);

} // namespace tickscope::ui
