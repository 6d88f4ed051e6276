#include "core/lesson/lesson_file.h"
#include "core/support/files.h"
#include "tests/ui/lessons/lesson_window.h"
#include "ui/features/file_opening.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"

#include <QTest>
#include <QtWidgets>

namespace tickscope::ui {
namespace {

void bookmark(LessonWindow& test, const QString& name) {
    test.press("M");
    auto* dialog = test.window.findChild<QInputDialog*>();
    REQUIRE(dialog != nullptr);
    dialog->setTextValue(name);
    QTest::keyClick(dialog, Qt::Key_Return);
    test.activate();
}

void type(LessonWindow& test, const QString& field, const QString& text) {
    QWidget& widget = test.find(field);
    widget.setFocus();
    for (const QChar letter : text) {
        letter == '\n' ? QTest::keyClick(test.window.windowHandle(), Qt::Key_Return)
                       : QTest::keyClick(test.window.windowHandle(), letter.toLatin1());
    }
}

} // namespace

TEST_CASE("a teacher makes a lesson from bookmarks, saves it and exports it", "[lessons]") {
    LessonWindow test;
    test.press("Ctrl+B");
    CHECK(test.takeError().contains("press M"));
    test.stepTo("new #2");
    bookmark(test, "A spare");
    test.stepTo("set-block-te");
    bookmark(test, "It waits");
    test.press("Ctrl+B");
    CHECK(test.find("Stop's text").geometry().bottom() < test.find("A step later").y());
    CHECK(test.find("Choices").geometry().bottom() < test.find("Right choice").y());

    type(test, "Stop's text", "lists <b>1</b>");
    type(test, "Question", "where to?");
    type(test, "Choices", "loaded\npostponed");
    test.set("Right choice", "2");
    test.page().stage().scene().viewport().setCameraPose({0, 64, 0, 90, 30, 9});
    test.click("Keep camera");
    test.find<QListWidget>("The lesson's stops").setFocus();
    test.press("Down");
    test.click("A step later");
    test.player().controller().select(Selection::of(TeId{2}));
    type(test, "Highlight's label", "here\n");

    const QString path = test.folder.filePath("mine.lesson.json");
    test.answerWith({test.folder.filePath("mine")});
    test.press("Ctrl+S");
    test.activate();
    const Lesson lesson = loadLesson(path.toStdString());
    REQUIRE(lesson.stops.size() == 2);
    CHECK(lesson.stops[0].text == "lists <b>1</b>");
    CHECK(lesson.stops[0].question == Question{"where to?", {"loaded", "postponed"}, 1});
    CHECK(lesson.stops[0].camera.value().yaw == 90);
    CHECK(lesson.stops[1].at.call == "postponed-add #2");
    CHECK(lesson.stops[1].highlights == std::vector<Highlight>{{TeId{2}, "here"}});
    CHECK(checkLesson(lesson).empty());
    CHECK(recentFiles(test.window).contains(path));
    CHECK(test.scenario().bookmarks.size() == 2);

    test.answerWith({test.folder.filePath("page.html")});
    test.click("Export");
    test.activate();
    const std::string page = readFile(test.folder.filePath("page.html").toStdString(), mebibyte);
    CHECK_THAT(page, Catch::Contains("lists &lt;b&gt;1&lt;/b&gt;") && Catch::Contains("where to?"));

    test.click("Edit");
    test.press("Home");
    test.press("2");
    CHECK(test.verdict() == "You predicted it");
}

TEST_CASE("a lesson is recovered, and not saved unasked over a change from outside", "[lessons]") {
    const QTemporaryDir copies;
    LessonWindow heir;
    Lesson theirs = loadLesson("lesson:light");
    const std::size_t stops = theirs.stops.size();
    const QString path = heir.writeFile("a.lesson.json", QByteArray::fromStdString("// mine\n" + lessonText(theirs)));
    {
        LessonWindow killed;
        killed.window.startRecovery(copies.path());
        killed.open(path);
        killed.press("F2");
        killed.click("Add a stop after this one");
        REQUIRE(QTest::qWaitFor([&] { return !QDir(copies.path()).entryList({"*.json"}).isEmpty(); }));
    }
    theirs.title = "theirs";
    writeFileAtomically(path.toStdString(), lessonText(theirs));
    heir.window.startRecovery(copies.path());
    heir.activate();
    heir.click("Recover");
    CHECK(heir.player().lesson().stops.size() == stops + 1);
    heir.answerWith({"Cancel"});
    heir.press("Ctrl+S");
    CHECK(heir.hasAnswered());
    CHECK(loadLesson(path.toStdString()).title == "theirs");

    heir.activate();
    heir.answerWith({"Save"});
    heir.press("Ctrl+S");
    CHECK(loadLesson(path.toStdString()).stops.size() == stops + 1);
    CHECK(readFile(path.toStdString(), mebibyte).starts_with("// mine"));
}

TEST_CASE("stops are added, removed and moved to another version", "[lessons]") {
    LessonWindow test;
    test.open("lesson:furnace-leak");
    test.press("F2");
    const std::size_t count = test.player().lesson().stops.size();
    test.click("Add a stop after this one");
    test.click("A sub-phase later");
    test.find<QComboBox>("Stop's version").setFocus();
    test.press("Down");
    CHECK(test.player().stop().at == Anchor{1, Phase::BlockTicks});
    CHECK(test.player().controller().debugger().version() == parseGameVersion("b1.8.1"));
    CHECK(checkLesson(parseLesson(lessonText(test.player().lesson()))).empty());
    test.click("Remove this stop");
    CHECK(test.player().lesson().stops.size() == count);

    SECTION("and the changes are not dropped without a question") {
        test.answerWith({"Cancel"});
        CHECK_FALSE(test.window.close());
        test.answerWith({"Cancel"});
        test.open("lesson:light");
        CHECK(test.player().lesson().title == "A furnace leaks TEs");
        test.answerWith({"Discard"});
        test.open("lesson:light");
        CHECK(test.player().lesson().title == "Sky light and block light");
    }
}

} // namespace tickscope::ui
