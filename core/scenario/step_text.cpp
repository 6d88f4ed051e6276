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
    if (isOnClient(te)) [[unlikely]] {
        return appendWord(text, toString(te));
    }
    te == TeId::None ? appendWord(text, "null") : appendNumber(text, " #", numberOf(te));
}

void appendAction(std::string& text, const Step& step) {
    const auto kind = step.detailAs<ActionKind>();
    appendWord(text, kind == ActionKind::Sync ? nameOf(static_cast<SyncVerb>(step.subject)) : nameOf(kind));
    if (hasPosition(kind)) {
        appendPos(text, step.pos());
    }
}

void appendField(std::string& text, StepField field, const Journal& journal, const Step& step) {
    switch (field) {
    case StepField::None:
        return;
    case StepField::Pos:
        return appendPos(text, step.pos());
    case StepField::Answer:
        text += " ->";
        [[fallthrough]];
    case StepField::Te:
        return appendTe(text, step.te());
    case StepField::Entity:
        return appendNumber(text, " @", step.subject);
    case StepField::Block:
    case StepField::Amount:
        return appendNumber(text, " ", step.detail);
    case StepField::Drawn:
        return appendNumber(text, " ", step.drawn());
    case StepField::Cell:
        appendNumber(text, " ", numberOf(step.cell().id()));
        return appendNumber(text, ":", step.cell().meta());
    case StepField::Meta:
        return appendNumber(text, " ", step.cell().meta());
    case StepField::Action:
        return appendAction(text, step);
    case StepField::Event:
        appendNumber(text, " ", step.event().type);
        return appendNumber(text, " ", step.event().argument);
    case StepField::Delay:
        return appendNumber(text, " ", step.delay());
    case StepField::Stack:
        appendNumber(text, " ", step.detail);
        appendNumber(text, ":", step.stack().damage);
        return appendNumber(text, "*", step.stack().count);
    case StepField::TeType:
        return appendWord(text, nameOf(step.detailAs<TeType>()));
    case StepField::EntityType:
        return appendWord(text, nameOf(step.detailAs<EntityType>()));
    case StepField::Crash:
        return appendWord(text, nameOf(step.detailAs<Crash>()));
    case StepField::Blast:
        appendWord(text, toString(journal.blastOf(step).centre));
        return appendWord(text, fmt::format("{:.1f}", journal.blastOf(step).power));
    }
}

} // namespace

void appendStepText(std::string& text, const Journal& journal, const Step& step, bool withAnswer) {
    text += step.kind == StepKind::Phase ? nameOf(step.detailAs<Phase>()) : nameOf(step.kind);
    for (const StepField field : infoOf(step.kind).fields) {
        if (field != StepField::Answer || (withAnswer && step.subject != Step::unanswered)) {
            appendField(text, field, journal, step);
        }
    }
}

} // namespace tickscope
