#pragma once

#include "core/sync/sync_state.h"
#include "ui/controller.h"

// What the sync panels share.
namespace tickscope::ui {

/// Null unless the cursor's step is one of sync.
const SyncEvent* currentSyncEvent(const Debugger& debugger);
/// Whether the cursor's step sends or delivers it, or is a part of its delivery.
bool isCurrentMessage(const Debugger& debugger, const Message& message);
/// This tick's block packets and unsent cells up to the cursor, with their steps.
std::vector<std::pair<StepIndex, const SyncEvent*>> gameTrafficSoFar(const Debugger& debugger);

/// "1,636 B"
QString bytesText(std::int64_t bytes);
QString noManagerText();
/// As an edit that can be undone.
void chooseProtocol(Controller& controller, const QString& protocol);

} // namespace tickscope::ui
