#include "core/debugger/explain/step_pattern.h"

namespace tickscope::explain {

bool StepShape::fits(const StepScene& scene) const {
    const Step& step = scene.step;
    const auto allows = [](std::uint64_t set, auto value) { return set == 0 || (set & bit(value)) != 0; };
    if (!allows(m_kinds, step.kind) || !allows(m_reasons, step.reason) ||
        (step.kind == m_detailedKind && !allows(m_details, step.detail))) {
        return false;
    }
    // A crash has the reason of the line that it breaks off, but needs words of its own.
    if (step.kind == StepKind::Crash && m_kinds == 0) {
        return false;
    }
    if (m_blocks == decltype(m_blocks){}) {
        return true;
    }
    const auto block = static_cast<std::size_t>(scene.block());
    return block / 64 < m_blocks.size() && (m_blocks[block / 64] & bit(block)) != 0;
}

bool StepPattern::matches(const StepScene& scene) const {
    return (m_required == nullptr || scene.rules.*m_required) &&
           (m_forbidden == nullptr || !(scene.rules.*m_forbidden)) && m_shape.fits(scene) &&
           m_caller.fits(scene.caller()) &&
           std::ranges::all_of(std::span(m_conditions).first(m_conditionCount),
                               [&](Condition holds) { return holds(scene); });
}

} // namespace tickscope::explain
