#include "ui/launch.h"

#include "core/debugger/stepping/where.h"
#include "core/lesson/lesson_file.h"
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/editing/editing.h"
#include "ui/features/features.h"
#include "ui/image_file.h"
#include "ui/lessons/lessons.h"
#include "ui/main_window.h"
#include "ui/panels/scene_view.h"
#include "ui/report/capture.h"
#include "ui/viewport/headless.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/flat_style.h"

#include <QApplication>
#include <QIcon>
#include <QLoggingCategory>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>

namespace tickscope::ui {
namespace {

/// Qt gets none of our arguments, so that it cannot take one for its own.
class Application {
public:
    Application() { applyFlatTheme(Theme::light()); }

private:
    std::string m_name = "tickscope";
    int m_count = 1;
    std::array<char*, 2> m_arguments{m_name.data(), nullptr};
    QApplication m_application{m_count, m_arguments.data()};
};

/// No window is there yet to show progress or an error in.
void goToStart(Controller& controller, const std::optional<std::string>& where, const Monitor& monitor = {}) {
    QObject context;
    std::optional<std::string> failure;
    QObject::connect(&controller, &Controller::failed, &context,
                     [&](const QString& message) { failure = message.toStdString(); });
    controller.drive([&](Debugger& debugger, const Monitor&) {
        if (where) {
            seekWhere(debugger, *where, monitor);
        } else if (const std::optional<Place> cursor = debugger.scenario().cursor) {
            debugger.seek(*cursor, monitor);
        }
    });
    if (failure) {
        throw InputError(controller.source().toStdString() + ": " + *failure);
    }
    controller.flush();
}

} // namespace

void runWindow(Launch launch, bool greet, const char* applicationVersion) {
    std::optional<Lesson> lesson = launch.lesson.empty() ? std::nullopt : std::optional(loadLesson(launch.lesson));
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        throw InputError("there is no display to open the window on; `tickscope report` draws it without one");
    }
    const Application application;
    QApplication::setApplicationVersion(applicationVersion);
    QApplication::setWindowIcon(QIcon(":/icons/tickscope.png"));
    QApplication::setDesktopFileName("tickscope");
    Controller controller(std::move(launch.scenario), qText(launch.source));
    goToStart(controller, launch.where);

    QSettings settings("tickscope", "tickscope");
    MainWindow window(controller, &settings);
    if (greet) {
        addFirstHint(window);
    }
    const bool offersRecovery = addRecovery(
        window, QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tickscope/recovery");
    if (lesson) {
        showLesson(window, std::move(*lesson), qText(launch.lesson));
    } else if (greet && !launch.where && !offersRecovery) {
        showWelcome(window);
    }
    const QSize room = window.screen()->availableSize();
    if (window.width() >= room.width() || window.height() >= room.height()) {
        window.setWindowState(Qt::WindowMaximized);
    }
    window.show();
    QApplication::exec();
}

void withNoDisplay(const std::function<void()>& work) {
    prepareHeadlessRendering();
    // Qt warns of the missing screen many times. If it really cannot draw the blocks, requireScene says why.
    QLoggingCategory::setFilterRules("*.warning=false\n*.info=false");
    const Application application;
    work();
}

void writeWindowPicture(Launch launch, const std::string& path, const Monitor& monitor) {
    withNoDisplay([&] {
        Controller controller(std::move(launch.scenario), qText(launch.source));
        goToStart(controller, launch.where, monitor);
        MainWindow window(controller);
        const QImage picture = window.picture();
        requireScene(window.scene().viewport().renderProblem());
        savePng(picture, qText(path));
    });
}

} // namespace tickscope::ui
