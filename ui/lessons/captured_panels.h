#pragma once

#include "core/lesson/lesson.h"
#include "ui/controller.h"
#include "ui/report/captured_lists.h"

namespace tickscope::ui {

/// The stop's panels at the debugger's cursor, for a handout. The call stack stands in for the steps, and the packets
/// for their diagram. Only for the window's thread.
std::vector<std::pair<LessonPanel, CapturedList>> capturedPanels(const LessonStop& stop, const Debugger& debugger,
                                                                 const Selection& selection);

} // namespace tickscope::ui
