#include "core/lesson/lesson_file.h"
#include "tests/ui/lessons/lesson_window.h"
#include "ui/display_text.h"
#include "ui/lessons/legend.h"
#include "ui/lessons/markup.h"
#include "ui/lessons/presenter.h"
#include "ui/lessons/room_pointer.h"
#include "ui/lessons/run_view.h"
#include "ui/lessons/tile.h"
#include "ui/panels/scene_view.h"
#include "ui/panels/world_views.h"
#include "ui/viewport/viewport.h"

#include <QTest>
#include <QtWidgets>

namespace tickscope::ui {
namespace teaching_test {
namespace {

Presenter& openPresenter(const LessonWindow& test) {
    Presenter* presenter = nullptr;
    REQUIRE(
        eventually([&] { return (presenter = qobject_cast<Presenter*>(QApplication::activeWindow())) != nullptr; }));
    REQUIRE(presenter->parentWidget() == &test.window);
    return *presenter;
}

void pressOn(QWidget& window, const char* keys) {
    QTest::keySequence(window.windowHandle(), QKeySequence(keys));
    QCoreApplication::processEvents();
}

void choose(LessonWindow& test, const QString& box, Qt::Key key, const QString& choice) {
    auto& choices = test.find<QComboBox>(box);
    choices.setFocus();
    QTest::keyClick(&choices, key);
    REQUIRE(choices.currentText().toStdString() == choice.toStdString());
}

std::string htmlOf(const QString& words) {
    return markupHtml(words, Theme::light()).toStdString();
}

TEST_CASE("a lesson's markup has lists, emphasis and links, and all else stays text", "[lessons]") {
    CHECK(htmlOf("a **b** *c*\n- d\n- `*e*`") ==
          "<p>a <b>b</b> <i>c</i></p><ul><li>d</li><li><code>*e*</code></li></ul>");
    CHECK(htmlOf("2*3*4, 2 * 3 * 4, [Buy] bed[part=head] <b>") ==
          "<p>2*3*4, 2 * 3 * 4, [Buy] bed[part=head] &lt;b&gt;</p>");
    CHECK(htmlOf("[x](javascript:alert) [y](file:///etc)") == "<p>[x](javascript:alert) [y](file:///etc)</p>");
    CHECK_THAT(htmlOf("[x](https://example.org/\"a)"), Catch::Contains(R"(href="https://example.org/&quot;a")"));
    CHECK_THAT(htmlOf("[TEs] [it](term:chunk)"),
               Catch::Matches(R"(<p><a class="term".*>TEs</a> <a class="term".*>it</a></p>)"));
    CHECK(withoutMarkup("- **[TE]** [x](https://example.org)") == "•  TE x (https://example.org)");
}

TEST_CASE("every link in the course leads to the glossary or the web", "[lessons]") {
    for (const CourseEntry& entry : course()) {
        for (const LessonStop& stop : loadLesson(entry.source()).stops) {
            const QString shown =
                markupHtml(qText(stop.text), Theme::light()).remove(QRegularExpression("<code>.*?</code>|<[^>]*>"));
            CAPTURE(entry.name, shown.toStdString());
            CHECK_FALSE(shown.contains(QRegularExpression(R"(\[|\*\*)")));
        }
    }
}

TEST_CASE("a newcomer's finished lessons are ticked, and Continue goes on where they left off", "[lessons]") {
    LessonWindow test;
    test.press("Ctrl+Shift+H");
    test.click("Start the course");
    test.press("L");
    REQUIRE(test.find<Legend>("Legend").isVisible());
    test.press("Escape");
    CHECK_FALSE(test.find<Legend>("Legend").isVisible());
    while (!test.player().atLastStop()) {
        test.press("PgDown");
    }
    test.click("Next lesson");
    test.press("PgDown");

    test.open("example:piston-push");
    test.press("Ctrl+Shift+H");
    const auto ticked = [&](std::size_t lesson) {
        return countPixels(test.find<Tile>(qText(course()[lesson].title)).grab().toImage(), Theme::light().success) >
               200;
    };
    CHECK(ticked(0));
    CHECK_FALSE(ticked(1));
    test.click("Continue");
    CHECK(test.player().lesson().title == course()[1].title);
    CHECK(test.player().index() == 1);
}

TEST_CASE("Help opens the manual, and tooltips come from its glossary", "[lessons]") {
    LessonWindow test;
    test.stepTo("postponed-add #2");
    const QAbstractItemModel& postponed = *test.find<QTableView>("Postponed TEs").model();
    CHECK(postponed.index(0, 0).data(Qt::ToolTipRole).toString().contains("<p>Postponed", Qt::CaseInsensitive));
    test.press("Ctrl+F1");
    auto& pages = test.find<QListWidget>("Pages");
    const QListWidgetItem* teaching = pages.findItems("Teaching", Qt::MatchStartsWith).value(0);
    REQUIRE(teaching != nullptr);
    QTest::mouseClick(pages.viewport(), Qt::LeftButton, {}, pages.visualItemRect(teaching).center());
    CHECK(test.find<QTextBrowser>("Page").toPlainText().contains("Hand it out"));
}

TEST_CASE("a teacher reorders stops of two scenarios, and a saved lesson looks saved", "[lessons]") {
    LessonWindow test;
    test.press("Ctrl+Shift+H");
    test.click("New lesson");
    CHECK(test.window.isWindowModified());
    test.open("example:piston-push");
    test.press("Z, I");
    REQUIRE(test.player().lesson().stops.size() == 2);
    QTest::keyClicks(&test.find("Stop's text"), "push");
    test.find<QPlainTextEdit>("Stop's text").selectAll();
    test.click("Make it bold");
    test.click("Make these lines a list");
    QTest::keyClick(&test.find("Stop's text"), Qt::Key_End);
    QTest::keyClick(&test.find("Stop's text"), Qt::Key_Return);
    QTest::keyClicks(&test.find("Stop's text"), "pull");
    QTest::keyClicks(&test.find("Speaker's notes"), "slowly");
    test.click("Move this stop up");
    CHECK(test.find<QListWidget>("The lesson's stops").currentRow() == 0);

    test.answerWith({test.folder.filePath("two")});
    test.press("Ctrl+S");
    test.activate();
    CHECK_FALSE(test.window.isWindowModified());
    CHECK(test.page().findChild<QLabel*>("saving")->text().contains("Saved as two.lesson.json"));
    const Lesson lesson = loadLesson(test.folder.filePath("two.lesson.json").toStdString());
    CHECK(lesson.stops[0].text == "- **push**\n- pull");
    CHECK(lesson.stops[0].notes == "slowly");
    CHECK(lesson.stops[0].run.base != lesson.stops[1].run.base);
}

TEST_CASE("a stop shows two versions, or the server and its client, side by side", "[lessons]") {
    LessonWindow test;
    test.stepTo("set-block-te");
    test.press("Z, N");
    // Nothing of the debugger below the page may take a click.
    for (int x = 0; x < test.window.width(); ++x) {
        REQUIRE(test.page().isAncestorOf(test.window.childAt(x, 300)));
    }
    SECTION("two versions, which step together") {
        choose(test, "Side by side", Qt::Key_End, "beside 1.2.5");
        const Debugger& other = test.player().besideController().debugger();
        CHECK(std::ranges::count_if(test.page().findChildren<RunView*>(), &RunView::isVisible) == 2);
        CHECK(other.version() == GameVersion::Release125);
        CHECK(anchorAtCursor(other).call.starts_with("set-block-te"));
        test.page().stage().setFocus();
        test.press("N");
        CHECK(test.player().besideController().debugger().cursor().tick == 2);
    }
    SECTION("a client") {
        choose(test, "Side by side", Qt::Key_Down, "beside its client");
        CHECK(test.page().stage().scene().views().showsBoth());
    }
    CHECK(checkLesson(parseLesson(lessonText(test.player().lesson()))).empty());
}

TEST_CASE("each bookmark keeps its own camera", "[lessons]") {
    LessonWindow test;
    Viewport& view = test.window.scene().viewport();
    for (const double yaw : {10, 80}) {
        test.press("Right");
        view.setCameraPose({.yaw = yaw});
        test.press("M");
        QTest::keyClick(test.window.findChildren<QInputDialog*>().back(), Qt::Key_Return);
        test.activate();
    }
    QTest::keyClick(test.window.windowHandle(), Qt::Key_Comma);
    CHECK(view.cameraPose().yaw == 10);
    test.press("Ctrl+B");
    CHECK(test.player().lesson().stops.at(1).camera.value().yaw == 80);
}

TEST_CASE("a teacher presents from the debugger, leaves the script and comes back", "[lessons]") {
    LessonWindow test;
    test.stepTo("set-block-te");
    const Moment stop = test.debugger().cursor();
    test.press("F11");
    Presenter& presenter = openPresenter(test);
    const Viewport& view = presenter.stage().scene().viewport();

    QTest::mouseMove(presenter.windowHandle(), {600, 400});
    QTest::mouseMove(presenter.windowHandle(), {610, 400});
    CHECK(countPixels(presenter.grab().toImage(), QColor(255, 214, 0)) > 500);

    const QWidget& banner = *presenter.stage().findChild<QWidget*>("offScript");
    pressOn(presenter, "N");
    CHECK(banner.isVisible());
    CHECK(view.content().now.tick == 2);
    pressOn(presenter, "R");
    CHECK_FALSE(banner.isVisible());
    CHECK(view.content().now == stop);

    pressOn(presenter, "I");
    pressOn(presenter, "E");
    test.activate();
    CHECK(test.debugger().cursor() > stop);
    test.press("F11");
    CHECK(openPresenter(test).stage().scene().viewport().content().now == test.debugger().cursor());
}

TEST_CASE("a block that is mined on stage is back at the stop", "[lessons]") {
    LessonWindow test;
    test.press("Z, N");
    test.click("Edit");
    Controller& played = test.player().controller();
    const BlockPos furnace = played.debugger().scenario().blocks.back().box.min;
    played.select(Selection::of(furnace));
    test.press("X, Y");
    test.press("N");
    CHECK(played.world().cell(furnace).isAir());
    test.press("R");
    CHECK_FALSE(played.world().cell(furnace).isAir());
    CHECK(played.scenario().actions.empty());
}

} // namespace
} // namespace teaching_test
} // namespace tickscope::ui
