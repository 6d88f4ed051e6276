#include "core/blocks/block_text.h"
#include "core/blocks/items.h"
#include "core/game/waiting_blocks.h"
#include "core/game/words/words.h"
#include "core/scenario/scenario_limits.h"
#include "core/scenario/start_state.h"
#include "core/storage/terrain.h"
#include "core/sync/tardis_schema.h"
#include "core/world/te_fields.h"
#include "ui/display_text.h"
#include "ui/report/forms/account.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

namespace tickscope::ui {
namespace {

/// Of blocks, and again of actions. Past that, words are no help.
constexpr std::size_t mostStepsOfAKind = 20;
constexpr qint64 msInTick = 50;

QString itemWords(const ItemStack& stack) {
    return QString("%1 × %2").arg(int{stack.count}).arg(qText(itemLabel(stack.id)));
}

QStringList slotWords(std::span<const ItemStack> stacks, TeType holder) {
    static constexpr std::array furnaceSlots{"as input", "as fuel", "as output"};
    QStringList parts;
    for (std::size_t slot = 0; const ItemStack& stack : stacks) {
        if (stack.present) {
            parts << itemWords(stack) + ' ' +
                         (holder == TeType::Furnace ? QObject::tr(furnaceSlots.at(slot))
                                                    : QObject::tr("in slot %1").arg(slot));
        }
        ++slot;
    }
    return parts;
}

/// What sets a TE apart from a new one.
QString contentWords(const TeData& data) {
    QStringList parts = slotWords(slotsOf(data), typeOf(data));
    const std::vector<TeField> fresh = fieldsOf(defaultTeData(typeOf(data)));
    for (std::size_t index = 0; const TeField& field : fieldsOf(data)) {
        if (field.value != fresh.at(index++).value && !std::holds_alternative<std::vector<ItemStack>>(field.value)) {
            const auto* text = std::get_if<std::string>(&field.value);
            parts << qText(field.name) + ' ' +
                         (text != nullptr ? "“" + qText(*text) + "”" : qText(toString(field.value)));
        }
    }
    return parts.isEmpty() ? QString() : QObject::tr(", with ") + parts.join(", ");
}

QString entryWords(const BlockEntry& entry, const BlockSet& blocks) {
    const QString block = qText(blockText(entry.cell, blocks));
    const QString from = qText(toString(entry.box.min));
    const auto* data = std::get_if<TeData>(&entry.te);
    return (entry.box.min == entry.box.max
                ? QObject::tr("Place %1 at %2").arg(block, from)
                : QObject::tr("Fill %1 to %2 with %3").arg(from, qText(toString(entry.box.max)), block)) +
           (data != nullptr                          ? contentWords(*data)
            : std::holds_alternative<NoTe>(entry.te) ? QObject::tr(", with no TE")
                                                     : QString()) +
           '.';
}

/// "primed TNT at 0.5,64.5,0.5, with a fuse of 20 ticks"
QString entityWords(const SavedEntity& entity) {
    const auto exactly = [](const Vec3& point) { return qText(fmt::format("{},{},{}", point.x, point.y, point.z)); };
    const auto* cart = std::get_if<CartData>(&entity.data);
    const auto* item = std::get_if<ItemData>(&entity.data);
    const QString label = qText(labelOf(entity));
    QStringList parts{QObject::tr("%1 at %2")
                          .arg(item != nullptr   ? QObject::tr("a dropped item (%1)").arg(label)
                               : cart != nullptr ? QObject::tr("a %1").arg(label)
                                                 : label,
                               exactly(entity.pos))};
    if (entity.motion != Vec3{}) {
        parts << QObject::tr("moving by %1 a tick").arg(exactly(entity.motion));
    }
    if (entity.fire > 0) {
        parts << QObject::tr("on fire for %1 ticks").arg(entity.fire);
    }
    if (const auto* tnt = std::get_if<TntData>(&entity.data)) {
        parts << QObject::tr("with a fuse of %1 ticks").arg(tnt->fuse);
    } else if (item != nullptr && (item->age != 0 || item->health != ItemData{}.health)) {
        parts << QObject::tr("%1 ticks old with a health of %2").arg(item->age).arg(item->health);
    } else if (cart != nullptr && cart->type == CartType::Furnace) {
        parts << QObject::tr("with fuel for %1 ticks and a push of %2").arg(cart->fuel).arg(exactly(cart->push));
    }
    const QStringList slotParts = cart != nullptr ? slotWords(cart->items, TeType::Chest) : QStringList();
    return parts.join(", ") + (slotParts.isEmpty() ? QString() : QObject::tr(", with ") + slotParts.join(", "));
}

QString luckWords(double luck) {
    return QObject::tr("%1, on a scale from 0 to 1").arg(qText(fmt::format("{}", luck)));
}

/// What the run takes for granted, where that is not the default.
QStringList settingWords(const GameSettings& settings) {
    QStringList steps;
    if (settings.java == JavaVersion::Java7) {
        steps << QObject::tr("Run it on Java 7.");
    }
    if (settings.luck != defaultLuck) {
        steps << QObject::tr("Have every random number come out as %1.").arg(luckWords(settings.luck));
    }
    if (settings.light) {
        steps << QObject::tr("Have a light level of %1 everywhere.").arg(*settings.light);
    }
    return steps;
}

QString tardisWords(const TardisSetup& tardis) {
    QStringList values;
    for (const auto& [property, value] : tardis.values) {
        values << qText(property + ' ' + syncValueText(value));
    }
    return (tardis.saved ? QObject::tr("Have a saved TARDIS, %1")
                         : QObject::tr("Have a TARDIS, %1, that is not created yet"))
               .arg(qText(tardis.name)) +
           (values.isEmpty() ? QString() : QObject::tr(", with ") + values.join(", ")) + '.';
}

QString playerWords(const PlayerSetup& player) {
    QStringList parts{!player.online ? QObject::tr("offline")
                      : player.pos   ? QObject::tr("online at %1").arg(qText(toString(*player.pos)))
                                     : QObject::tr("online")};
    if (!player.inside.empty()) {
        parts << QObject::tr("inside %1").arg(qText(player.inside));
    }
    if (player.pos && player.view != 0) {
        parts << QObject::tr("with a view distance of %1").arg(player.view);
    }
    for (const BlockPos pos : player.tracks) {
        parts << QObject::tr("tracking the chunk at %1").arg(qText(toString(pos)));
    }
    for (const std::string& tardis : player.carries) {
        parts << QObject::tr("carrying an item that is linked to %1").arg(qText(tardis));
    }
    for (const std::string& tardis : player.knows) {
        parts << QObject::tr("with an up-to-date copy of %1").arg(qText(tardis));
    }
    if (player.latency != 0) {
        parts << QObject::tr("with a latency of %1").arg(qText(howMany(player.latency, "tick")));
    }
    return QObject::tr("Have %1 %2.").arg(qText(player.name), parts.join(", "));
}

QString syncWords(const SyncAction& sync, BlockPos pos) {
    static constexpr std::array<const char*, syncVerbNames.size()> wordings{
        "{player} joins",
        "{player} leaves",
        "{player} moves to {pos}",
        "{player} starts to track the chunk at {pos}",
        "{player} stops tracking the chunk at {pos}",
        "{player} enters {tardis}",
        "{player} steps out of the TARDIS",
        "{player} takes up an item that is linked to {tardis}",
        "{player} puts away the item that is linked to {tardis}",
        "{player} looks {tardis} up",
        "the latency of {player} becomes {value} ticks",
        "set {property} of {tardis} to {value}",
        "land {tardis} at {pos}",
        "create {tardis}",
        "delete {tardis}"};
    return QObject::tr(wordings.at(static_cast<std::size_t>(sync.verb)))
        .replace("{pos}", qText(toString(pos)))
        .replace("{player}", qText(sync.player))
        .replace("{property}", qText(sync.property))
        .replace("{tardis}", qText(sync.tardis))
        .replace("{value}", qText(syncValueText(sync.value)));
}

/// What only a mod or a plug-in can do.
bool takesCode(ActionKind kind) {
    using enum ActionKind;
    return kind == SetBlockRaw || kind == SetMeta || kind == GetTe || kind == RemoveTe || kind == SetTe;
}

QString actionWords(const Action& action, const BlockSet& blocks) {
    const QString pos = qText(toString(action.pos));
    switch (action.kind) {
    case ActionKind::SetBlock:
        return QObject::tr("set %1 to %2").arg(pos, qText(blockText(action.block, blocks)));
    case ActionKind::SetBlockRaw:
        return QObject::tr("set %1 to %2 with no block updates").arg(pos, qText(blockText(action.block, blocks)));
    case ActionKind::BreakBlock:
        return QObject::tr("break the block at %1").arg(pos);
    case ActionKind::SetMeta:
        return QObject::tr("set the metadata at %1 to %2").arg(pos).arg(action.meta);
    case ActionKind::Use:
        return QObject::tr("right-click the block at %1").arg(pos);
    case ActionKind::Place:
        return QObject::tr("stand at %1, look %2, hold %3 and right-click the %4 face of the block at %5")
            .arg(qText(toString(action.hand.feet.cell())), qText(nameOf(opposite(action.hand.towardsPlayer()))),
                 qText(itemLabel(action.hand.item.id)) +
                     (action.hand.item.damage == 0 ? QString() : QString(":%1").arg(action.hand.item.damage)),
                 action.hand.face == Facing::Up     ? QObject::tr("top")
                 : action.hand.face == Facing::Down ? QObject::tr("bottom")
                                                    : qText(nameOf(action.hand.face)),
                 pos);
    case ActionKind::Mine:
        return QObject::tr("mine the block at %1").arg(pos);
    case ActionKind::UpdateNeighbours:
        return QObject::tr("update the neighbours of %1").arg(pos);
    case ActionKind::GetTe:
        return QObject::tr("look up the TE at %1").arg(pos);
    case ActionKind::RemoveTe:
        return QObject::tr("remove the TE at %1").arg(pos);
    case ActionKind::SetTe:
        return action.te ? QObject::tr("set a new %1 TE at %2").arg(qText(labelOf(typeOf(*action.te))), pos) +
                               contentWords(*action.te)
                         : QObject::tr("set the TE at %1 to null").arg(pos);
    case ActionKind::SetSlot:
        return action.item.present ? QObject::tr("put %1 into slot %2 at %3")
                                         .arg(itemWords(action.item), QString::number(action.slot), pos)
                                   : QObject::tr("empty slot %1 at %2").arg(action.slot).arg(pos);
    case ActionKind::UnloadChunk:
        return QObject::tr("unload the chunk that holds %1").arg(pos);
    case ActionKind::LoadChunk:
        return QObject::tr("load the chunk that holds %1").arg(pos);
    case ActionKind::RandomTick:
        return QObject::tr("wait for a random tick at %1").arg(pos);
    case ActionKind::SetLuck:
        return (action.once ? QObject::tr("have the next random number that decides something come out as %1")
                            : QObject::tr("have every random number from now on come out as %1"))
            .arg(luckWords(action.luck));
    case ActionKind::Spawn:
        return QObject::tr("add %1").arg(entityWords(action.entity.value_or(SavedEntity{})));
    case ActionKind::Sync:
        break;
    }
    return syncWords(action.sync.value_or(SyncAction{}), action.pos);
}

QString timedWords(const TimedAction& timed, const BlockSet& blocks) {
    QString when = QObject::tr("In tick %1").arg(countText(timed.tick));
    if (timed.every != 0) {
        when += QObject::tr(" and every %1 after it").arg(countText(timed.every));
    }
    if (const auto* te = std::get_if<AfterTe>(&timed.moment)) {
        when += te->visited == 0 ? QObject::tr(", as the TE phase starts")
                                 : QObject::tr(", in the TE phase after entry %1 of the loaded list").arg(te->visited);
    } else if (const auto* line = std::get_if<AfterLine>(&timed.moment)) {
        when += QObject::tr(", in the sub-phase “%1” after line %2 of its trace")
                    .arg(phaseLabel(line->phase))
                    .arg(line->lines);
        when += line->draw == 0 ? QString() : QObject::tr(" and at draw %1 from there").arg(line->draw);
    }
    return when + ", " + actionWords(timed.action, blocks) +
           (takesCode(timed.action.kind) ? QObject::tr(" (this takes a mod or a plug-in).") : ".");
}

template <typename Element, typename Words>
void addSteps(QStringList& steps, const std::vector<Element>& elements, const Words& wordsOf) {
    for (const Element& element : std::span(elements).first(std::min(elements.size(), mostStepsOfAKind))) {
        steps << wordsOf(element);
    }
    if (elements.size() > mostStepsOfAKind) {
        steps << QObject::tr("And so on: the scenario lists %1 more.").arg(elements.size() - mostStepsOfAKind);
    }
}

} // namespace

QString materialsText(const Recipe& recipe) {
    QStringList parts;
    for (const Recipe::Material& material : recipe.materials) {
        parts << countText(material.count) + " × " + qText(material.name);
    }
    return parts.join(", ");
}

QStringList stepsToReproduce(const Scenario& scenario, int lastTick) {
    const BlockSet blocks = scenario.settings.blockSet();
    QStringList steps{(scenario.settings.order == TickOrder::Server
                           ? QObject::tr("Start a Minecraft %1 server.")
                           : QObject::tr("Start Minecraft %1 in single player."))
                          .arg(qText(nameOf(scenario.settings.version)))};
    if (scenario.terrain) {
        steps << QObject::tr("Load the saved world (chunks that matter: %1).").arg(scenario.terrain->chunks.size());
    }
    steps << settingWords(scenario.settings);
    addSteps(steps, scenario.blocks, [&](const BlockEntry& entry) { return entryWords(entry, blocks); });
    if (!scenario.terrain) {
        addSteps(
            steps,
            blocksWaitingForUpdate(startStateOf(scenario), scenario.settings, BlockBox::around({}, maxCoordinate)),
            [](BlockPos pos) {
                return QObject::
                    tr("The block at %1 must not have reacted to its power yet: change that power without updating it.")
                        .arg(qText(toString(pos)));
            });
    }
    addSteps(steps, scenario.blockTicks, [&](const PendingTick& tick) {
        return QObject::tr("Have a tick of the %1 at %2 due in tick %3.")
            .arg(qText(blocks.labelOf(tick.block)), qText(toString(tick.pos)))
            .arg(tick.delay);
    });
    addSteps(steps, scenario.entities,
             [](const SavedEntity& entity) { return QObject::tr("Add %1.").arg(entityWords(entity)); });
    if (!scenario.sync.empty()) {
        steps << QObject::tr("Sync TARDISes by the protocol “%1”.").arg(qText(scenario.sync.protocol));
    }
    addSteps(steps, scenario.sync.tardises, tardisWords);
    addSteps(steps, scenario.sync.players, playerWords);
    if (const std::optional<ClientSettings>& client = scenario.settings.client) {
        steps << QObject::tr("Have a second player join now and only watch, with a latency of about %1 ms.")
                     .arg(countText(client->latency * msInTick));
    }
    std::vector<TimedAction> actions = scenario.actions;
    std::erase_if(actions, [lastTick](const TimedAction& timed) { return timed.tick > lastTick; });
    std::ranges::stable_sort(actions, {}, &TimedAction::tick);
    addSteps(steps, actions, [&](const TimedAction& timed) { return timedWords(timed, blocks); });
    steps << QObject::tr("Let the game run to the end of tick %1.").arg(countText(lastTick));
    return steps;
}

} // namespace tickscope::ui
