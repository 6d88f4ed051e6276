#include "core/scenario/client_scenario.h"
#include "ui/display_text.h"
#include "ui/editing/forms.h"
#include "ui/main_window.h"
#include "ui/panels/list_panel.h"
#include "ui/panels/scene_view.h"
#include "ui/panels/world_views.h"
#include "ui/sync/sync_feature.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QComboBox>
#include <QDockWidget>
#include <QMenu>

namespace tickscope::ui {
namespace {

/// The run has to be tried, to see how long the client takes to come to rest.
FinishedWork givingClient(Controller& controller, const ClientSettings& client, const QString& text) {
    return [&controller, client, text, scenario = controller.scenario()](const JobLink& link) -> Finish {
        const Monitor monitor = [&](int tick) {
            return link.reportOrThrow(Panel::tr("Running: tick %1").arg(countText(tick)));
        };
        return [&controller, text, edited = withClient(scenario, client, monitor)] { controller.edit(text, edited); };
    };
}

void switchClient(MainWindow& window) {
    Controller& controller = window.controller();
    if (Scenario scenario = controller.scenario(); scenario.settings.client) {
        scenario.settings.client.reset();
        controller.edit(Panel::tr("remove the client"), std::move(scenario));
    } else {
        window.runJob(Panel::tr("Adding a client"), givingClient(controller, {}, Panel::tr("add a client")));
    }
}

void askForClientSettings(MainWindow& window) {
    Controller& controller = window.controller();
    const ClientSettings client = controller.scenario().settings.client.value_or(ClientSettings{});
    auto* dialog = new FormDialog(window, Panel::tr("The client's connection"), Panel::tr("Apply"));
    QSpinBox* latency = numberBox(Panel::tr("Latency"), 0, maxLatency, client.latency);
    QComboBox* writer = choiceBox(Panel::tr("Packets leave"), {Panel::tr("in the order queued"),
                                                               Panel::tr("in turns from the writer's two queues")});
    writer->setCurrentIndex(static_cast<int>(client.writer));
    QLabel* help =
        mutedLabel(Panel::tr("A tick is 50 ms. The real server has one queue for block events and one for changed "
                             "cells, and takes from each in turn whenever both hold packets. That can make or "
                             "mend a ghost block."));
    help->setWordWrap(true);
    dialog->addRow(Panel::tr("Latency, in ticks"), latency);
    dialog->addRow(Panel::tr("Packets leave"), writer);
    dialog->addRow(help);
    dialog->askForJob([=, &controller] {
        return givingClient(controller, {latency->value(), static_cast<WriterOrder>(writer->currentIndex())},
                            Panel::tr("change the client's connection"));
    });
}

void addViewModes(MainWindow& window) {
    WorldViews& views = window.scene().views();
    auto* group = new QActionGroup(&window);
    window.menu(Menu::View).addSeparator();
    for (int index = 0; const QString& text : {Panel::tr("Show the server"), Panel::tr("Show the client"),
                                               Panel::tr("Show both side by side")}) {
        QAction* action = window.addCommand({Menu::View, text, QString("Z, %1").arg(7 + index)},
                                            [&views, index] { views.setMode(static_cast<WorldViews::Mode>(index)); });
        action->setCheckable(true);
        group->addAction(action);
        ++index;
    }
    const auto follow = [&window, &views, group] {
        group->setEnabled(window.controller().scenario().settings.client.has_value());
        group->actions().at(static_cast<int>(views.mode()))->setChecked(true);
    };
    QObject::connect(&views, &WorldViews::modeChanged, group, follow);
    window.controller().watch(group, Changed::Scenario, follow);
}

} // namespace

void addClient(MainWindow& window) {
    Controller& controller = window.controller();
    QAction* toggle = window.addCommand({Menu::Game, Panel::tr("C&lient: what a player sees"), "Z, C", "eye"},
                                        [&window] { switchClient(window); });
    toggle->setCheckable(true);
    // It is checked only once the client is there, which may fail or be cancelled.
    const auto follow = [&controller, toggle] {
        toggle->setChecked(controller.scenario().settings.client.has_value());
    };
    QObject::connect(toggle, &QAction::triggered, toggle, follow);
    controller.watch(toggle, Changed::Scenario, follow);
    window.addTool(ToolGroup::Tools, toggle, Panel::tr("Client"));
    window.addCommand({Menu::Game, Panel::tr("Client's co&nnection…"), "Z, L"},
                      [&window] { askForClientSettings(window); });
    addViewModes(window);
}

} // namespace tickscope::ui
