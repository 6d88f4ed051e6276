// `monkey ACTIONS [SEED]` lets a random user loose on the window. It prints each action, and fails on a crash, a hang,
// a model tester's complaint or a control with no accessible name.
#include "core/scenario/export.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/start_state.h"
#include "tests/monkey/random_user.h"
#include "ui/models/row_model.h"
#include "ui/widgets/flat_style.h"
#include "ui/workbench.h"

#include <fmt/core.h>

#include <QAbstractItemModelTester>
#include <QtWidgets>

#include <atomic>
#include <set>
#include <thread>

namespace tickscope::ui {
namespace {

/// Aborts once the count of actions has stood still for far longer than any of them takes.
void watchForHang(const std::shared_ptr<const std::atomic<int>>& actions) {
    constexpr int patienceInSeconds = 180;
    for (int seen = 0, still = 0;; std::this_thread::sleep_for(std::chrono::seconds(1))) {
        still = std::exchange(seen, actions->load()) == *actions ? still + 1 : 0;
        if (still > patienceInSeconds) {
            qFatal("the window hangs in action %d", seen);
        }
    }
}

void watchNewModels(const MainWindow& window) {
    for (RowModel* model : window.findChildren<RowModel*>()) {
        if (model->findChild<QAbstractItemModelTester*>() == nullptr) {
            new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Fatal, model);
        }
    }
}

/// Notes each control of ours that the keyboard reaches, but that a screen reader could not name.
void noteNameless(std::set<QString>& nameless) {
    for (QWidget* widget : QApplication::allWidgets()) {
        const QWidget* window = widget->window();
        // A tab bar is read by its tabs.
        const bool isPart =
            widget->focusProxy() != nullptr || window->windowType() == Qt::Popup || widget->inherits("QTabBar");
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !isPart &&
            !window->inherits("QFileDialog") &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            nameless.insert(describe(*widget));
        }
    }
}

void writeFilesToOpen() {
    for (const std::string name : {"metadata-merge", "furnace-piston-overflow", "sync-three-writes",
                                   "tnt-meets-moving-block", "cobblestone-generator"}) {
        saveScenario(name + ".json", loadScenario("example:" + name));
    }
    const Scenario build = loadScenario("example:wire-repeater-piston");
    for (const char* name : {"build.schematic", "world"}) {
        exportMoment(startStateOf(build), build, {.output = name, .form = exportFormFor(name, build)});
    }
}

int runMonkey(int wanted, std::uint32_t seed) {
    writeFilesToOpen();
    // So that actions come in the middle of every job.
    Job::setPatience({});
    QSettings settings("settings.ini", QSettings::IniFormat);
    Controller controller(loadScenario("example:furnace-pushed-as-it-lights"));
    Workbench window(controller, &settings);
    RandomUser user(window, seed);

    int moves = 0;
    int edits = 0;
    int documents = 0;
    QObject::connect(&controller, &Controller::changed, &window, [&](Changes changes) {
        moves += changes.testFlag(Changed::Cursor) ? 1 : 0;
        edits += changes.testFlag(Changed::Scenario) ? 1 : 0;
        documents += changes.testFlag(Changed::Document) ? 1 : 0;
    });

    std::set<QString> nameless;
    const auto counted = std::make_shared<std::atomic<int>>(0);
    std::atomic<int>& actions = *counted;
    std::thread(watchForHang, counted).detach();
    // An action that has opened a dialog has not returned yet, and the next must come inside it.
    int running = 0;
    std::function<void()> next = [&] {
        QTimer::singleShot(2, &window, next);
        const int now = QThread::currentThread()->loopLevel();
        if (now <= running) {
            return;
        }
        if (actions >= wanted) {
            controller.stop();
            QCoreApplication::exit();
            return;
        }
        const auto outer = std::exchange(running, now);
        watchNewModels(window);
        noteNameless(nameless);
        user.act([&](const QString& action) { fmt::print(stderr, "{} {}\n", ++actions, action.toStdString()); });
        running = outer;
    };
    window.show();
    QTimer::singleShot(0, &window, next);
    // Quitting ends the loop, but not the test.
    while (actions < wanted) {
        QApplication::exec();
    }
    fmt::print("{} actions: {} moves, {} edits, {} documents\n", actions.load(), moves, edits - documents, documents);
    for (const QString& control : nameless) {
        fmt::print("no accessible name: {}\n", control.toStdString());
    }
    return moves > edits && edits > documents && nameless.empty() ? 0 : 1;
}

} // namespace
} // namespace tickscope::ui

int main(int argc, char** argv) try {
    const QTemporaryDir home;
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(variable, home.path().toLocal8Bit());
    }
    const QApplication application(argc, argv);
    // Deep enough that a path stays inside it with its last letters deleted.
    const QString folder = home.filePath("a folder for the files that are opened and saved");
    QDir().mkpath(folder);
    QDir::setCurrent(folder);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setQuitOnLastWindowClosed(false);
    tickscope::ui::applyFlatTheme(tickscope::ui::Theme::light());
    const QStringList arguments = QApplication::arguments();
    return tickscope::ui::runMonkey(arguments.value(1, "10000").toInt(), arguments.value(2, "1").toUInt());
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
