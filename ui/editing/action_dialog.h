#pragma once

#include "core/blocks/block_set.h"
#include "core/game/action.h"

#include <QString>

#include <functional>

class QWidget;

namespace tickscope::ui {

/// "Place a block, with updates"
QString actionLabel(ActionKind kind);

// Each opens a form and returns at once. What `apply` throws is shown in the form.

/// Asks what to do, and where.
void askForAction(QWidget& window, const Action& proposal, const BlockSet& blocks,
                  std::function<void(const Action&)> apply);
/// Also asks when.
void askForTimedAction(QWidget& window, const QString& title, const TimedAction& proposal, const BlockSet& blocks,
                       std::function<void(const TimedAction&)> apply);

} // namespace tickscope::ui
