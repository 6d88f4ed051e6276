#pragma once

#include "core/debugger/stepping/moment.h"
#include "core/scenario/scenario.h"

namespace tickscope::ui {

/// What to show. Each function below makes its own QApplication, and throws InputError for a bad `where`.
struct Launch {
    Scenario scenario;
    /// A path or `example:NAME`.
    std::string source;
    /// Empty for the scenario's own cursor.
    std::optional<std::string> where;
    /// A lesson to show over the scenario: a path or `lesson:NAME`. May be empty.
    std::string lesson;
};

/// Shows the window until it is closed. `greet` adds the welcome page, and a hint for newcomers.
void runWindow(Launch launch, bool greet, const char* applicationVersion);

/// Runs work that draws, with no display. Its widgets must never be shown, nor outlive it.
void withNoDisplay(const std::function<void()>& work);

/// In a box, for a program that has no console to say it on.
void showFatalError(const std::string& message);

/// A PNG of the whole window in its default look. Needs no display.
void writeWindowPicture(Launch launch, const std::string& path, const Monitor& monitor);

} // namespace tickscope::ui
