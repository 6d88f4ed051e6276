#include "core/game/action.h"
#include "core/sync/sync_lines.h"

namespace tickscope {
namespace {

/// An action's subject has its SyncVerb in the low byte, which is all that its trace line needs.
constexpr int verbBits = 8;

static_assert(static_cast<int>(Why::Delete) == static_cast<int>(SyncVerb::Delete));

} // namespace

StepKind stepKindOf(Why why) {
    return syncLines()[static_cast<std::size_t>(why)].kind;
}

StepData stepFor(Recorder& recorder, const SyncEvent& event, BlockPos pos) {
    StepData step{stepKindOf(event.why), pos};
    if (Journal* journal = recorder.journal()) {
        step.subject = journal->writes.attach(event).index;
    }
    if (step.kind == StepKind::Action) {
        step.subject = step.subject << verbBits | static_cast<std::uint32_t>(event.why);
        step.detail = static_cast<std::uint16_t>(ActionKind::Sync);
    }
    return step;
}

const SyncEvent* syncEventOf(const Journal& journal, const Step& step) {
    const bool isAction = step.kind == StepKind::Action && step.detailAs<ActionKind>() == ActionKind::Sync;
    if (!isAction && !isSync(step.kind)) {
        return nullptr;
    }
    return &journal.writes[WriteLog::Attached<SyncEvent>{isAction ? step.subject >> verbBits : step.subject}];
}

} // namespace tickscope
