#include "ui/models/step_model.h"

#include "core/blocks/items.h"
#include "core/debugger/stepping/cursor_views.h"
#include "core/game/client/game_packet.h"
#include "core/game/families/piston.h"
#include "core/scenario/step_text.h"
#include "core/sync/sync_words.h"
#include "ui/display_text.h"
#include "ui/models/current_step.h"

#include <fmt/core.h>

#include <QRegularExpression>

namespace tickscope::ui {
namespace {

/// The name of the block that a step's line gives as a number.
std::string blockNote(const Step& step, const BlockSet& blocks) {
    using enum StepKind;
    switch (step.kind) {
    case ReadPacket:
        return std::string(nameOf(step.detailAs<GamePacketId>()));
    case Undo:
    case NoteUndo:
    case SetBlock:
        return blocks.labelOf(step.cell().id());
    case OnRemoved:
    case OnAdded:
    case BlockUpdate:
    case BlockTick:
    case RandomTick:
    case Touch:
    case BlockEvent:
    case Schedule:
    case SkipBlockTick:
        return blocks.labelOf(step.block());
    case Drop:
        return itemLabel(step.detail);
    case TickTe:
        return std::string(labelOf(step.detailAs<TeType>()));
    case TickEntity:
        return std::string(labelOf(step.detailAs<EntityType>()));
    default:
        return {};
    }
}

/// "extend south", or else its two numbers.
std::string eventWords(BlockId block, BlockEventData event) {
    if (const std::optional<Facing> front = pistonFacing(event.argument);
        isPiston(block) && event.argument < 6 && event.type < 2) {
        return fmt::format("{} {}", event.type == 0 ? "extend" : "retract from", nameOf(front.value_or(Facing::Up)));
    }
    return block == BlockId::NoteBlock                  ? fmt::format("play note {}", event.argument)
           : block == BlockId::Chest && event.type == 1 ? fmt::format("open for {}", event.argument)
                                                        : fmt::format("{} {}", event.type, event.argument);
}

/// Empty for a step of the game.
std::string syncText(const Debugger& debugger, const Step& step) {
    const SyncEvent* event = syncEventOf(debugger.journal(), step);
    const SyncState* state = SyncState::of(debugger.world());
    return event == nullptr ? "" : briefText(state != nullptr ? state->model.get() : nullptr, *event);
}

Row::Style styleOf(const Step& step) {
    if (step.kind == StepKind::Crash || step.kind == StepKind::Kick) {
        return Row::Style::Danger;
    }
    if (step.parent == noStep || step.kind == StepKind::Phase) {
        return Row::Style::Heading;
    }
    return isTraced(step.kind) || isSync(step.kind) ? Row::Style::Plain : Row::Style::Muted;
}

} // namespace

Row stepRow(const Debugger& debugger, StepIndex index) {
    const Step& step = debugger.journal()[index];
    const Moment cursor = debugger.cursor();
    Row row{.mark = index == cursor.step ? Row::Mark::Current : Row::Mark::Blank,
            .style = styleOf(step),
            .title = qText(stepText(debugger.journal(), step, hasEnded(step, cursor.step))).replace("->", "→"),
            .detail = qText(blockNote(step, debugger.scenario().settings.blockSet()))};
    if (const std::string brief = syncText(debugger, step); !brief.empty()) {
        row.title = qText(brief);
    } else if (step.kind == StepKind::BlockEvent) {
        row.title = qText(std::string(nameOf(step.kind)) + ' ' + toString(step.pos()) + ' ' +
                          eventWords(step.block(), step.event()));
    } else if (step.kind == StepKind::Explode) {
        static const QRegularExpression longFraction(R"((\.\d\d)\d+)");
        row.title.replace(longFraction, R"(\1)");
    } else if (step.kind == StepKind::Phase) {
        row.title = phaseLabel(step.detailAs<Phase>());
    } else if (step.kind == StepKind::TickStart || step.kind == StepKind::TickEnd) {
        row.title = (step.kind == StepKind::TickStart ? StepModel::tr("Tick %1 starts") : StepModel::tr("Tick %1 ends"))
                        .arg(countText(cursor.tick));
    }
    return row;
}

StepModel::StepModel(Controller& controller, QObject* parent) : RowModel(controller, parent) {
    follow(Changed::Cursor | Changed::Selection | Changed::Folding);
}

std::size_t StepModel::reload(Changes changes, Summary& summary) {
    const StepIndex cursor = debugger().cursor().step;
    if (changes.testFlag(Changed::Journal)) {
        m_depths.clear();
        m_folded.clear();
    }
    m_scanned = changes.testAnyFlags(Changed::Journal | Changed::Folding) ? 0 : firstStaleStep(cursor);
    m_rows.erase(std::ranges::lower_bound(m_rows, m_scanned), m_rows.end());
    scanTo(cursor);

    summary.caption =
        isFiltered()
            ? tr("%1 found").arg(countText(static_cast<qint64>(m_rows.size()) + (matches(cursor, cursor) ? 1 : 0)))
            : tr("%1 so far").arg(countText(cursor + 1));
    if (changes.testAnyFlags(Changed::Cursor | Changed::Folding)) {
        summary.focusRow = static_cast<int>(m_rows.size());
    }
    return m_rows.size() + 1;
}

/// Also unfolds the calls that the cursor has gone back into.
StepIndex StepModel::firstStaleStep(StepIndex cursor) {
    const Journal& journal = debugger().journal();
    StepIndex stale = std::min(m_scanned, cursor);
    if (isFiltered()) {
        // A lookup's text changes as it ends.
        for (StepIndex call = journal[stale].parent; call != noStep; call = journal[call].parent) {
            stale = isLookup(journal[call].kind) ? call : stale;
        }
    }
    std::erase_if(m_folded, [&](StepIndex call) {
        const bool reopened = journal[call].end > cursor;
        stale = reopened ? std::min(stale, call) : stale;
        return reopened;
    });
    return stale;
}

void StepModel::scanTo(StepIndex cursor) {
    const Journal& journal = debugger().journal();
    for (auto index = static_cast<StepIndex>(m_depths.size()); index <= cursor; ++index) {
        const StepIndex parent = journal[index].parent;
        m_depths.push_back(parent == noStep ? 0 : m_depths[parent] + 1);
    }
    const bool foldsIdle = controller().foldsIdleUpdates();
    while (m_scanned < cursor) {
        const StepIndex index = m_scanned++;
        if (isFiltered() ? matches(index, cursor) : !(foldsIdle && isIdleUpdate(journal, index))) {
            m_rows.push_back(index);
        }
        if (!isFiltered() && m_folded.contains(index)) {
            m_scanned = journal[index].end;
        }
    }
}

bool StepModel::matches(StepIndex index, StepIndex cursor) const {
    const Step& step = debugger().journal()[index];
    return filter().matches(stepText(debugger().journal(), step, hasEnded(step, cursor)) + ' ' +
                            blockNote(step, debugger().scenario().settings.blockSet()) + syncText(debugger(), step) +
                            (step.kind == StepKind::BlockEvent ? ' ' + eventWords(step.block(), step.event()) : ""));
}

Row StepModel::makeRow(std::size_t index) const {
    const StepIndex at = stepAt(index);
    const Step& step = debugger().journal()[at];
    Row row = stepRow(debugger(), at);
    row.depth = isFiltered() ? 0 : m_depths[at];
    if (!isFiltered()) {
        const bool childShows = index < m_rows.size() && stepAt(index + 1) < step.end;
        row.fold = m_folded.contains(at) ? Row::Fold::Closed : childShows ? Row::Fold::Open : Row::Fold::Leaf;
    }
    if (row.fold == Row::Fold::Closed) {
        row.tag = '+' + countText(step.end - at - 1);
    }
    return row;
}

void StepModel::activateRow(std::size_t index) {
    controller().seek(Moment{debugger().cursor().tick, stepAt(index)});
}

void StepModel::toggleFold(int index) {
    const Row::Fold fold = row(index).fold;
    const StepIndex call = stepAt(static_cast<std::size_t>(index));
    if (fold == Row::Fold::Closed) {
        m_folded.erase(call);
    } else if (fold == Row::Fold::Open && debugger().journal()[call].end <= m_scanned) {
        m_folded.insert(call);
    } else {
        return;
    }
    m_scanned = call;
    refresh({});
}

bool StepModel::goToMatch(Direction direction) {
    const Moment cursor = debugger().cursor();
    // Going back from 0 wraps past the journal's size.
    const StepIndex stride = direction == Direction::Forward ? 1 : noStep;
    for (StepIndex index = cursor.step + stride; index < debugger().journal().size(); index += stride) {
        if (matches(index, std::max(index, cursor.step))) {
            controller().seek(Moment{cursor.tick, index});
            return true;
        }
    }
    return false;
}

} // namespace tickscope::ui
