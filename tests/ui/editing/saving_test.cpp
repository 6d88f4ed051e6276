#include "core/scenario/scenario_file.h"
#include "core/support/files.h"
#include "tests/ui/editing/editing_window.h"

#include <catch2/catch.hpp>

#include <sys/resource.h>

#include <QDir>
#include <QTest>

#include <csignal>

namespace tickscope::ui {
namespace {

void retitle(EditingWindow& test, const QString& title) {
    test.activate();
    test.press("Alt+Return");
    test.set("Title", title);
    REQUIRE(test.submit() == "");
}

bool comesToHold(const QTemporaryDir& folder, int copies) {
    return QTest::qWaitFor([&] { return QDir(folder.path()).entryList({"*.json"}).size() == copies; });
}

} // namespace

TEST_CASE("Changes are not discarded unasked, and a failed save loses nothing") {
    EditingWindow test;
    QDir(test.folder.path()).mkdir("gone");
    const QString path = test.writeFile("gone/a.json", R"({"format": 1, "bookmarks": [{"name": "b", "at": {"tick": 0}}],
        "breakpoints": [{"tick": 3}]})");
    REQUIRE(test.open(path));
    retitle(test, "changed");
    test.answerWith({"Cancel"});
    CHECK_FALSE(test.window.close());

    QDir(test.folder.filePath("gone")).removeRecursively();
    test.answerWith({"Save"});
    CHECK_FALSE(test.open("example:piston-push"));
    CHECK(test.takeError().contains("a.json"));
    CHECK(test.scenario().title == "changed");
    CHECK(test.window.isWindowModified());

    QDir(test.folder.path()).mkdir("gone");
    test.answerWith({"Save"});
    CHECK(test.open("example:piston-push"));
    const Scenario saved = loadScenario(path.toStdString());
    CHECK(saved.title == "changed");
    CHECK(saved.bookmarks.size() == 1);
    CHECK(saved.breakpoints.size() == 1);

    retitle(test, "unwanted");
    test.answerWith({"Discard"});
    test.press("Ctrl+N");
    CHECK(test.scenario().title.empty());
}

TEST_CASE("A file that changed on disk is offered for reloading, and not saved over unasked") {
    EditingWindow test;
    const QString path = test.folder.filePath("a.json");
    test.saveAs(path);
    retitle(test, "ours");
    for (const std::string title : {"theirs", "theirs again"}) {
        saveScenario(path.toStdString(), {.title = title});
        REQUIRE(QTest::qWaitFor([&] { return test.banner("reload").contains("a.json"); }));
        test.answerWith({"Cancel"});
        test.press("Ctrl+S");
        CHECK(test.hasAnswered());
        test.activate();
        test.click("Reload");
        CHECK(test.scenario().title == title);
        CHECK_FALSE(test.window.isWindowModified());
        CHECK(test.banner("reload") == "");
    }
    test.press("Ctrl+Z");
    test.press("Ctrl+Z");
    CHECK(test.scenario().title == "ours");

    test.writeFile("a.json", "{");
    REQUIRE(QTest::qWaitFor([&] { return !test.banner("reload").isEmpty(); }));
    test.click("Reload");
    CHECK(test.takeError().contains("a.json"));
    CHECK(test.scenario().title == "ours");
}

TEST_CASE("Comments survive saving from the window") {
    EditingWindow test;
    const QString path = test.writeFile("a.json", "// mine\n{\"format\": 1, \"ticks\": 7 // a week\n}");
    REQUIRE(test.open(path));
    retitle(test, "changed");
    test.activate();
    test.press("Ctrl+S");
    CHECK_THAT(readFile(path.toStdString(), mebibyte),
               Catch::StartsWith("// mine") && Catch::Contains("// a week") && Catch::Contains("changed"));
}

TEST_CASE("A save that runs out of room leaves the old file, and the changes in the window") {
    EditingWindow test;
    const QString path = test.folder.filePath("a.json");
    test.saveAs(path);
    const std::string old = readFile(path.toStdString(), mebibyte);
    retitle(test, "changed");
    {
        const auto oldHandler = std::signal(SIGXFSZ, SIG_IGN);
        rlimit room{};
        getrlimit(RLIMIT_FSIZE, &room);
        const auto restore = qScopeGuard([=] {
            setrlimit(RLIMIT_FSIZE, &room);
            static_cast<void>(std::signal(SIGXFSZ, oldHandler));
        });
        room.rlim_cur = old.size() / 2;
        setrlimit(RLIMIT_FSIZE, &room);
        test.press("Ctrl+S");
    }
    CHECK(test.takeError().contains("a.json: cannot write it"));
    CHECK(readFile(path.toStdString(), mebibyte) == old);
    CHECK(QDir(test.folder.path()).entryList({".tickscope*"}, QDir::Files | QDir::Hidden).isEmpty());
    test.activate();
    test.press("Ctrl+S");
    CHECK(loadScenario(path.toStdString()).title == "changed");
}

TEST_CASE("A file that changed while its window was gone is not saved over unasked") {
    const QTemporaryDir copies;
    EditingWindow heir;
    const QString path = heir.writeFile("a.json", R"({"format": 1})");
    {
        EditingWindow killed;
        killed.window.startRecovery(copies.path());
        REQUIRE(killed.open(path));
        retitle(killed, "ours");
        REQUIRE(comesToHold(copies, 1));
    }
    saveScenario(path.toStdString(), {.title = "theirs"});
    heir.window.startRecovery(copies.path());
    heir.activate();
    heir.click("Recover");
    heir.answerWith({"Cancel"});
    heir.press("Ctrl+S");
    CHECK(heir.hasAnswered());
    CHECK(heir.scenario().title == "ours");
    CHECK(loadScenario(path.toStdString()).title == "theirs");
}

TEST_CASE("Unsaved changes are recovered once their window is gone, by one window only") {
    const QTemporaryDir folder;
    const auto start = [&] {
        auto test = std::make_unique<EditingWindow>();
        test->window.startRecovery(folder.path());
        QCoreApplication::processEvents();
        return test;
    };
    auto killed = start();
    REQUIRE(killed->open("example:piston-push"));
    killed->press("N");
    retitle(*killed, "unsaved");
    const Moment cursor = killed->debugger().cursor();
    REQUIRE(comesToHold(folder, 1));
    CHECK(start()->banner("recovery") == "");
    killed.reset();

    const auto heir = start();
    CHECK(heir->banner("recovery").contains("piston-push"));
    CHECK(start()->banner("recovery") == "");
    heir->click("Recover");
    CHECK(heir->scenario().title == "unsaved");
    CHECK(heir->debugger().cursor() == cursor);
    CHECK(heir->window.isWindowModified());
    CHECK(heir->banner("recovery") == "");
    CHECK(comesToHold(folder, 1));

    heir->answerWith({"Discard"});
    CHECK(heir->window.close());
    CHECK(QDir(folder.path()).isEmpty());
}

} // namespace tickscope::ui
