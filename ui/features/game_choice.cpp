#include "core/debugger/diff.h"
#include "core/scenario/scenario_file.h"
#include "ui/display_text.h"
#include "ui/features/features.h"
#include "ui/main_window.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>

namespace tickscope::ui {
namespace {

/// One of the game's settings, as a box in the toolbar and as menu entries.
class GameChoice : public QObject {
public:
    struct Spec {
        QString name;
        QString help;
        QStringList options;
        QStringList keys;
        std::function<int(const GameSettings&)> chosen;
        /// May throw InputError.
        std::function<Scenario(Scenario, int)> choose;
    };

    GameChoice(MainWindow& window, Spec spec)
        : QObject(&window), m_window(window), m_spec(std::move(spec)), m_box(new QComboBox), m_entries(this) {
        for (int index = 0; index < m_spec.options.size(); ++index) {
            const QString text = m_spec.name + ": " + m_spec.options[index];
            QAction* entry = window.addCommand({Menu::Game, text, m_spec.keys[index]}, [=, this] { choose(index); });
            entry->setCheckable(true);
            m_entries.addAction(entry);
        }
        window.menu(Menu::Game).addSeparator();

        m_box->addItems(m_spec.options);
        m_box->setAccessibleName(m_spec.name);
        m_box->setToolTip(m_spec.help);
        m_box->setFocusPolicy(Qt::TabFocus);
        connect(m_box, &QComboBox::activated, this, [this](int index) { choose(index); });
        window.addToolLabel(ToolGroup::Game, m_spec.name);
        window.addTool(ToolGroup::Game, m_box);
        window.controller().watch(this, Changed::Scenario, [this] { showChosen(); });
    }

private:
    void choose(int index) {
        Controller& controller = m_window.controller();
        try {
            controller.edit(tr("switch to %1").arg(m_spec.options[index]), m_spec.choose(controller.scenario(), index));
        } catch (const std::exception& error) {
            m_window.showError(qText(error.what()));
        }
        showChosen();
    }

    void showChosen() {
        const int index = m_spec.chosen(m_window.controller().scenario().settings);
        m_box->setCurrentIndex(index);
        m_entries.actions().at(index)->setChecked(true);
    }

    MainWindow& m_window;
    Spec m_spec;
    QComboBox* m_box;
    QActionGroup m_entries;
};

void addJavaChoice(MainWindow& window) {
    Controller& controller = window.controller();
    QAction* entry = window.addCommand({Menu::Game, MainWindow::tr("Run on Java 7"), "Alt+7"}, [&controller] {
        const JavaVersion java = otherThan(controller.scenario().settings.java);
        controller.edit(MainWindow::tr("switch to Java %1").arg(static_cast<int>(java)),
                        varied(controller.scenario(), java));
    });
    entry->setCheckable(true);
    controller.watch(entry, Changed::Scenario, [entry, &controller] {
        entry->setChecked(controller.scenario().settings.java == JavaVersion::Java7);
    });
    window.menu(Menu::Game).addSeparator();
}

QStringList optionsOf(std::span<const std::string_view> names) {
    QStringList options;
    for (const std::string_view name : names) {
        options.append(qText(name));
    }
    return options;
}

} // namespace

void addGameChoice(MainWindow& window) {
    new GameChoice(
        window, {.name = MainWindow::tr("Version"),
                 .help = MainWindow::tr("Whose rules run. The cursor keeps its place as nearly as it can."),
                 .options = optionsOf(gameVersionNames),
                 .keys = {"Alt+1", "Alt+2", "Alt+3", "Alt+4", "Alt+5"},
                 .chosen = [](const GameSettings& settings) { return static_cast<int>(settings.version); },
                 .choose = [](Scenario scenario,
                              int index) { return inVersion(std::move(scenario), static_cast<GameVersion>(index)); }});
    new GameChoice(window,
                   {.name = MainWindow::tr("Order"),
                    .help = MainWindow::tr("A server runs block ticks before the TE phase; singleplayer, after."),
                    .options = optionsOf(tickOrderNames),
                    .keys = {"Alt+8", "Alt+9"},
                    .chosen = [](const GameSettings& settings) { return static_cast<int>(settings.order); },
                    .choose = [](Scenario scenario,
                                 int index) { return varied(std::move(scenario), static_cast<TickOrder>(index)); }});
    addJavaChoice(window);
}

} // namespace tickscope::ui
