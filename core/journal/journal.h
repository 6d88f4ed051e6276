#pragma once

#include "core/blocks/geometry.h"
#include "core/journal/reason.h"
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
    /// The words for the outcomes. A number has only `yes`.
    std::string_view yes;
    std::string_view no;
};

/// Everything that one recorded tick did: its steps, and the writes that turn its start state into its end state.
struct Journal {
    std::deque<Step> steps;
    WriteLog writes;
    /// Those that its steps name, so that a step needs only an index.
    std::vector<const Reason*> reasons{&noReason};

    StepIndex size() const { return static_cast<StepIndex>(steps.size()); }
    const Step& operator[](StepIndex index) const { return steps[index]; }

    /// The part of its caller that took the step.
    const Reason& reasonOf(const Step& step) const { return *reasons[step.reason]; }
    /// The part of a call that decided what came of it, if its rule named one.
    const Reason& verdictOf(const Step& call) const { return *reasons[call.verdict]; }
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

    /// Whether it is a step of the client's tick.
    bool isOnClient(StepIndex index) const {
        StepIndex root = 0;
        // A tick has few roots, while calls may nest thousands deep.
        while (steps[root].end <= index) {
            root = steps[root].end;
        }
        return steps[root].kind == StepKind::Phase && tickscope::isOnClient(steps[root].detailAs<Phase>());
    }

    /// The step before `index` that has the same parent, or else that parent.
    StepIndex previousSiblingOrParent(StepIndex index) const {
        const StepIndex parent = steps[index].parent;
        StepIndex before = index - 1;
        while (before != parent && steps[before].parent != parent) {
            before = steps[before].parent;
        }
        return before;
    }

    void clear() {
        steps.clear();
        writes.clear();
    }

    std::size_t memoryUsed() const { return steps.size() * sizeof(Step) + writes.memoryUsed(); }
};

} // namespace tickscope
