#include "tests/ui/window/test_window.h"

#include <catch2/catch.hpp>

#include <QDir>
#include <QProcess>

namespace tickscope::ui {
namespace {

struct Outcome {
    int status = 0;
    std::string errors;
};

Outcome runWithNoDisplay(const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(TICKSCOPE_PROGRAM, arguments);
    REQUIRE(process.waitForFinished(-1));
    REQUIRE(process.exitStatus() == QProcess::NormalExit);
    return {process.exitCode(), process.readAllStandardError().toStdString()};
}

} // namespace

TEST_CASE("report can draw the window with no display", "[window]") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("leak.png");
    const Outcome outcome = runWithNoDisplay({"report", "example:furnace-lights", "--at", "1", "--window", "-o", path});
    CHECK(outcome.status == 0);
    CHECK(outcome.errors.empty());

    const QImage picture(path);
    REQUIRE(picture.size() == QSize(1366, 768));
    const QImage scene = picture.copy(450, 200, 460, 260);
    CHECK(countPixels(scene, badgeColour(TeId{2})) > 20);
    CHECK(countPixels(picture.copy(0, 620, 340, 148), badgeColour(TeId{2})) > 20);
}

TEST_CASE("report draws a window whose lists need scroll bars", "[window]") {
    const QTemporaryDir folder;
    const QString path = folder.filePath("busy.png");
    CHECK(runWithNoDisplay({"report", "example:cobblestone-generator", "--at", "40", "--window", "-o", path}).status ==
          0);
    CHECK(QImage(path).size() == QSize(1366, 768));
}

TEST_CASE("a report that cannot be made says why, and writes nothing", "[window]") {
    const auto [where, name, cause] = GENERATE(table<const char*, const char*, const char*>(
        {{"99", "a.png", "99"}, {"1", "a.bmp", ".png"}, {"1", "missing/a.png", "missing/a.png"}}));
    const QTemporaryDir folder;
    const Outcome outcome =
        runWithNoDisplay({"report", "example:furnace-lights", "--at", where, "-o", folder.filePath(name)});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, Catch::Contains(cause));
    CHECK(QDir(folder.path()).isEmpty());
}

TEST_CASE("the window says so if there is no display", "[window]") {
    const Outcome outcome = runWithNoDisplay({});
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, Catch::Contains("no display"));
}

} // namespace tickscope::ui
