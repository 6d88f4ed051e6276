#include "core/lesson/claim.h"

#include "core/blocks/block_text.h"
#include "core/game/client/client_state.h"
#include "core/lesson/anchor.h"
#include "core/light/light_map.h"
#include "core/scenario/scenario_limits.h"
#include "core/support/input_error.h"
#include "core/sync/sync_state.h"
#include "core/world/te_fields.h"

#include <fmt/core.h>

#include <limits>

namespace tickscope {
namespace {

constexpr auto nothing = "none";
constexpr std::array<std::string_view, 5> standingNames{"invalid", "postponed", "mapped", "orphaned", "detached"};

/// What follows a subject's first word.
enum class Operand : std::uint8_t { None, Pos, Te, TeAndField, Finding, Call };

struct Operands {
    BlockPos pos;
    TeId te = TeId::None;
    FindingKind finding = FindingKind::Orphan;
    std::string_view words;
};

struct Subject {
    std::string_view name;
    Operand operand;
    std::string (*value)(const Debugger&, const Operands&);
};

std::string yesOrNo(bool truth) {
    return truth ? "true" : "false";
}

template <TeListKind Kind>
std::string listValue(const Debugger& debugger, const Operands& /*operands*/) {
    std::string text;
    for (const TeRef te : debugger.actingWorld().list(Kind).toVector()) {
        text.append(text.empty() ? "" : " ").append(toString(debugger.actingWorld()[te].id));
    }
    return text.empty() ? nothing : text;
}

template <typename Describe>
std::string ofTe(const Debugger& debugger, TeId id, const Describe& describe) {
    std::string value = nothing;
    debugger.worldOf(id).tes().forEach([&](TeRef ref, const TileEntity& te) {
        if (te.id == id) {
            value = describe(ref, te);
        }
    });
    return value;
}

std::string standingValue(const Debugger& debugger, const Operands& operands) {
    return ofTe(debugger, operands.te, [&](TeRef ref, const TileEntity&) {
        return standingNames.at(static_cast<std::size_t>(debugger.worldOf(operands.te).standingOf(ref)));
    });
}

std::string hasWorldValue(const Debugger& debugger, const Operands& operands) {
    return ofTe(debugger, operands.te, [](TeRef, const TileEntity& te) { return yesOrNo(te.hasWorld); });
}

std::string positionValue(const Debugger& debugger, const Operands& operands) {
    return ofTe(debugger, operands.te, [](TeRef, const TileEntity& te) { return toString(te.pos); });
}

std::string fieldValue(const Debugger& debugger, const Operands& operands) {
    return ofTe(debugger, operands.te, [&](TeRef, const TileEntity& te) {
        const std::vector<TeField> fields = fieldsOf(te.data);
        const auto field = std::ranges::find(fields, normalised(operands.words),
                                             [](const TeField& each) { return normalised(each.name); });
        return field != fields.end() ? toString(field->value) : "no such field";
    });
}

std::string mapValue(const Debugger& debugger, const Operands& operands) {
    const TeRef te = debugger.actingWorld().mappedTe(operands.pos);
    return te == TeRef::Null ? nothing : toString(debugger.actingWorld()[te].id);
}

std::string blockValue(const Debugger& debugger, const Operands& operands) {
    return blockText(debugger.world().storedCell(operands.pos), debugger.scenario().settings.blockSet());
}

std::string clientBlockValue(const Debugger& debugger, const Operands& operands) {
    const ClientState* client = ClientState::of(debugger.world());
    return client == nullptr
               ? nothing
               : blockText(client->world().storedCell(operands.pos), debugger.scenario().settings.blockSet());
}

std::string undosValue(const Debugger& debugger, const Operands& /*operands*/) {
    const ClientState* client = ClientState::of(debugger.world());
    return client == nullptr ? nothing : std::to_string(client->undoList().size());
}

template <bool OfSky>
std::string lightValue(const Debugger& debugger, const Operands& operands) {
    LightMap map(debugger.scenario().settings.blockSet());
    map.follow(debugger.world());
    const Light light = map.at(operands.pos);
    return std::to_string(OfSky ? light.sky : light.block);
}

/// That of the tick's last lookup of the world's that has ended.
std::string answerValue(const Debugger& debugger, const Operands& /*operands*/) {
    const StepIndex cursor = debugger.cursor().step;
    const Step* last = nullptr;
    for (StepIndex index = 0; index <= cursor; ++index) {
        const Step& step = debugger.journal()[index];
        if (step.kind == StepKind::GetBlockTe && step.end <= cursor + 1 && step.subject != Step::unanswered &&
            (last == nullptr || step.end > last->end)) {
            last = &step;
        }
    }
    return last == nullptr ? nothing : last->te() == TeId::None ? "null" : toString(last->te());
}

std::string stepsValue(const Debugger& debugger, const Operands& operands) {
    int count = 0;
    for (StepIndex index = 0; index <= debugger.cursor().step; ++index) {
        count += readsAs(debugger, debugger.journal()[index], operands.words) ? 1 : 0;
    }
    return std::to_string(count);
}

std::string findingsValue(const Debugger& debugger, const Operands& operands) {
    return std::to_string(std::ranges::count_if(debugger.findings(), [&](const Finding& finding) {
        return finding.kind == operands.finding && finding.cause <= debugger.cursor();
    }));
}

std::string crashValue(const Debugger& debugger, const Operands& /*operands*/) {
    const Crash crash = debugger.world().registers().crash;
    return crash == Crash::None ? nothing : std::string(nameOf(crash));
}

SyncTotals totalsAt(const Debugger& debugger) {
    const SyncState* state = SyncState::of(debugger.world());
    return state != nullptr ? state->totals : SyncTotals{};
}

constexpr auto subjects = std::to_array<Subject>({
    {"loaded", Operand::None, listValue<TeListKind::Loaded>},
    {"postponed", Operand::None, listValue<TeListKind::Postponed>},
    {"postponing", Operand::None,
     [](const Debugger& at, const Operands&) { return yesOrNo(at.actingWorld().registers().postponing); }},
    {"map", Operand::Pos, mapValue},
    {"standing", Operand::Te, standingValue},
    {"has-world", Operand::Te, hasWorldValue},
    {"position", Operand::Te, positionValue},
    {"field", Operand::TeAndField, fieldValue},
    {"block", Operand::Pos, blockValue},
    {"client-block", Operand::Pos, clientBlockValue},
    {"undos", Operand::None, undosValue},
    {"sky-light", Operand::Pos, lightValue<true>},
    {"block-light", Operand::Pos, lightValue<false>},
    {"answer", Operand::None, answerValue},
    {"steps", Operand::Call, stepsValue},
    {"findings", Operand::Finding, findingsValue},
    {"crash", Operand::None, crashValue},
    {"packets", Operand::None,
     [](const Debugger& at, const Operands&) { return std::to_string(totalsAt(at).all.packets); }},
    {"bytes", Operand::None,
     [](const Debugger& at, const Operands&) { return std::to_string(totalsAt(at).all.bytes); }},
    {"serialisations", Operand::None,
     [](const Debugger& at, const Operands&) { return std::to_string(totalsAt(at).serialisations); }},
    {"tardises-loaded", Operand::None,
     [](const Debugger& at, const Operands&) { return std::to_string(totalsAt(at).tardisesLoaded); }},
});

std::pair<std::string_view, std::string_view> splitFirstWord(std::string_view text) {
    text = trimmed(text);
    const std::size_t gap = std::min(text.find(' '), text.size());
    return {text.substr(0, gap), trimmed(text.substr(gap))};
}

BlockPos posOperand(std::string_view text) {
    std::vector<int> axes;
    const std::vector<std::string_view> parts = split(text, ',');
    for (const std::string_view part : parts) {
        if (const std::optional<long long> number = parseInteger(part);
            number >= -maxCoordinate && number <= maxCoordinate) {
            axes.push_back(static_cast<int>(*number));
        }
    }
    if (parts.size() != 3 || axes.size() != 3 || axes[1] < 0 || axes[1] > 255) {
        throw InputError("expected a position in the world after the first word, such as 0,64,0");
    }
    return {axes[0], axes[1], axes[2]};
}

TeId teOperand(std::string_view text) {
    const std::optional<TeId> te = text.starts_with('#') ? parseTeId(text) : std::nullopt;
    if (!te) {
        throw InputError("expected a TE after the first word, such as #2");
    }
    return *te;
}

Operands parseOperands(Operand operand, std::string_view text) {
    switch (operand) {
    case Operand::None:
        if (!text.empty()) {
            throw InputError("expected nothing after the first word");
        }
        return {};
    case Operand::Pos:
        return {.pos = posOperand(text)};
    case Operand::Te:
        return {.te = teOperand(text)};
    case Operand::TeAndField: {
        const auto [te, field] = splitFirstWord(text);
        if (field.empty()) {
            throw InputError("expected a TE and a field after the first word, such as #1 BurnTime");
        }
        return {.te = teOperand(te), .words = field};
    }
    case Operand::Finding:
        return {.finding = static_cast<FindingKind>(indexOfName("finding kind", text, findingKindNames))};
    case Operand::Call:
        // A misspelt kind would count 0, and a claim of 0 could then never fail.
        indexOfName("step kind", splitFirstWord(text).first, stepKindNames);
        return {.words = text};
    }
    return {};
}

std::pair<const Subject&, Operands> parseSubject(std::string_view text) {
    const auto [name, rest] = splitFirstWord(text);
    const Subject& subject = subjects.at(indexOfName("claim", name, claimSubjects()));
    return {subject, parseOperands(subject.operand, rest)};
}

} // namespace

std::vector<std::string_view> claimSubjects() {
    std::vector<std::string_view> names(subjects.size());
    std::ranges::transform(subjects, names.begin(), &Subject::name);
    return names;
}

void checkSubject(std::string_view subject) {
    parseSubject(subject);
}

std::string valueAtCursor(std::string_view subject, const Debugger& debugger) {
    const auto [known, operands] = parseSubject(subject);
    return known.value(debugger, operands);
}

std::optional<std::string> refute(const Claim& claim, const Debugger& debugger) {
    std::string claimed{trimmed(claim.value)};
    if (const auto value = parseSubject(claim.subject).first.value; value == blockValue || value == clientBlockValue) {
        // A block has several spellings.
        const BlockSet blocks = debugger.scenario().settings.blockSet();
        claimed = blockText(parseBlock(claimed, blocks), blocks);
    }
    std::string actual = valueAtCursor(claim.subject, debugger);
    return actual == claimed ? std::nullopt : std::optional(std::move(actual));
}

} // namespace tickscope
