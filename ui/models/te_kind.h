#pragma once

#include "core/world/te_table.h"

namespace tickscope::ui {

/// "furnace", or the saved id of a mod's or a user's TE.
inline std::string_view kindOf(const TileEntity& te) {
    const auto* foreign = std::get_if<ForeignData>(&te.data);
    return foreign != nullptr ? std::string_view{foreign->name} : labelOf(te.type());
}

} // namespace tickscope::ui
