#include "ui/models/inspector_model.h"

#include "core/blocks/block_text.h"
#include "core/blocks/block_type.h"
#include "core/blocks/items.h"
#include "core/game/waiting_blocks.h"
#include "core/world/te_fields.h"
#include "ui/display_text.h"
#include "ui/models/current_step.h"
#include "ui/models/entity_model.h"
#include "ui/models/scene_at_cursor.h"
#include "ui/models/stored_rows.h"
#include "ui/models/te_kind.h"

namespace tickscope::ui {
namespace {

QString tr(const char* text) {
    return InspectorModel::tr(text);
}

Row field(const QString& name, const QString& value) {
    return {.mark = Row::Mark::Blank, .style = Row::Style::Field, .title = name, .detail = value};
}

QString stackText(const ItemStack& stack) {
    if (!stack.present) {
        return tr("empty");
    }
    return QString("%1 × %2").arg(int{stack.count}).arg(qText(itemLabel(stack.id))) +
           (stack.damage != 0 ? QString(":%1").arg(stack.damage) : QString());
}

void addSlots(std::vector<Row>& rows, TeType type, const std::vector<ItemStack>& items) {
    if (type == TeType::Furnace) {
        rows.push_back(field(tr("Input"), stackText(items.at(FurnaceData::Input))));
        rows.push_back(field(tr("Fuel"), stackText(items.at(FurnaceData::Fuel))));
        rows.push_back(field(tr("Output"), stackText(items.at(FurnaceData::Output))));
        return;
    }
    const auto filled = std::ranges::count(items, true, &ItemStack::present);
    rows.push_back(field(tr("Items"), tr("%1 of %2 slots").arg(filled).arg(items.size())));
    for (std::size_t slot = 0; slot < items.size(); ++slot) {
        if (items[slot].present) {
            rows.push_back(field(tr("Slot %1").arg(slot), stackText(items[slot])));
        }
    }
}

std::vector<Row> teFields(const TileEntity& te) {
    std::vector<Row> rows{field(tr("Position"), qText(toString(te.pos))),
                          field(tr("Flags"), (te.invalid ? tr("invalid") : tr("valid")) +
                                                 (te.hasWorld ? tr(", has a world") : tr(", no world")))};
    for (const TeField& saved : fieldsOf(te.data)) {
        if (const auto* items = std::get_if<std::vector<ItemStack>>(&saved.value)) {
            addSlots(rows, te.type(), *items);
        } else {
            rows.push_back(field(qText(saved.name), qText(toString(saved.value))));
        }
    }
    if (const auto* piston = std::get_if<PistonData>(&te.data)) {
        const auto explain = [&](const QString& name, std::string_view meaning) {
            std::ranges::find(rows, name, &Row::title)->detail += " (" + qText(meaning) + ')';
        };
        explain("blockId", blockLabel(piston->carried.id()));
        if (piston->facing <= Facing::East) {
            explain("facing", nameOf(piston->facing));
        }
    }
    return rows;
}

std::vector<Row> entityFields(const Entity& entity, const BlockSet& blocks) {
    constexpr int places = 4;
    const auto number = [](const char* name, int value) { return field(tr(name), QString::number(value)); };
    std::vector<Row> rows{field(tr("Position"), pointText(entity.pos, places)),
                          field(tr("Motion"), pointText(entity.motion, places))};
    if (const auto* item = std::get_if<ItemData>(&entity.data)) {
        rows.insert(rows.end(), {field(tr("Item"), stackText(item->item)), number("Health", item->health),
                                 number("Age", item->age)});
    } else if (const auto* falling = std::get_if<FallingData>(&entity.data)) {
        rows.insert(rows.end(),
                    {field(tr("Tile"),
                           QString("%1 (%2)").arg(numberOf(falling->tile)).arg(qText(blocks.labelOf(falling->tile)))),
                     number("Age", falling->age)});
    } else if (const auto* tnt = std::get_if<TntData>(&entity.data)) {
        rows.push_back(number("Fuse", tnt->fuse));
    } else if (const auto* cart = std::get_if<CartData>(&entity.data)) {
        if (cart->type == CartType::Furnace) {
            rows.insert(rows.end(), {number("Fuel", cart->fuel), field(tr("Push"), pointText(cart->push, places))});
        } else if (cart->type == CartType::Chest) {
            addSlots(rows, TeType::Chest, cart->items);
        }
        rows.insert(rows.end(),
                    {number("Damage", cart->damage), field(tr("Yaw"), QString::number(entity.yaw, 'f', 1) + u'°')});
    }
    const QString flags =
        (entity.dead ? tr("dead") : tr("alive")) + (entity.onGround ? tr(", on the ground") : tr(", off the ground")) +
        (entity.inWater ? tr(", in water") : QString()) + (entity.inWeb ? tr(", in a web") : QString());
    rows.insert(rows.end(), {field(tr("Flags"), flags), number("Fire", entity.fire),
                             field(tr("Size"), tr("%1 wide, %2 high").arg(entity.size.width).arg(entity.size.height))});
    return rows;
}

QString holdersOf(const World& world, TeRef te) {
    QStringList holders;
    if (world[te].mapped) {
        holders.append(tr("chunk map"));
    }
    for (const auto& [kind, name] : {std::pair{TeListKind::Loaded, "loaded list"},
                                     {TeListKind::Postponed, "postponed list"},
                                     {TeListKind::Unloading, "unload queue"}}) {
        if (const std::uint32_t count = world.list(kind).count(te); count > 0) {
            holders.append(tr(name) + (count > 1 ? QString(" ×%1").arg(count) : QString()));
        }
    }
    return holders.isEmpty() ? tr("nothing") : holders.join(", ");
}

std::vector<Row> cellFields(Cell cell, const BlockSet& blocks) {
    std::vector<Row> rows{field(tr("Id:meta"), qText(toString(cell)))};
    if (const BlockState* state = blocks.stateOf(cell)) {
        rows.push_back(field(tr("Block"), qText(state->type().name())));
        for (const PropertyLayout& layout : state->type().layouts()) {
            const std::string& name = layout.property.name();
            if (state->stores(name)) {
                rows.push_back(field(qText(name), qText(state->get(name))));
            }
        }
    } else {
        const QString name = qText(blocks.nameOf(cell.id()));
        rows.push_back(field(tr("Block"), blocks.find(cell.id()) != nullptr
                                              ? tr("%1, with unusual metadata").arg(name)
                                              : tr("none that %1 has").arg(qText(blocks.name()))));
        if (blocks.find(cell.id()) == nullptr) {
            rows.push_back(field(tr("Taken for"), tr("a guess; X, F corrects it")));
        }
    }
    return rows;
}

} // namespace

InspectorModel::InspectorModel(Controller& controller, QObject* parent) : RowModel(controller, parent) {
    follow(Changed::Cursor | Changed::Selection);
}

const World& InspectorModel::shownWorld() const {
    const BadgeId selected = controller().selection().badge();
    return selected ? debugger().worldOf(selected.te()) : debugger().actingWorld();
}

std::size_t InspectorModel::reload(Changes changes, Summary& summary) {
    const World& world = shownWorld();
    const Selection& selection = controller().selection();
    const TeId te = selection.empty() ? currentTe(debugger()) : selection.te;
    const std::optional<BlockPos> cell = selection.empty() ? currentCell(debugger())
                                         : selection.cells ? std::optional(selection.cells->min)
                                                           : std::nullopt;
    m_rows.clear();
    if (const Entity* entity = findEntity(world, selection.empty() ? debugger().step().entity() : selection.entity)) {
        addEntity(*entity);
        if (!selection.empty()) {
            std::ranges::move(nbtRows(debugger().scenario(), *entity), std::back_inserter(m_rows));
        }
    } else if (const TeRef ref = te == TeId::None ? TeRef::Null : world.tes().find(te); ref != TeRef::Null) {
        addTe(ref);
        if (const bool placed = world[ref].hasWorld || world[ref].pos != BlockPos{}; cell || placed) {
            addCell(cell.value_or(world[ref].pos));
        }
    } else if (cell) {
        addCell(*cell);
        if (const TeRef mapped = world.mappedTe(*cell); mapped != TeRef::Null) {
            addTe(mapped);
        }
    }
    if (const TeRef ref = selection.te == TeId::None ? TeRef::Null : world.tes().find(te);
        &world == &debugger().world() && (selection.cells || world[ref].mapped)) {
        std::ranges::move(nbtRows(debugger().scenario(), world, cell.value_or(world[ref].pos)),
                          std::back_inserter(m_rows));
    }

    summary.caption = selection.empty() ? tr("follows the step") : tr("shows the selection");
    if (selection.entity != EntityId::None) {
        const bool joined = numberOf(selection.entity) <= world.registers().entitiesNumbered;
        summary.emptyText =
            (joined ? tr("%1 has left the world. Y shows what became of it.") : tr("%1 has not joined the world yet."))
                .arg(badgeText(selection.entity));
    } else if (selection.te == TeId::None) {
        summary.emptyText =
            tr("Click a TE, an entity or a block to see its fields. Until then this follows the current step.");
    } else {
        const bool made = numberOf(te) <= world.tes().constructed();
        summary.emptyText =
            (made ? tr("%1 is gone: no list or map holds it.") : tr("%1 is not made yet.")).arg(badgeText(te));
    }
    if (const auto lit = std::ranges::find(m_rows, true, &Row::lit); lit != m_rows.end()) {
        summary.focusRow = static_cast<int>(lit - m_rows.begin());
    } else if (selection.empty() || changes.testFlag(Changed::Selection)) {
        summary.focusRow = 0;
    }
    return m_rows.size();
}

void InspectorModel::addTe(TeRef ref) {
    const World& world = shownWorld();
    const TileEntity& te = world[ref];
    const TeStanding standing = world.standingOf(ref);
    m_rows.push_back({.mark = Row::Mark::Blank,
                      .badge = Badge{te.id, standing, te.hasWorld},
                      .style = Row::Style::Heading,
                      .title = tr("%1 TE").arg(capitalised(qText(kindOf(te)))),
                      .tag = standingLabel(standing),
                      .alarming = standing == TeStanding::Orphaned});

    Row holders = field(tr("Held by"), holdersOf(world, ref));
    forEachCurrentWrite<ListWrite>(debugger(), [&](const ListWrite& write) { holders.lit |= write.te == ref; });
    forEachCurrentWrite<MapWrite>(debugger(), [&](const MapWrite& write) {
        holders.lit |= (write.entry.before.te == ref) != (write.entry.after.te == ref);
    });
    holders.lit = holders.lit && &world == &debugger().actingWorld();
    m_rows.push_back(holders);

    const auto& changed = debugger().changes().tes;
    const auto before = std::ranges::find(changed, ref, [](const auto& change) { return change.first; });
    const bool existed = before != changed.end() && before->second.id == te.id;
    addFields(teFields(te), teFields(existed ? before->second : te));
}

void InspectorModel::addEntity(const Entity& entity) {
    m_rows.push_back({.mark = Row::Mark::Blank,
                      .badge = Badge::of(entity),
                      .style = Row::Style::Heading,
                      .title = capitalised(qText(labelOf(entity))),
                      .detail = qText(nameOf(entity.type())),
                      .tag = entityTag(entity)});
    const auto& changed = debugger().changes().entities;
    const auto before = std::ranges::find(changed, entity.id, [](const auto& change) { return change.second.id; });
    const BlockSet blocks = shownBlocksOf(debugger().scenario());
    addFields(entityFields(entity, blocks), entityFields(before != changed.end() ? before->second : entity, blocks));
}

void InspectorModel::addCell(BlockPos pos) {
    const World& world = shownWorld();
    const Cell cell = world.storedCell(pos);
    const ChunkPos chunk = ChunkPos::containing(pos);
    const BlockSet blocks = shownBlocksOf(debugger().scenario());
    m_rows.push_back(
        {.mark = Row::Mark::Blank,
         .blocks = {cell},
         .style = Row::Style::Heading,
         .title = capitalised(qText(blocks.labelOf(cell.id()))),
         .detail = qText(toString(pos)) + (!debugger().scenario().settings.client ? QString()
                                           : &world == &debugger().world()        ? tr(", on the server")
                                                                                  : tr(", on the client")),
         .tag = (world.isLoaded(chunk) ? tr("chunk %1,%2") : tr("chunk %1,%2, unloaded")).arg(chunk.x).arg(chunk.z),
         .alarming = !world.isLoaded(chunk)});

    const auto& changed = debugger().changes().cells;
    const auto before = std::ranges::find(changed, pos, [](const auto& change) { return change.first; });
    const bool hasChanged = before != changed.end() && &world == &debugger().actingWorld();
    addOtherSide(pos, blocks);
    addFields(cellFields(cell, blocks), cellFields(hasChanged ? before->second : cell, blocks));
    if (&world == &debugger().world() &&
        !blocksWaitingForUpdate(world, debugger().scenario().settings, {pos, pos}).empty()) {
        m_rows.push_back(field(tr("Waiting"), tr("for a block update")));
    }
    if (const TeRef mapped = world.mappedTe(pos); mapped != TeRef::Null) {
        m_rows.push_back(field(tr("Mapped TE"), badgeText(world[mapped].id)));
    }
    std::ranges::move(m_place.at(pos, debugger()), std::back_inserter(m_rows));
}

void InspectorModel::addOtherSide(BlockPos pos, const BlockSet& blocks) {
    if (!debugger().scenario().settings.client) {
        return;
    }
    const bool showsServer = &shownWorld() == &debugger().world();
    const Cell other = debugger().worldOf(showsServer ? Side::Client : Side::Server).storedCell(pos);
    const bool differs = other != shownWorld().storedCell(pos);
    Row row = field(showsServer ? tr("Client has") : tr("Server has"),
                    differs ? qText(blocks.labelOf(other)) : tr("the same"));
    row.tag = differs ? "≠" : "";
    row.alarming = differs;
    m_rows.push_back(std::move(row));
}

/// Lights those that differ from what they were before the current step.
void InspectorModel::addFields(const std::vector<Row>& now, const std::vector<Row>& before) {
    for (Row row : now) {
        const auto old = std::ranges::find(before, row.title, &Row::title);
        row.lit = old == before.end() || old->detail != row.detail;
        // A point leaves no room for a tag, so what it was gets a row of its own.
        const bool isPoint = row.detail.count('.') == 3;
        if (row.lit && old != before.end() && isPoint) {
            m_rows.push_back(std::exchange(row, field(tr("   was"), old->detail)));
            row.lit = true;
        } else if (row.lit && old != before.end()) {
            // Of a list of flags, only those that changed.
            QStringList parts = old->detail.split(", ");
            parts.removeIf([&](const QString& part) { return row.detail.split(", ").contains(part); });
            row.tag = tr("was %1").arg(parts.isEmpty() ? old->detail : parts.join(", "));
        }
        m_rows.push_back(std::move(row));
    }
}

void InspectorModel::activateRow(std::size_t index) {
    if (const std::optional<Badge>& badge = m_rows[index].badge) {
        controller().select(Selection::of(badge->id));
    }
}

} // namespace tickscope::ui
