#pragma once

#include "core/blocks/game_version.h"
#include "core/game/action.h"

#include <QString>

#include <functional>

class QWidget;

namespace tickscope::ui {

/// "Place a block, with updates"
QString actionLabel(ActionKind kind);

// Each opens a form and returns at once. What `apply` throws is shown in the form.

/// Asks what to do, and where.
void askForAction(QWidget& window, const Action& proposal, GameVersion version,
                  std::function<void(const Action&)> apply);
/// Also asks when.
void askForTimedAction(QWidget& window, const QString& title, const TimedAction& proposal, GameVersion version,
                       std::function<void(const TimedAction&)> apply);

} // namespace tickscope::ui
