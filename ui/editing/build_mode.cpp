#include "ui/editing/build_mode.h"

#include "core/blocks/block_rotation.h"
#include "core/blocks/block_text.h"
#include "core/game/version_rules.h"
#include "core/scenario/placement.h"
#include "core/scenario/start_state_edits.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/editing/build_dialogs.h"
#include "ui/editing/build_panel.h"
#include "ui/editing/forms.h"
#include "ui/editing/target.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/banner.h"

#include <QActionGroup>
#include <QClipboard>
#include <QDockWidget>
#include <QGuiApplication>
#include <QMenu>
#include <QSpinBox>

namespace tickscope::ui {
namespace {

constexpr int defaultGridLevel = 64;

/// The left column takes the window's whole height, as the palette shares it with the list of entities.
void giveRoomToPalette(QMainWindow& window, bool give) {
    window.setCorner(Qt::BottomLeftCorner, give ? Qt::LeftDockWidgetArea : Qt::BottomDockWidgetArea);
}

} // namespace

BuildMode::BuildMode(MainWindow& window, QDockWidget& steps)
    : QObject(&window), m_window(window), m_controller(window.controller()), m_viewport(window.scene().viewport()),
      m_panel(new BuildPanel(m_controller.scenario().settings.blockSet())),
      m_dock(window.addPanel("build", m_panel, DockPlace::Left, "Ctrl+Shift+E", false)), m_steps(steps),
      m_tools(new QActionGroup(this)), m_guide(new Banner(Banner::Tone::Info)),
      m_gridLevel(numberBox(tr("Grid height"), 0, 127, defaultGridLevel)) {
    m_toggle = window.addCommand({Menu::Edit, tr("&Build the start state"), "Ctrl+E", "build"}, [this] {
        const bool wasOn = m_isOn;
        setOn(!wasOn);
        if (wasOn) {
            m_controller.seek(m_placeLeft);
        }
    });
    m_toggle->setCheckable(true);
    window.addTool(ToolGroup::Tools, m_toggle, tr("Build"));
    m_menu = window.menu(Menu::Edit).addMenu(tr("Build &tools"));
    addTools();
    addSelectionCommands();
    addGuide();

    m_panel->heldChanged = [this] { showGhost(); };
    m_panel->chosen = [this] {
        start();
        setTool(Tool::Place);
        m_viewport.setFocus();
    };
    connect(&m_viewport, &Viewport::cellPicked, this, &BuildMode::click);
    connect(&m_viewport, &Viewport::hoverChanged, this, [this](std::optional<CellPick> pick) {
        m_hovered = pick;
        showGhost();
    });
    m_controller.watch(this, Changed::Scenario, [this] {
        m_panel->setBlocks(m_controller.scenario().settings.blockSet());
        m_gridLevel->setMaximum(rulesOf(m_controller.scenario().settings.version).height - 1);
    });
    m_controller.watch(this, Changed::Document, [this] { setOn(false); });
    m_controller.watch(this, Changed::Cursor, [this] {
        if (m_isOn && m_controller.isSettled() && !m_controller.debugger().atStart()) {
            setOn(false);
        }
    });
    // The remembered layout may bring the panel back, which belongs to the mode.
    QMetaObject::invokeMethod(
        this,
        [this] {
            m_dock->setVisible(m_isOn);
            giveRoomToPalette(m_window, m_isOn);
        },
        Qt::QueuedConnection);
}

void BuildMode::start() {
    if (!m_isOn) {
        setOn(true);
    }
}

void BuildMode::addEntriesTo(QMenu& menu) const {
    if (m_controller.selection().entity != EntityId::None) {
        menu.addActions({m_listCommands.editEntity, m_listCommands.deleteEntity});
        return;
    }
    menu.addActions(m_selectionCommands);
    menu.addSeparator();
    menu.addActions({m_listCommands.addEntity, m_listCommands.addTick});
}

QAction* BuildMode::addCommand(const QString& text, const QString& label, const QString& keys,
                               const std::function<void()>& run) {
    QAction* action = m_window.addCommand({Menu::Edit, text, keys}, [this, run] { attempt(run); });
    action->setIconText(label);
    m_window.menu(Menu::Edit).removeAction(action);
    m_menu->addAction(action);
    m_commands.append(action);
    return action;
}

void BuildMode::addTools() {
    const auto addTool = [this](Tool tool, const QString& text, const QString& label, const QString& key) {
        m_tools->addAction(addCommand(text, label, key, [this, tool] { setTool(tool); }))->setCheckable(true);
    };
    addTool(Tool::Place, tr("Clicks &place"), tr("Place"), "1");
    addTool(Tool::Select, tr("Clicks &select"), tr("Select"), "2");
    addTool(Tool::Remove, tr("Clicks re&move"), tr("Remove"), "3");
    m_panel->addToolRow(m_tools->actions());
    addCommand(tr("Search &blocks"), {}, "/", [this] {
        m_dock->show();
        m_dock->raise();
        m_panel->focusSearch();
    });
    m_menu->addSeparator();
}

void BuildMode::addSelectionCommands() {
    QAction* edit = addCommand(tr("&Edit block and TE…"), tr("Edit…"), "E", [this] {
        m_listCommands.editEntity->isEnabled() ? m_listCommands.editEntity->trigger()
                                               : askToEditCell(m_window, target().min);
    });
    QAction* turn = addCommand(tr("&Rotate"), {}, "R", [this] { rotate(); });
    QAction* pick = addCommand(tr("Pick &up"), {}, "Q", [this] { pickUp(target().min); });
    QAction* fill = addCommand(tr("&Fill a box…"), tr("Fill…"), "Ctrl+L", [this] {
        const BlockPos origin{0, m_gridLevel->value(), 0};
        askToFill(m_window,
                  {selectedBox(m_controller).value_or(BlockBox{origin, origin}), m_panel->held(), m_panel->heldTe()});
    });
    QAction* cut = addCommand(tr("Cu&t"), {}, "Ctrl+X", [this] {
        copy(target());
        remove(target());
    });
    QAction* copied = addCommand(tr("&Copy"), {}, "Ctrl+C", [this] { copy(target()); });
    QAction* pasted = addCommand(tr("P&aste"), {}, "Ctrl+V", [this] { paste(); });
    QAction* clear = addCommand(tr("&Delete"), {}, "Del", [this] {
        m_listCommands.deleteEntity->isEnabled() ? m_listCommands.deleteEntity->trigger() : remove(target());
    });
    m_selectionCommands = {edit, turn, pick, fill, cut, copied, pasted, clear};
    m_panel->addToolRow({edit, turn, fill, copied, pasted});
}

void BuildMode::addGuide() {
    m_guide->setObjectName("buildGuide");
    m_gridLevel->setPrefix(tr("Grid y "));
    m_gridLevel->setToolTip(tr("The height at which a click on no block builds"));
    m_gridLevel->setFocusPolicy(Qt::ClickFocus);
    m_guide->addWidget(m_gridLevel);
    m_window.scene().addBanner(m_guide);
    connect(m_gridLevel, &QSpinBox::valueChanged, this, &BuildMode::showGuide);
}

void BuildMode::setOn(bool on) {
    if (on) {
        m_placeLeft = m_controller.debugger().place();
        m_controller.seek(Moment{});
        // Otherwise the view would close in on the first block, from under the pointer.
        m_viewport.setCameraPose(m_viewport.cameraPose());
        m_dock->show();
        m_dock->raise();
        m_viewport.setFocus();
    } else if (m_isOn) {
        m_dock->hide();
        m_steps.raise();
    }
    giveRoomToPalette(m_window, on);
    if (on) {
        m_window.resizeDocks({m_dock}, {m_window.height()}, Qt::Vertical);
    }
    m_isOn = on;
    m_toggle->setChecked(on);
    for (QAction* command : m_commands) {
        command->setEnabled(on);
    }
    m_window.scene().setClicksSelect(!on);
    setTool(m_tool);
}

void BuildMode::setTool(Tool tool) {
    m_tool = tool;
    m_tools->actions().at(static_cast<int>(tool))->setChecked(true);
    showGhost();
    showGuide();
}

void BuildMode::showGhost() {
    const bool shows = m_isOn && m_tool == Tool::Place;
    m_viewport.setGhost(shows && m_hovered
                            ? std::optional(GhostBlock{m_hovered->adjacent(), cellToPlace(m_hovered->face)})
                            : std::nullopt);
}

void BuildMode::showGuide() {
    const std::array guides{
        tr("Click places, Ctrl+click removes, R rotates, Q picks up, E edits the block and its TE. Drag to look "
           "around. Ctrl+E ends building."),
        tr("Click selects a cell, Shift+click makes it a box. E edits, R rotates, Ctrl+L fills, Del clears, Ctrl+C "
           "copies, Ctrl+V pastes at the pointer."),
        tr("Click removes a block and its TE, Ctrl+Z brings it back. Drag to look around. Ctrl+E ends building.")};
    m_guide->setMessage(m_isOn ? guides.at(static_cast<std::size_t>(m_tool)) : QString());
    m_viewport.setGroundLevel(m_isOn ? std::optional(m_gridLevel->value()) : std::nullopt);
}

void BuildMode::click(const CellPick& pick, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    if (!m_isOn) {
        return;
    }
    attempt([&] {
        const bool extends = modifiers.testFlag(Qt::ShiftModifier);
        if (button == Qt::MiddleButton) {
            pickUp(cellOf(pick));
        } else if (modifiers.testFlag(Qt::ControlModifier) || (m_tool == Tool::Remove && !extends)) {
            remove({cellOf(pick), cellOf(pick)});
        } else if (m_tool == Tool::Select || extends) {
            select(cellOf(pick), extends);
        } else {
            place(pick);
        }
    });
}

void BuildMode::select(BlockPos pos, bool extend) {
    const BlockBox box = (extend ? selectedBox(m_controller) : std::nullopt).value_or(BlockBox{pos, pos});
    m_controller.select(
        {.cells = BlockBox{BlockBox::spanning(box.min, pos).min, BlockBox::spanning(box.max, pos).max}});
    setTool(Tool::Select);
}

Cell BuildMode::cellToPlace(Facing clickedFace) const {
    const CameraPose camera = m_viewport.cameraPose();
    return m_panel->facesAutomatically()
               ? turnedAsByPlayer(m_panel->held(), m_controller.scenario().settings.blockSet(), clickedFace,
                                  {camera.yaw, camera.pitch})
               : m_panel->held();
}

void BuildMode::place(const CellPick& pick) {
    const BlockPos pos = pick.adjacent();
    const Cell cell = cellToPlace(pick.face);
    Scenario scenario = withBoxFilled(m_controller.scenario(), {{pos, pos}, cell, m_panel->heldTe()});
    const std::optional<BlockEntry> half = otherHalfOf(cell, pos, scenario.settings.blockSet());
    if (half && m_controller.world().cell(half->box.min).isAir()) {
        scenario = withBoxFilled(std::move(scenario), *half);
    }
    if (m_panel->facesAutomatically()) {
        scenario = withRailsJoined(std::move(scenario), m_controller.world(), pos, cell);
    }
    m_controller.select({});
    m_controller.edit(tr("place %1").arg(qText(blockLabel(cell.id()))), std::move(scenario));
}

void BuildMode::remove(const BlockBox& box) {
    m_controller.edit(tr("remove"), withBoxCleared(m_controller.scenario(), box));
}

void BuildMode::pickUp(BlockPos pos) {
    if (const std::optional<BlockEntry> entry = entryAt(m_controller.scenario(), pos)) {
        m_panel->hold(entry->cell, entry->te);
        setTool(Tool::Place);
    }
}

void BuildMode::rotate() {
    if (m_tool == Tool::Place && m_controller.selection().empty()) {
        const Cell shown = m_hovered ? cellToPlace(m_hovered->face) : m_panel->held();
        m_panel->hold(withNextFacing(shown, m_controller.scenario().settings.blockSet()), m_panel->heldTe());
    } else {
        rotate(target());
    }
}

void BuildMode::rotate(const BlockBox& box) {
    const Scenario& scenario = m_controller.scenario();
    const BlockSet blocks = scenario.settings.blockSet();
    if (box.min == box.max) {
        if (const std::optional<BlockEntry> entry = entryAt(scenario, box.min)) {
            m_controller.edit(tr("rotate"),
                              withCellReplaced(scenario, box.min, withNextFacing(entry->cell, blocks), entry->te));
        }
        return;
    }
    const TurnedBox turned = withBoxTurned(scenario, box);
    m_controller.edit(tr("rotate"), turned.scenario);
    m_controller.select({.cells = turned.box});
}

void BuildMode::copy(const BlockBox& box) const {
    const BlockClipboard clipboard = copyBox(m_controller.scenario(), box);
    if (clipboard.blocks.empty()) {
        throw InputError(tr("There is no block in the selection").toStdString());
    }
    QGuiApplication::clipboard()->setText(qText(clipboardText(clipboard, m_controller.scenario().settings)));
    m_window.scene().notify(tr("Copied. Point at where it goes, and press Ctrl+V."));
}

void BuildMode::paste() {
    BlockClipboard clipboard;
    try {
        clipboard = parseClipboard(QGuiApplication::clipboard()->text().toStdString());
    } catch (const InputError& error) {
        throw InputError(tr("The clipboard holds no blocks: ").toStdString() + error.what());
    }
    const BlockPos corner = m_hovered ? m_hovered->adjacent() : target().min;
    m_controller.edit(tr("paste"), withPasted(m_controller.scenario(), clipboard, corner));
    m_controller.select({.cells = pastedBox(clipboard, corner)});
}

BlockBox BuildMode::target() const {
    if (const std::optional<BlockBox> box = selectedBox(m_controller)) {
        return *box;
    }
    if (!m_hovered) {
        throw InputError(tr("Select a block first, or point at one").toStdString());
    }
    return {cellOf(*m_hovered), cellOf(*m_hovered)};
}

void BuildMode::attempt(const std::function<void()>& work) const {
    try {
        work();
    } catch (const InputError& error) {
        m_window.scene().notify(capitalised(qText(error.what())));
    }
}

} // namespace tickscope::ui
