#include "core/support/input_error.h"
#include "ui/compare/compare_view.h"
#include "ui/compare/file_comparison.h"
#include "ui/features/features.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/report/kept_comparison.h"

#include <QEvent>
#include <QMenu>
#include <QSplitter>
#include <QTimer>

namespace tickscope::ui {
namespace {

/// With TARDISes, another protocol. Otherwise a version on the far side of 1.0.0, with which most rules changed.
Variation likeliestVariation(const Scenario& scenario) {
    using enum GameVersion;
    if (!scenario.sync.empty()) {
        return ProtocolName{scenario.sync.protocol == "lean" ? "delta" : "lean"};
    }
    if (scenario.settings.version < Release100) {
        return Release100;
    }
    try {
        return varied(scenario, Beta173).settings.version;
    } catch (const InputError&) {
        return scenario.settings.version == Release125 ? Release11 : Release125;
    }
}

/// While it is on, a CompareView takes the place of the scene and the panels. The toolbar steps the left run.
class Comparing : public QObject {
public:
    explicit Comparing(MainWindow& window) : QObject(&window), m_window(window) {
        m_actions.compare = window.addToggle({Menu::Game, tr("&Compare side by side"), "Ctrl+K", "compare"}, {}, false,
                                             [this](bool) { apply(); });
        window.addTool(ToolGroup::Game, m_actions.compare);
        m_actions.allVersions =
            window.addToggle({Menu::Game, tr("Outcome in &all versions"), "Ctrl+Shift+K"}, {}, false, [this](bool on) {
                if (m_view != nullptr) {
                    m_view->setVersionsVisible(on);
                } else if (on) {
                    m_actions.compare->setChecked(true);
                }
            });
        add(tr("Compare &with…"), "Alt+K", [this] { m_view->chooseVariation(); });
        m_actions.withFile =
            window.addCommand({Menu::Game, tr("Compare with a scenario, trace or save…"), "Z, O"}, [this] {
                m_actions.compare->setChecked(false);
                askToCompareWithFile(m_window, [this](const OtherScenario& other) { compareWith(other); });
            });
        m_actions.firstStep = add(tr("First differing &step"), "K", [this] { m_view->comparison().goToFirstStep(); });
        m_actions.firstOutcome =
            add(tr("First differing &outcome"), "Shift+K", [this] { m_view->comparison().goToFirstOutcome(); });
        add(tr("Step into the right run"), "Alt+Right", [this] { other().move(Stride::Into, Direction::Forward); });
        add(tr("Step back in the right run"), "Alt+Left", [this] { other().move(Stride::Into, Direction::Backward); });
        window.menu(Menu::Game).addSeparator();
        window.controller().watch(this, Changed::Document, [this] { followDocument(); });
    }

private:
    void followDocument() {
        // Nobody opens a scenario to compare it with itself.
        const Scenario& scenario = m_window.controller().scenario();
        const Variation* other = m_view != nullptr ? &m_view->comparison().variation() : nullptr;
        if (other != nullptr &&
            (*other == Variation(scenario.settings.version) || std::holds_alternative<BranchName>(*other) ||
             *other == Variation(ProtocolName{scenario.sync.protocol}) ||
             (scenario.sync.empty() && std::holds_alternative<ProtocolName>(*other)))) {
            m_view->comparison().setVariation(likeliestVariation(scenario));
        }
        // Later, since the window may not have all its panels yet.
        QTimer::singleShot(0, this, [this] {
            if (const std::optional<Variation> kept = keptVariationOf(m_window.controller().scenario())) {
                compareWith(*kept);
            }
        });
    }

    void compareWith(const Variation& variation) {
        m_actions.compare->setChecked(true);
        m_view->comparison().setVariation(variation);
    }

    QAction* add(const QString& text, const QString& keys, const std::function<void()>& run) {
        m_whileComparing.append(m_window.addCommand({Menu::Game, text, keys}, run));
        m_whileComparing.last()->setEnabled(false);
        return m_whileComparing.last();
    }

    Controller& other() const { return m_view->comparison().controller(RunSide::Other); }

    void apply() {
        const bool wanted = m_actions.compare != nullptr && m_actions.compare->isChecked();
        if (wanted && m_view == nullptr) {
            enter();
        } else if (!wanted && m_view != nullptr) {
            leave();
        }
    }

    void enter() {
        m_window.setPanelsAside(*this);
        for (QAction* action : m_whileComparing) {
            action->setEnabled(true);
        }
        SceneView& scene = m_window.scene();
        const int index = m_window.centre().indexOf(&scene);
        scene.setHeadingVisible(false);
        m_view = new CompareView(m_window.controller(), scene, likeliestVariation(m_window.controller().scenario()),
                                 m_actions);
        m_window.centre().insertWidget(index, m_view);
        scene.setFocus();
    }

    void leave() {
        SceneView& scene = m_window.scene();
        m_window.centre().insertWidget(m_window.centre().indexOf(m_view), &scene);
        scene.setHeadingVisible(true);
        delete std::exchange(m_view, nullptr);
        for (QAction* action : m_whileComparing) {
            action->setEnabled(false);
        }
        m_actions.allVersions->setChecked(false);
        m_window.bringPanelsBack(*this);
        scene.setFocus();
    }

    MainWindow& m_window;
    CompareView::Actions m_actions;
    QList<QAction*> m_whileComparing;
    CompareView* m_view = nullptr;
};

} // namespace

void addComparing(MainWindow& window) {
    new Comparing(window);
}

} // namespace tickscope::ui
