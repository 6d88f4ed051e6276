#include "ui/editing/action_dialog.h"

#include "core/scenario/scenario_keys.h"
#include "core/scenario/scenario_limits.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/editing/block_editor.h"
#include "ui/editing/entity_editor.h"
#include "ui/editing/forms.h"
#include "ui/editing/te_editor.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace tickscope::ui {
namespace {

constexpr int largestCount = std::numeric_limits<int>::max();

/// Labelled fields that show and hide together.
QWidget* addGroup(FormDialog& dialog, std::initializer_list<QWidget*> fields) {
    auto* group = new QWidget;
    QFormLayout* form = nestedForm(group);
    for (QWidget* field : fields) {
        addFormRow(*form, field->accessibleName(), field);
    }
    dialog.addRow(group);
    return group;
}

/// The fields of a player's right-click.
struct HandFields {
    HandFields(const Hand& hand, GameVersion version)
        : item(new ItemEditor(QObject::tr("Held item"), {hand.item.id, hand.item.damage, 1, hand.item.id != 0},
                              version)),
          face(choiceBox(QObject::tr("Clicked face"))),
          feet(new PointEditor(QObject::tr("Feet at"), hand.feet, maxCoordinate)),
          yaw(new RealBox(QObject::tr("Yaw"), -largestHandAngle, largestHandAngle, hand.yaw)),
          pitch(new RealBox(QObject::tr("Pitch"), -largestHandAngle, largestHandAngle, hand.pitch)) {
        item->setAccessibleName(QObject::tr("Holding"));
        item->hideCount();
        feet->setAccessibleName(QObject::tr("Feet at"));
        std::ranges::for_each(facingNames, [this](std::string_view name) { face->addItem(qText(name)); });
        face->setCurrentIndex(static_cast<int>(hand.face));
        yaw->setToolTip(QObject::tr("0 looks south, 90 west, 180 north and -90 east"));
        pitch->setToolTip(QObject::tr("90 looks straight down. Only buckets and lily pads go by it"));
    }

    /// Throws InputError.
    Hand read() const {
        const ItemStack held = item->stack();
        if (!held.present) {
            throw InputError(QObject::tr("Name the item that the player holds").toStdString());
        }
        return {{held.id, held.damage},
                static_cast<Facing>(face->currentIndex()),
                feet->point(),
                static_cast<float>(yaw->value()),
                static_cast<float>(pitch->value())};
    }

    ItemEditor* item;
    QComboBox* face;
    PointEditor* feet;
    RealBox* yaw;
    RealBox* pitch;
};

/// Returns what reads the rows back, and throws InputError.
std::function<Action()> addActionRows(FormDialog& dialog, const Action& action, const BlockSet& blocks) {
    if (action.kind == ActionKind::Sync) {
        // It is no call into the game, and can only be retimed here.
        dialog.addRow(QObject::tr("Do"), plainLabel(qText(nameOf(action.kind))));
        return [action] { return action; };
    }
    QComboBox* kind = choiceBox(QObject::tr("Do"));
    for (std::size_t index = 0; index < actionKindNames.size(); ++index) {
        kind->addItem(actionLabel(static_cast<ActionKind>(index)));
    }
    kind->setCurrentIndex(static_cast<int>(action.kind));
    auto* at = new PositionEditor(QObject::tr("At"), action.pos, *blocks.version());
    auto* block = new BlockEditor(action.block, blocks, BlockEditor::Kind::Choosable);
    auto* te = new TeEditor(action.te, *blocks.version());
    QSpinBox* meta = numberBox(QObject::tr("New metadata"), 0, 15, action.meta);
    QSpinBox* slot = numberBox(QObject::tr("Slot"), 0, std::numeric_limits<std::int8_t>::max(), action.slot);
    auto* item = new ItemEditor(QObject::tr("Item"), action.item, *blocks.version());
    item->setAccessibleName(QObject::tr("Stack"));
    dialog.addRow(QObject::tr("Do"), kind);
    at->setAccessibleName(QObject::tr("At"));
    QWidget* place = addGroup(dialog, {at});
    RealBox* luck = luckBox(action.luck);
    auto* once = new QCheckBox(QObject::tr("only for the next draw that decides something"));
    once->setAccessibleName(QObject::tr("Once"));
    once->setChecked(action.once);
    auto* entity = new EntityEditor(action.entity.value_or(proposedEntity(action.pos, {}, blocks)), blocks);
    dialog.addRow(entity);
    dialog.addRow(block);
    dialog.addRow(te);
    const HandFields hand(action.hand, *blocks.version());
    const std::map<std::string_view, QWidget*> arguments{
        {"face", addGroup(dialog, {hand.item, hand.face, hand.feet, hand.yaw, hand.pitch})},
        {"block", block},
        {"te", te},
        {"meta", addGroup(dialog, {meta})},
        {"item", addGroup(dialog, {slot, item})},
        {"luck", addGroup(dialog, {luck, once})},
        {"entity", entity}};
    const auto chosen = [kind] { return static_cast<ActionKind>(kind->currentIndex()); };
    const auto showArgument = [=] {
        place->setVisible(hasPosition(chosen()));
        for (const auto& [key, widget] : arguments) {
            widget->setVisible(key == keys::argumentOf(chosen()));
        }
    };
    QObject::connect(kind, &QComboBox::currentIndexChanged, &dialog, showArgument);
    showArgument();

    return [=] {
        Action result{chosen(), hasPosition(chosen()) ? at->position() : BlockPos{}};
        if (const std::string_view argument = keys::argumentOf(result.kind); argument == "block") {
            result.block = block->cell();
        } else if (argument == "te") {
            result.te = te->te();
        } else if (argument == "meta") {
            result.meta = meta->value();
        } else if (argument == "luck") {
            result.luck = luck->value();
            result.once = once->isChecked();
        } else if (argument == "entity") {
            result.entity = entity->entity();
        } else if (argument == "face") {
            result.hand = hand.read();
        } else if (argument == "item") {
            result.slot = slot->value();
            result.item = item->stack();
            if (!result.item.present) {
                throw InputError(QObject::tr("Name the item to put in the slot").toStdString());
            }
        }
        checkAction(result, blocks);
        return result;
    };
}

/// Returns what reads the rows back, without the action itself.
std::function<TimedAction()> addTimingRows(FormDialog& dialog, const TimedAction& timed) {
    const auto* givenTe = std::get_if<AfterTe>(&timed.moment);
    const auto* givenLine = std::get_if<AfterLine>(&timed.moment);
    const AfterLine anchor = givenLine != nullptr ? *givenLine : AfterLine{};
    QSpinBox* tick = numberBox(QObject::tr("Tick"), 0, maxTicks, timed.tick);
    QComboBox* when = choiceBox(QObject::tr("When"),
                                {QObject::tr("In the player phase"), QObject::tr("In the TE phase, between two TEs"),
                                 QObject::tr("Inside the calls of a phase")});
    when->setCurrentIndex(static_cast<int>(timed.moment.index()));
    QSpinBox* visited = numberBox(QObject::tr("After TEs"), 0, largestCount,
                                  givenTe != nullptr ? static_cast<int>(givenTe->visited) : 0);
    visited->setToolTip(QObject::tr("How many entries of the loaded list the loop has visited by then"));
    QComboBox* phase = choiceBox(QObject::tr("Phase"));
    for (std::size_t index = 0; index < gamePhaseCount; ++index) {
        phase->addItem(phaseLabel(static_cast<Phase>(index)));
    }
    phase->setCurrentIndex(static_cast<int>(anchor.phase));
    QSpinBox* lines = numberBox(QObject::tr("After lines"), 0, largestCount, static_cast<int>(anchor.lines));
    lines->setToolTip(QObject::tr("How many trace lines the phase has by then"));
    QSpinBox* every = numberBox(QObject::tr("Repeat"), 0, maxTicks, timed.every);
    every->setSpecialValueText(QObject::tr("never"));
    every->setPrefix(QObject::tr("every "));
    every->setSuffix(QObject::tr(" ticks"));

    addGroup(dialog, {tick, when});
    const auto showMoment = [when, betweenTes = addGroup(dialog, {visited}),
                             inCalls = addGroup(dialog, {phase, lines})] {
        betweenTes->setVisible(when->currentIndex() == 1);
        inCalls->setVisible(when->currentIndex() == 2);
    };
    addGroup(dialog, {every});
    QObject::connect(when, &QComboBox::currentIndexChanged, &dialog, showMoment);
    showMoment();

    return [=] {
        TimedAction result{.tick = tick->value(), .every = every->value()};
        if (when->currentIndex() == 1) {
            result.moment = AfterTe{static_cast<std::uint32_t>(visited->value())};
        } else if (when->currentIndex() == 2) {
            const AfterLine line{static_cast<Phase>(phase->currentIndex()), static_cast<std::uint32_t>(lines->value())};
            const bool stays = result.tick == timed.tick && line.phase == anchor.phase && line.lines == anchor.lines;
            result.moment = stays ? anchor : line;
        }
        return result;
    };
}

} // namespace

QString actionLabel(ActionKind kind) {
    constexpr std::array<const char*, actionKindNames.size()> labels{"Set a block, with updates",
                                                                     "Set a block, without updates",
                                                                     "Break the block",
                                                                     "Set the metadata",
                                                                     "Use the block",
                                                                     "Update the neighbours",
                                                                     "Look up the TE",
                                                                     "Remove the TE",
                                                                     "Set a TE",
                                                                     "Put an item in a slot",
                                                                     "Unload the chunk",
                                                                     "Load the chunk",
                                                                     "Give the block a random tick",
                                                                     "Set the luck",
                                                                     "Add an entity",
                                                                     "Place an item, as a player",
                                                                     "Mine the block, as a player"};
    return QObject::tr(labels.at(static_cast<std::size_t>(kind)));
}

void askForAction(QWidget& window, const Action& proposal, const BlockSet& blocks,
                  std::function<void(const Action&)> apply) {
    auto* dialog = new FormDialog(window, QObject::tr("Act at this step"), QObject::tr("Do it"));
    const auto read = addActionRows(*dialog, proposal, blocks);
    dialog->addRow(mutedLabel(QObject::tr("This tries another future. The Actions panel keeps the present one.")));
    dialog->ask([read, apply = std::move(apply)] { apply(read()); });
}

void askForTimedAction(QWidget& window, const QString& title, const TimedAction& proposal, const BlockSet& blocks,
                       std::function<void(const TimedAction&)> apply) {
    auto* dialog = new FormDialog(window, title, QObject::tr("Apply"));
    const auto readAction = addActionRows(*dialog, proposal.action, blocks);
    dialog->ask(
        [readAction, readTiming = addTimingRows(*dialog, proposal), vary = proposal.vary, apply = std::move(apply)] {
            TimedAction timed = readTiming();
            timed.vary = vary;
            timed.action = readAction();
            const auto* line = std::get_if<AfterLine>(&timed.moment);
            const bool byPlayer = std::holds_alternative<InPlayerPhase>(timed.moment) ||
                                  (line != nullptr && line->phase == Phase::Player);
            if (timed.tick == 0 && timed.every == 0 && !byPlayer) {
                throw InputError(QObject::tr("Tick 0 has only a player phase, so this would never run").toStdString());
            }
            apply(timed);
        });
}

} // namespace tickscope::ui
