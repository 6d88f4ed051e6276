#include "ui/models/sync_at_cursor.h"

#include "core/scenario/sync_meter.h"
#include "ui/display_text.h"

namespace tickscope::ui {

const SyncEvent* currentSyncEvent(const Debugger& debugger) {
    return syncEventOf(debugger.journal(), debugger.step());
}

bool isCurrentMessage(const Debugger& debugger, const Message& message) {
    const Journal& journal = debugger.journal();
    for (StepIndex index = debugger.cursor().step; index != noStep && isSync(journal[index].kind);
         index = journal[index].parent) {
        if (const SyncEvent* event = syncEventOf(journal, journal[index]); event->message) {
            return event->message->serial == message.serial;
        }
    }
    return false;
}

std::vector<std::pair<StepIndex, const SyncEvent*>> gameTrafficSoFar(const Debugger& debugger) {
    const Journal& journal = debugger.journal();
    // They are the last steps before the tick's end.
    StepIndex index = debugger.cursor().step - (debugger.step().kind == StepKind::TickEnd ? 1 : 0);
    std::vector<std::pair<StepIndex, const SyncEvent*>> traffic;
    for (; journal[index].kind == StepKind::GamePacket || journal[index].kind == StepKind::UnsentCell; --index) {
        traffic.emplace_back(index, syncEventOf(journal, journal[index]));
    }
    std::ranges::reverse(traffic);
    return traffic;
}

QString bytesText(std::int64_t bytes) {
    return Controller::tr("%1 B").arg(countText(bytes));
}

QString noManagerText() {
    return Controller::tr("This scenario has no TARDIS. Open a Sync example, or add one with Game > TARDIS action.");
}

void chooseProtocol(Controller& controller, const QString& protocol) {
    if (protocol != qText(controller.scenario().sync.protocol)) {
        controller.edit(Controller::tr("choosing %1").arg(protocol),
                        underProtocol(controller.scenario(), protocol.toStdString()));
    }
}

} // namespace tickscope::ui
