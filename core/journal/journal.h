#pragma once

#include "core/blocks/geometry.h"
#include "core/journal/step.h"
#include "core/journal/write_log.h"

#include <deque>

namespace tickscope {

/// An explosion.
struct Blast {
    Vec3 centre;
    float power = 0;
    /// The cells that its rays reach, air too, in the order in which it clears them.
    std::vector<BlockPos> cells;
};

/// A random number that decides something: one of `outOf` numbers, counting from `first`.
struct Draw {
    int outOf = 1;
    /// For a question of yes or no: so many of the lowest numbers mean yes. With 0, the number itself is the outcome.
    int hits = 0;
    int first = 0;
};

/// Everything that one recorded tick did: its steps, and the writes that turn its start state into its end state.
struct Journal {
    std::deque<Step> steps;
    WriteLog writes;

    StepIndex size() const { return static_cast<StepIndex>(steps.size()); }
    const Step& operator[](StepIndex index) const { return steps[index]; }

    const Blast& blastOf(const Step& explode) const { return writes[WriteLog::Attached<Blast>{explode.subject}]; }
    const Draw& drawOf(const Step& draw) const { return writes[WriteLog::Attached<Draw>{draw.subject}]; }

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
