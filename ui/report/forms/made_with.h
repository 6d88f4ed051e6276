#pragma once

#include <QString>

namespace tickscope::ui {

/// "Made with Tickscope 1.2.3."
QString madeWithLine();

} // namespace tickscope::ui
