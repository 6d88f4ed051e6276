#include "core/scenario/step_text.h"

#include "core/game/action.h"

#include <fmt/compile.h>

namespace tickscope {
namespace {

void appendPos(std::string& text, BlockPos pos) {
    fmt::format_to(std::back_inserter(text), FMT_COMPILE(" {},{},{}"), pos.x, pos.y, pos.z);
}

void appendNumber(std::string& text, std::string_view before, std::int64_t number) {
    text += before;
    const fmt::format_int digits(number);
    text.append(digits.data(), digits.size());
}

void appendWord(std::string& text, std::string_view word) {
    text += ' ';
    text += word;
}

void appendTe(std::string& text, TeId te) {
    te == TeId::None ? appendWord(text, "null") : appendNumber(text, " #", numberOf(te));
}

/// A TE's own steps name the TE and leave its position out.
bool showsPosition(StepKind kind) {
    using enum StepKind;
    return hasPosition(kind) && kind != Crash &&
           (!hasTe(kind) || isLookup(kind) || kind == SetBlockTe || kind == SetChunkBlockTe || kind == MapPut ||
            kind == MapRemove);
}

} // namespace

void appendStepText(std::string& text, const Step& step, bool withAnswer) {
    using enum StepKind;
    text += step.kind == Phase ? nameOf(step.detailAs<tickscope::Phase>()) : nameOf(step.kind);
    if (step.kind == Action) {
        const auto kind = step.detailAs<ActionKind>();
        appendWord(text, kind == ActionKind::Sync ? nameOf(static_cast<SyncVerb>(step.subject)) : nameOf(kind));
    }
    if (showsPosition(step.kind)) {
        appendPos(text, step.pos());
    }
    if (isLookup(step.kind)) {
        if (withAnswer && step.subject != Step::unanswered) {
            text += " ->";
            appendTe(text, step.te());
        }
    } else if (hasTe(step.kind)) {
        appendTe(text, step.te());
    }
    switch (step.kind) {
    case SetBlock:
        appendNumber(text, " ", numberOf(step.cell().id()));
        appendNumber(text, ":", step.cell().meta());
        break;
    case SetMeta:
    case StoreMeta:
        appendNumber(text, " ", step.cell().meta());
        break;
    case OnRemoved:
    case OnAdded:
    case BlockUpdate:
    case BlockTick:
    case SkipBlockTick:
    case Unmodelled:
        appendNumber(text, " ", step.detail);
        break;
    case BlockEvent:
        appendNumber(text, " ", step.subjectAs<BlockEventData>().type);
        appendNumber(text, " ", step.subjectAs<BlockEventData>().argument);
        break;
    case NewTe:
        appendWord(text, nameOf(step.detailAs<TeType>()));
        break;
    case Schedule:
        appendNumber(text, " ", step.detail);
        appendNumber(text, " ", step.subjectAs<std::int32_t>());
        break;
    case Crash:
        appendWord(text, nameOf(step.detailAs<tickscope::Crash>()));
        break;
    case Drop:
        appendNumber(text, " ", step.detail);
        appendNumber(text, ":", step.subjectAs<DroppedStack>().damage);
        appendNumber(text, "*", step.subjectAs<DroppedStack>().count);
        break;
    default:
        break;
    }
}

} // namespace tickscope
