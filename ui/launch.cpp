#include "ui/launch.h"

#include "core/debugger/stepping/where.h"
#include "core/lesson/lesson_file.h"
#include "core/support/naming_file.h"
#include "ui/display_text.h"
#include "ui/features/features.h"
#include "ui/image_file.h"
#include "ui/lessons/lessons.h"
#include "ui/panels/scene_view.h"
#include "ui/report/capture.h"
#include "ui/viewport/headless.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/flat_style.h"
#include "ui/workbench.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <QLibraryInfo>
#include <QLoggingCategory>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <QSurfaceFormat>

namespace tickscope::ui {
namespace {

/// Qt gets none of our arguments, so that it cannot take one for its own.
class Application {
public:
    Application() {
        // A package for a system that lacks our fonts has them beside the program.
        for (const QFileInfo& font : QDir(QApplication::applicationDirPath() + "/fonts").entryInfoList(QDir::Files)) {
            QFontDatabase::addApplicationFont(font.filePath());
        }
#ifdef Q_OS_MACOS
        // Unless asked, it gives OpenGL 2.1.
        QSurfaceFormat format;
        format.setVersion(3, 3);
        format.setProfile(QSurfaceFormat::CoreProfile);
        QSurfaceFormat::setDefaultFormat(format);
#endif
        applyFlatTheme(Theme::light());
    }

private:
    std::string m_name = "tickscope";
    int m_count = 1;
    std::array<char*, 2> m_arguments{m_name.data(), nullptr};
    QApplication m_application{m_count, m_arguments.data()};
};

/// No window is there yet to show progress or an error in.
Debugger debuggerAtStart(Launch launch, const Monitor& monitor = {}) {
    return namingFile(launch.source, [&] {
        Debugger debugger(std::move(launch.scenario));
        if (launch.where) {
            seekWhere(debugger, *launch.where, monitor);
        } else if (const std::optional<Place> cursor = debugger.scenario().cursor) {
            debugger.seek(*cursor, monitor);
        }
        return debugger;
    });
}

/// Qt would abort.
void requireDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    if (!qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        return;
    }
    if (qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        throw InputError("there is no display to open the window on; `tickscope report` draws it without one");
    }
    if (QDir(QLibraryInfo::path(QLibraryInfo::PluginsPath) + "/platforms", "libqwayland*").entryList().isEmpty()) {
        throw InputError("the display is Wayland, and Qt's plug-in for it is missing; on Debian, install qt6-wayland");
    }
#endif
}

} // namespace

void runWindow(Launch launch, bool greet, const char* applicationVersion) {
    std::optional<Lesson> lesson = launch.lesson.empty() ? std::nullopt : std::optional(loadLesson(launch.lesson));
    requireDisplay();
    const QString source = qText(launch.source);
    const QString lessonSource = qText(launch.lesson);
    const bool hasWhere = launch.where.has_value();
    Debugger debugger = debuggerAtStart(std::move(launch));
    const Application application;
    QApplication::setApplicationVersion(applicationVersion);
    QApplication::setWindowIcon(QIcon(":/icons/tickscope.png"));
    QApplication::setDesktopFileName("tickscope");
    Controller controller(std::move(debugger), source);

    QSettings settings("tickscope", "tickscope");
    const QSize room = QApplication::primaryScreen()->availableSize();
    Workbench window(controller, &settings, (room * 0.92).expandedTo(Workbench::laptopSize).boundedTo(room));
    if (greet) {
        addFirstHint(window);
    }
    const bool offersRecovery = window.startRecovery(
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/tickscope/recovery");
    if (lesson) {
        window.lessons().show(std::move(*lesson), lessonSource);
    } else if (greet && !hasWhere && !offersRecovery) {
        window.lessons().showWelcome();
    }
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
    Job::setPatience(Job::forEver);
    work();
}

void showFatalError(const std::string& message) {
    const Application application;
    QMessageBox box(QMessageBox::Critical, "Tickscope", capitalised(qText(message)));
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

void writeWindowPicture(Launch launch, const std::string& path, const Monitor& monitor) {
    withNoDisplay([&] {
        const QString source = qText(launch.source);
        Controller controller(debuggerAtStart(std::move(launch), monitor), source);
        Workbench window(controller);
        prepareToGrab(window);
        const QImage picture = window.picture();
        requireScene(window.scene().viewport().renderProblem());
        savePng(picture, qText(path));
    });
}

} // namespace tickscope::ui
