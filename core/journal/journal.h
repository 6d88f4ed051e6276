#pragma once

#include "core/journal/step.h"
#include "core/journal/write_log.h"

#include <deque>

namespace tickscope {

/// Everything that one recorded tick did: its steps, and the writes that turn its start state into its end state.
struct Journal {
    std::deque<Step> steps;
    WriteLog writes;

    StepIndex size() const { return static_cast<StepIndex>(steps.size()); }
    const Step& operator[](StepIndex index) const { return steps[index]; }

    /// The offset after the last write that the step owns.
    std::uint32_t writesEnd(StepIndex index) const {
        return index + 1 < size() ? steps[index + 1].firstWrite : writes.size();
    }

    /// The step itself if it has no parent, else its outermost ancestor: the phase that it runs in.
    StepIndex rootOf(StepIndex index) const {
        while (steps[index].parent != noStep) {
            index = steps[index].parent;
        }
        return index;
    }

    void clear() {
        steps.clear();
        writes.clear();
    }

    std::size_t memoryUsed() const { return steps.size() * sizeof(Step) + writes.memoryUsed(); }
};

} // namespace tickscope
