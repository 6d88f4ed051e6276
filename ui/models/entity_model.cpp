#include "ui/models/entity_model.h"

#include "ui/display_text.h"
#include "ui/models/current_step.h"

#include <tsl/robin_set.h>

namespace tickscope::ui {

QString entityTag(const Entity& entity) {
    if (!entity.listed) {
        return EntityModel::tr("removed");
    }
    if (entity.dead || entity.leaving != 0) {
        return entity.dead ? EntityModel::tr("dead") : EntityModel::tr("unloaded");
    }
    if (const auto* tnt = std::get_if<TntData>(&entity.data)) {
        return EntityModel::tr("fuse %1").arg(std::max(tnt->fuse, 0));
    }
    return entity.fire > 0 ? EntityModel::tr("burning") : QString();
}

EntityModel::EntityModel(Controller& controller, QObject* parent) : RowModel(controller, parent) {
    follow(Changed::Cursor | Changed::Selection);
}

std::size_t EntityModel::reload(Changes changes, Summary& summary) {
    const World& world = debugger().world();
    tsl::robin_set<EntityRef> changed;
    forEachCurrentWrite<EntityBirthWrite>(debugger(),
                                          [&](const EntityBirthWrite& write) { changed.insert(write.entity); });
    for (const auto& [ref, before] : debugger().changes().entities) {
        changed.insert(ref);
        if (before.listed && !world[ref].listed) {
            summary.removal = tr("%1 left the list").arg(badgeText(before.id));
        }
    }

    const std::optional<LoopProgress> loop = entityLoopProgress(debugger());
    const std::vector<EntityRef> all = world.entities().toVector();
    std::size_t outside = 0;
    m_entries.clear();
    for (std::size_t row = 0; row < all.size(); ++row) {
        const Entity& entity = world[all[row]];
        const Entry entry{all[row], Row::markOf(loop, row), changed.contains(all[row])};
        if (!isListed(entity.pos.cell()) && entry.mark != Row::Mark::Current) {
            ++outside;
        } else if (!isFiltered() ||
                   filter().matches('@' + std::to_string(numberOf(entity.id)) + ' ' + labelOf(entity) + ' ' +
                                    std::string(labelOf(entity.type())) + ' ' + toString(entity.pos.cell()) + ' ' +
                                    entityTag(entity).toStdString())) {
            m_entries.push_back(entry);
        }
    }

    const auto focus = std::ranges::find_if(m_entries, [&](const Entry& entry) {
        return changes.testFlag(Changed::Cursor) ? entry.lit || entry.mark == Row::Mark::Current
                                                 : world[entry.entity].id == controller().selection().entity;
    });
    if (focus != m_entries.end()) {
        summary.focusRow = static_cast<int>(focus - m_entries.begin());
    }
    summary.caption = countCaption(m_entries.size(), all.size() - outside, outside);
    summary.emptyText = tr("No entity is here. Items, falling blocks, primed TNT and carts tick in this order.");
    return m_entries.size();
}

Row EntityModel::makeRow(std::size_t index) const {
    const Entry& entry = m_entries[index];
    const Entity& entity = debugger().world()[entry.entity];
    return {.mark = entry.mark,
            .badge = Badge::of(entity),
            .title = qText(labelOf(entity)),
            .detail = pointText(entity.pos, 1),
            .tag = entityTag(entity),
            .lit = entry.lit,
            .selected = entity.id == controller().selection().entity};
}

void EntityModel::activateRow(std::size_t index) {
    controller().select(Selection::of(debugger().world()[m_entries[index].entity].id));
}

} // namespace tickscope::ui
