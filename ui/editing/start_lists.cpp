#include "ui/editing/start_lists.h"

#include "core/scenario/scenario_limits.h"
#include "core/scenario/start_state_edits.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/editing/block_editor.h"
#include "ui/editing/build_mode.h"
#include "ui/editing/entity_editor.h"
#include "ui/editing/forms.h"
#include "ui/editing/target.h"
#include "ui/features/features.h"
#include "ui/main_window.h"
#include "ui/panels/list_panel.h"
#include "ui/panels/scene_view.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QMenu>

namespace tickscope::ui {
namespace {

/// Each of these first goes to the start state, by way of build mode.
class StartLists : public QObject {
public:
    StartLists(MainWindow& window, BuildMode& building, const WorldLists& lists)
        : QObject(&window), m_window(window), m_controller(window.controller()), m_building(building),
          m_menu(window.menu(Menu::Edit).addMenu(tr("The start state's e&ntities and ticks"))) {
        QAction* addEntity = addCommand(tr("&Add an entity…"), "Z, A", "add", [this] { askForEntity(std::nullopt); });
        QAction* editEntity =
            addCommand(tr("&Edit the entity…"), "Z, E", "change", [this] { askForEntity(selectedEntity()); });
        QAction* deleteEntity = addCommand(tr("&Delete the entity"), "Z, D", "bin", [this] {
            m_controller.edit(tr("delete the entity"), withEntityRemoved(m_controller.scenario(), selectedEntity()));
            m_controller.select({});
        });
        m_menu->addSeparator();
        QAction* addTick = addCommand(tr("&Schedule a tick…"), "Z, S", "add", [this] { askForTick(std::nullopt); });
        QAction* editTick =
            addCommand(tr("Edit the scheduled &tick…"), "Z, T", "change", [this] { askForTick(selectedTick()); });
        QAction* deleteTick = addCommand(tr("Delete the scheduled tic&k"), "Z, K", "bin", [this] {
            Scenario scenario = m_controller.scenario();
            scenario.blockTicks.erase(scenario.blockTicks.begin() + static_cast<std::ptrdiff_t>(selectedTick()));
            m_controller.edit(tr("delete the scheduled tick"), std::move(scenario));
        });
        addButtons(lists.entities, {addEntity, editEntity, deleteEntity});
        addButtons(lists.scheduledTicks, {addTick, editTick, deleteTick});
        building.setListCommands({addEntity, editEntity, deleteEntity, addTick});
        m_controller.watch(this, Changed::Scenario | Changed::Selection, [=, this] {
            const bool hasEntity = m_controller.selection().entity != EntityId::None;
            const bool hasTick = findSelectedTick().has_value();
            editEntity->setEnabled(hasEntity);
            deleteEntity->setEnabled(hasEntity);
            editTick->setEnabled(hasTick);
            deleteTick->setEnabled(hasTick);
        });
    }

private:
    QAction* addCommand(const QString& text, const QString& keys, const QString& icon,
                        const std::function<void()>& run) {
        QAction* action = m_window.addCommand({Menu::Edit, text, keys, icon}, [this, run] {
            m_building.start();
            try {
                run();
            } catch (const InputError& error) {
                m_window.scene().notify(qText(error.what()));
            }
        });
        action->setToolTip(tr("In the start state: %1").arg(action->toolTip()));
        m_window.menu(Menu::Edit).removeAction(action);
        m_menu->addAction(action);
        return action;
    }

    /// A button shows only while it can be used, since the header is narrow.
    static void addButtons(Panel& panel, const QList<QAction*>& actions) {
        for (QAction* action : QList<QAction*>(actions.rbegin(), actions.rend())) {
            QToolButton* button = iconButton("add", action->iconText().remove("…"));
            button->setDefaultAction(action);
            panel.prependHeaderWidget(button);
            connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
        }
    }

    /// Its index in the scenario, whose entities join last and in order, but for those over a chunk that is away.
    std::size_t selectedEntity() const {
        const World& world = m_controller.world();
        const std::vector<SavedEntity>& own = m_controller.scenario().entities;
        const EntityId selected = m_controller.selection().entity;
        std::uint32_t number = world.registers().entitiesNumbered;
        for (std::size_t index = own.size(); index-- > 0;) {
            if (world.isLoaded(ChunkPos::containing(own[index].pos.cell())) && EntityId{number--} == selected) {
                return index;
            }
        }
        const bool isFromSave = findEntity(world, selected) != nullptr;
        throw InputError((isFromSave ? tr("%1 is one of the save's own entities, which cannot be edited.")
                                     : tr("%1 is not in the start state: it joins the world later."))
                             .arg(badgeText(selected))
                             .toStdString());
    }

    std::optional<std::size_t> findSelectedTick() const {
        const std::vector<PendingTick>& ticks = m_controller.scenario().blockTicks;
        const std::optional<BlockBox>& cells = m_controller.selection().cells;
        const auto found = cells ? std::ranges::find(ticks, cells->min, &PendingTick::pos) : ticks.end();
        return found == ticks.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - ticks.begin()));
    }

    std::size_t selectedTick() const {
        if (const std::optional<std::size_t> index = findSelectedTick()) {
            return *index;
        }
        throw InputError(tr("The start state schedules no tick at the selected cell.").toStdString());
    }

    BlockPos proposedCell() const {
        const std::optional<BlockBox> selected = selectedBox(m_controller);
        return selected ? selected->min : BlockPos{0, 64, 0};
    }

    void askForEntity(std::optional<std::size_t> index) {
        const Scenario& scenario = m_controller.scenario();
        const BlockSet blocks = scenario.settings.blockSet();
        const BlockPos cell = proposedCell();
        auto* dialog = new FormDialog(
            m_window, index ? tr("Entity %1").arg(badgeText(m_controller.selection().entity)) : tr("Add an entity"),
            index ? tr("Apply") : tr("Add"));
        auto* editor = new EntityEditor(index ? scenario.entities.at(*index)
                                              : proposedEntity(cell, m_controller.world().cell(cell), blocks),
                                        blocks);
        dialog->addRow(editor);
        dialog->ask([this, editor, index] {
            // The file may have been reloaded behind the form.
            if (index && *index < m_controller.scenario().entities.size()) {
                m_controller.edit(tr("edit the entity"),
                                  withEntityReplaced(m_controller.scenario(), *index, editor->entity()));
            } else if (m_controller.edit(tr("add an entity"),
                                         withEntityAdded(m_controller.scenario(), editor->entity()))) {
                m_controller.then(this, [this] {
                    m_controller.select(Selection::of(EntityId{m_controller.world().registers().entitiesNumbered}));
                });
            }
        });
    }

    void askForTick(std::optional<std::size_t> index) {
        const BlockSet blocks = m_controller.scenario().settings.blockSet();
        const BlockPos cell = proposedCell();
        const PendingTick given = index ? m_controller.scenario().blockTicks.at(*index)
                                        : PendingTick{cell, m_controller.world().cell(cell).id(), 1};
        auto* dialog = new FormDialog(m_window, tr("Scheduled tick"), index ? tr("Apply") : tr("Add"));
        auto* at = new PositionEditor(tr("At"), given.pos, *blocks.version());
        QComboBox* block = blockChoice(tr("For block"), given.block, blocks);
        block->setToolTip(tr("The tick is skipped if another block is there when it is due"));
        QSpinBox* due =
            numberBox(tr("Due in tick"), std::min(0, given.delay), std::max(maxTicks, given.delay), given.delay);
        dialog->addRow(tr("At"), at);
        dialog->addRow(block->accessibleName(), block);
        dialog->addRow(due->accessibleName(), due);
        dialog->ask([=, this] { storeTick({at->position(), chosenBlock(*block), due->value()}, index); });
    }

    void storeTick(const PendingTick& tick, std::optional<std::size_t> index) {
        Scenario scenario = m_controller.scenario();
        std::vector<PendingTick>& ticks = scenario.blockTicks;
        if (tick.block == BlockId::Air) {
            throw InputError(tr("Choose the block that the tick is for").toStdString());
        }
        (index && *index < ticks.size() ? ticks[*index] : ticks.emplace_back()) = tick;
        if (std::ranges::count_if(ticks, [&](const PendingTick& other) {
                return other.pos == tick.pos && other.block == tick.block;
            }) > 1) {
            throw InputError(tr("That block has a tick there already, and the game keeps only one").toStdString());
        }
        m_controller.edit(tr("schedule a tick"), std::move(scenario));
        m_controller.select(Selection::of(tick.pos));
    }

    MainWindow& m_window;
    Controller& m_controller;
    BuildMode& m_building;
    QMenu* m_menu;
};

} // namespace

void addStartStateLists(MainWindow& window, BuildMode& building, const WorldLists& lists) {
    new StartLists(window, building, lists);
}

} // namespace tickscope::ui
