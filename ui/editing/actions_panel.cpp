#include "ui/editing/actions_panel.h"

#include "core/blocks/block_text.h"
#include "core/blocks/items.h"
#include "core/debugger/stepping/branches.h"
#include "core/scenario/action_text.h"
#include "core/scenario/scenario_keys.h"
#include "ui/display_text.h"
#include "ui/editing/acting.h"
#include "ui/editing/action_dialog.h"
#include "ui/editing/forms.h"
#include "ui/editing/target.h"
#include "ui/main_window.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/row_list.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

namespace tickscope::ui {
namespace {

QString argumentText(const Action& action, const BlockSet& blocks) {
    const std::string_view argument = keys::argumentOf(action.kind);
    if (argument == "block") {
        return qText(blockText(action.block, blocks));
    }
    if (argument == "te") {
        return action.te ? qText(labelOf(typeOf(*action.te))) : "null";
    }
    if (argument == "item") {
        return QObject::tr("%1 × %2 in slot %3")
            .arg(int{action.item.count})
            .arg(qText(itemLabel(action.item.id)))
            .arg(action.slot);
    }
    if (action.entity) {
        return qText(labelOf(*action.entity));
    }
    return argument == "meta" ? QObject::tr("to %1").arg(action.meta) : QString();
}

QString timingText(const TimedAction& timed) {
    QString moment = QObject::tr("player phase");
    if (const auto* te = std::get_if<AfterTe>(&timed.moment)) {
        moment = te->visited == 0 ? QObject::tr("start of the TE phase")
                                  : QObject::tr("TE phase, after entry %1").arg(te->visited);
    } else if (const auto* line = std::get_if<AfterLine>(&timed.moment)) {
        moment = QObject::tr("%1, after line %2").arg(phaseLabel(line->phase)).arg(line->lines) +
                 (line->draw == 0 ? QString() : QObject::tr(", at draw %1").arg(line->draw));
    }
    return QObject::tr("Tick %1, %2").arg(countText(timed.tick), moment) +
           (timed.every == 0 ? QString() : QObject::tr(", again every %1").arg(countText(timed.every)));
}

class ActionModel : public RowModel {
public:
    explicit ActionModel(Controller& controller) : RowModel(controller) { follow(Changed::Cursor); }

    /// The row that Edit and Delete are about.
    std::optional<std::size_t> chosen() const { return m_chosen; }
    void choose(std::size_t index) {
        m_chosen = index;
        refresh(Changed::Selection);
    }

protected:
    std::size_t reload(Changes changes, Summary& summary) override {
        const Scenario& scenario = controller().scenario();
        const bool isOtherList =
            std::exchange(m_branch, scenario.branch) != scenario.branch || changes.testFlag(Changed::Document);
        if (isOtherList || m_chosen >= scenario.actions.size()) {
            m_chosen.reset();
        }
        summary.caption = countText(std::ssize(scenario.actions));
        summary.emptyText = tr("No actions yet. Right-click a block to act on it at this step, or add one with +.");
        if (m_chosen) {
            summary.focusRow = static_cast<int>(*m_chosen);
        }
        return scenario.actions.size();
    }

    Row makeRow(std::size_t index) const override {
        const Scenario& scenario = controller().scenario();
        // An edit comes ahead of the refresh that follows it.
        if (index >= scenario.actions.size()) {
            return {};
        }
        const TimedAction& timed = scenario.actions[index];
        const QString argument = argumentText(timed.action, scenario.settings.blockSet());
        return {.title = qText(actionText(timed.action)),
                .detail = argument,
                .tag = timed.tick > scenario.ticks ? tr("after the last tick") : QString(),
                .alarming = true,
                .secondLine = timingText(timed),
                .selected = m_chosen == index};
    }

    void activateRow(std::size_t index) override {
        choose(index);
        const Action& action = controller().scenario().actions.at(index).action;
        controller().select(action.entity              ? Selection::of(action.entity->pos.cell())
                            : hasPosition(action.kind) ? Selection::of(action.pos)
                                                       : Selection());
    }

private:
    std::optional<std::size_t> m_chosen;
    std::string m_branch;
};

class ActionsPanel : public Panel {
public:
    explicit ActionsPanel(MainWindow& window)
        : Panel(tr("Actions")), m_window(window), m_controller(window.controller()),
          m_model(new ActionModel(m_controller)), m_branches(choiceBox(tr("Branch"))),
          m_menu(window.menu(Menu::Edit).addMenu(tr("Actions and bran&ches"))) {
        auto* list = new RowList(*m_model, RowList::tallRowHeight);
        m_model->setParent(list);
        list->setAccessibleName(title());
        addHeaderWidget(addCommand(tr("&Add an action…"), "X, A", "add", [this] { addTimed(); }));
        QToolButton* edit = addCommand(tr("&Edit the action…"), "X, E", "change", [this] { editTimed(); });
        QToolButton* remove = addCommand(tr("&Delete the action"), "X, D", "bin", [this] { deleteTimed(); });
        addHeaderWidget(edit);
        addHeaderWidget(remove);
        m_menu->addSeparator();
        addContent(createBranchRow(), 0);
        addContent(list);
        setFocusProxy(list);

        const auto showSummary = [this, edit, remove] {
            setCaption(m_model->summary().caption);
            edit->defaultAction()->setEnabled(m_model->chosen().has_value());
            remove->defaultAction()->setEnabled(m_model->chosen().has_value());
        };
        connect(m_model, &RowModel::refreshed, this, showSummary);
        showSummary();
    }

private:
    QToolButton* addCommand(const QString& text, const QString& keys, const QString& icon,
                            const std::function<void()>& run) {
        QAction* action = m_window.addCommand({Menu::Edit, text, keys, icon}, run);
        m_window.menu(Menu::Edit).removeAction(action);
        m_menu->addAction(action);
        QToolButton* button = iconButton(icon, action->iconText().remove("…"));
        button->setDefaultAction(action);
        return button;
    }

    QWidget* createBranchRow() {
        QToolButton* next = addCommand(tr("&Next branch"), "X, Right", "right", [this] {
            selectBranch((m_branches->currentIndex() + 1) % m_branches->count());
        });
        QToolButton* rename = addCommand(tr("&Rename the branch…"), "X, F2", "change", [this] { renameBranch(); });
        QToolButton* remove = addCommand(tr("Delete the &branch"), "X, Del", "bin", [this] {
            m_controller.edit(tr("delete the branch"), withBranchDeleted(m_controller.scenario()));
        });
        auto* pane = new QWidget;
        auto* row = new QHBoxLayout(pane);
        row->setContentsMargins(10, 4, 4, 4);
        row->setSpacing(2);
        row->addWidget(mutedLabel(tr("Branch")));
        row->addSpacing(6);
        row->addWidget(m_branches, 1);
        for (QToolButton* button : {next, rename, remove}) {
            row->addWidget(button);
        }
        m_branches->setFocusPolicy(Qt::TabFocus);
        connect(m_branches, &QComboBox::activated, this, &ActionsPanel::selectBranch);
        m_controller.watch(this, Changed::Scenario, [this, next, remove] {
            listBranches();
            next->defaultAction()->setEnabled(m_branches->count() > 1);
            remove->defaultAction()->setEnabled(m_branches->count() > 1);
        });
        return pane;
    }

    void listBranches() {
        m_branches->clear();
        for (const std::string& name : branchNames(m_controller.scenario())) {
            m_branches->addItem(qText(name));
        }
        m_branches->setCurrentText(qText(m_controller.scenario().branch));
    }

    void selectBranch(int index) {
        const std::string name = branchNames(m_controller.scenario()).at(static_cast<std::size_t>(index));
        m_controller.edit(tr("switch branch"), withBranchSelected(m_controller.scenario(), name));
        listBranches();
    }

    void renameBranch() {
        auto* dialog = new FormDialog(m_window, tr("Rename the branch"), tr("Rename"));
        auto* name = new QLineEdit(qText(m_controller.scenario().branch));
        name->setAccessibleName(tr("Name"));
        dialog->addRow(tr("Name"), name);
        dialog->ask([this, name] {
            m_controller.edit(tr("rename the branch"),
                              withBranchRenamed(m_controller.scenario(), name->text().trimmed().toStdString()));
        });
    }

    void addTimed() {
        const std::optional<BlockBox> selected = selectedBox(m_controller);
        const TimedAction proposal{
            proposedAction(m_controller, ActionKind::Use, selected ? selected->min : BlockPos{0, 64, 0}),
            std::max(1, m_controller.debugger().cursor().tick)};
        askForTimedAction(m_window, tr("Add an action"), proposal, m_controller.scenario().settings.blockSet(),
                          [this](const TimedAction& timed) { store(tr("add an action"), timed, std::nullopt); });
    }

    void editTimed() {
        if (const std::optional<std::size_t> index = m_model->chosen()) {
            askForTimedAction(m_window, tr("Edit the action"), m_controller.scenario().actions.at(*index),
                              m_controller.scenario().settings.blockSet(),
                              [this, index](const TimedAction& timed) { store(tr("edit the action"), timed, index); });
        }
    }

    void deleteTimed() {
        if (const std::optional<std::size_t> index = m_model->chosen()) {
            Scenario scenario = m_controller.scenario();
            scenario.actions.erase(scenario.actions.begin() + static_cast<std::ptrdiff_t>(*index));
            m_controller.edit(tr("delete the action"), std::move(scenario));
        }
    }

    /// Within a tick the order of the list is the order of running, so an action that keeps its tick keeps its row.
    void store(const QString& text, const TimedAction& timed, std::optional<std::size_t> replaced) {
        Scenario scenario = m_controller.scenario();
        std::size_t index = replaced.value_or(0);
        if (replaced && scenario.actions.at(index).tick == timed.tick) {
            scenario.actions[index] = timed;
        } else {
            if (replaced) {
                scenario.actions.erase(scenario.actions.begin() + static_cast<std::ptrdiff_t>(index));
            }
            index = tickscope::insertAction(scenario.actions, timed);
            scenario.ticks = std::max(scenario.ticks, timed.tick);
        }
        m_controller.edit(text, std::move(scenario));
        m_controller.flush();
        m_model->choose(index);
    }

    MainWindow& m_window;
    Controller& m_controller;
    ActionModel* m_model;
    QComboBox* m_branches;
    QMenu* m_menu;
};

} // namespace

QDockWidget* addActionsPanel(MainWindow& window) {
    return window.addPanel("actions", new ActionsPanel(window), DockPlace::UpperRight, "Ctrl+Shift+X");
}

} // namespace tickscope::ui
