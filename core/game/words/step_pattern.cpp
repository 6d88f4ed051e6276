#include "core/game/words/step_pattern.h"

namespace tickscope {

bool StepShape::fits(const StepScene& scene, const Reason& reason) const {
    const Step& step = scene.step;
    if (!m_kinds.allows(static_cast<std::size_t>(step.kind)) ||
        (step.kind == m_detailedKind && !m_details.allows(step.detail)) ||
        (m_reasonCount != 0 && std::ranges::find(m_reasons, &reason) == m_reasons.end())) {
        return false;
    }
    // A crash has the reason of the line that it breaks off, but needs words of its own.
    if (step.kind == StepKind::Crash && m_kinds.isEmpty()) {
        return false;
    }
    return m_blocks.isEmpty() || m_blocks.allows(static_cast<std::size_t>(scene.block()));
}

bool StepPattern::matches(const StepScene& scene) const {
    return (m_required == nullptr || scene.rules.*m_required) &&
           (m_forbidden == nullptr || !(scene.rules.*m_forbidden)) &&
           m_shape.fits(scene, m_isForCallItself ? scene.verdict() : scene.reason()) &&
           m_caller.fits(scene.caller(), scene.caller().reason()) &&
           std::ranges::all_of(std::span(m_conditions).first(m_conditionCount),
                               [&](Condition holds) { return holds(scene); });
}

} // namespace tickscope
