#pragma once

#include "core/support/monitor.h"

#include <filesystem>

namespace tickscope {
struct Lesson;
}

namespace tickscope::ui {

/// The suffix picks the form: an .html page, a .pdf handout, or .json for the lesson's own file. It needs no window.
/// Throws InputError for any other, and for a stop that does not match the run, which a reader could not tell.
/// The monitor hears the number of the stop. It must never return false, but may throw.
void exportLesson(const Lesson& lesson, const std::filesystem::path& path, const Monitor& monitor = {});

} // namespace tickscope::ui
