#include "core/lesson/lesson_file.h"
#include "tests/ui/lessons/lesson_window.h"
#include "ui/display_text.h"
#include "ui/lessons/lesson_panels.h"
#include "ui/lessons/presenter.h"
#include "ui/lessons/stop_card.h"
#include "ui/lessons/tile.h"
#include "ui/panels/scene_view.h"
#include "ui/panels/sentence_view.h"
#include "ui/report/sheet/band.h"
#include "ui/viewport/viewport.h"

#include <QTest>
#include <QtWidgets>

namespace tickscope::ui {
namespace {

void checkStage(const Stage& stage, const LessonPlayer& player) {
    const LessonStop& stop = player.stop();
    INFO(player.lesson().title << ", stop " << player.index() + 1);
    CHECK(player.problems().join('\n').toStdString().empty());
    CHECK(std::ranges::count_if(stage.findChildren<Panel*>(), &Panel::isVisible) == std::ssize(stop.panels));
    // All of the words fit, and all that is pointed at is in view.
    CHECK(stage.card().findChild<QScrollArea*>()->verticalScrollBar()->maximum() == 0);
    const Viewport& view = stage.scene().viewport();
    for (const Note& note : player.shot().notes) {
        const std::optional<BlockPos> cell = cellOfPin(note.pin, view.content());
        if (!note.text.isEmpty()) {
            CHECK(QRectF(view.rect()).contains(view.pointOf(cell.value()).value()));
        }
    }
    CHECK((stage.findChild<SentenceView*>()->toPlainText() == pausedSentence()) == stop.question.has_value());
}

Presenter& present(LessonWindow& test) {
    test.press("F11");
    auto* presenter = test.window.findChild<Presenter*>();
    REQUIRE(presenter != nullptr);
    REQUIRE(QTest::qWaitForWindowActive(presenter));
    return *presenter;
}

void pressIn(QWidget& window, const char* keys) {
    QTest::keySequence(window.windowHandle(), QKeySequence(keys));
    QCoreApplication::processEvents();
}

} // namespace

TEST_CASE("the whole course plays through in the window", "[lessons]") {
    LessonWindow test;
    test.press("Ctrl+Shift+H");
    test.click("Start the course");
    for (const CourseEntry& entry : course()) {
        const Lesson lesson = loadLesson(entry.source());
        CHECK(test.window.windowTitle().startsWith(qText(lesson.title)));
        for (const LessonStop& stop : lesson.stops) {
            REQUIRE(test.words("title") == qText(stop.title));
            checkStage(test.page().stage(), test.player());
            if (stop.question) {
                test.click(QString("Choice %1").arg(stop.question->answer + 1));
                CHECK(test.verdict() == "You predicted it");
            } else {
                test.click(!test.player().atLastStop()          ? "Next"
                           : entry.name == course().back().name ? "Finish"
                                                                : "Next lesson");
            }
        }
    }
    CHECK(test.find("Welcome page").isVisible());
    CHECK_FALSE(test.controller.isModified());
}

TEST_CASE("the whole course fits on the presenter's slides", "[lessons]") {
    LessonWindow test;
    test.open("lesson:light");
    Presenter& presenter = present(test);
    // Drawing every slide would take long, and their layout is the same unseen.
    presenter.setUpdatesEnabled(false);
    test.window.setUpdatesEnabled(false);
    for (const CourseEntry& entry : course()) {
        test.player().setLesson(loadLesson(entry.source()));
        for (std::size_t index = 0; index < test.player().lesson().stops.size(); ++index) {
            QCoreApplication::processEvents();
            REQUIRE(test.player().index() == index);
            checkStage(presenter.stage(), test.player());
            pressIn(presenter, "PgDown");
        }
    }
}

TEST_CASE("a question keeps its answer until it is revealed", "[lessons]") {
    LessonWindow test;
    test.open("lesson:beta-postponed-lookup");
    test.press("Right");
    REQUIRE(test.words("ask") == "What is the answer?");
    CHECK(test.words("rightChoice").isEmpty());
    const Moment asked = test.player().controller().debugger().cursor();
    const QImage before = test.page().stage().card().grab().toImage();

    // No single step, no phase chip and no debugger runs ahead, and the window's own keys are off.
    for (const char* keys : {"I", "Ctrl+Return", "N", "End", "5"}) {
        test.press(keys);
    }
    const QWidget& phases = *test.page().stage().findChild<QLabel*>("tick")->parentWidget();
    QTest::mouseClick(test.window.windowHandle(), Qt::LeftButton, {}, phases.mapTo(&test.window, QPoint(620, 18)));
    CHECK(test.player().controller().debugger().cursor() == asked);
    CHECK(test.debugger().cursor() == Moment{1, 0});

    test.press("1");
    CHECK(test.verdict().startsWith("Not quite"));
    CHECK(test.words("rightChoice") == "`null` (no TE)");
    CHECK(countPixels(test.page().stage().card().grab().toImage(), Theme::light().warningFill) > 5000);
    test.press("Left");
    CHECK(test.page().stage().card().grab().toImage() == before);
    test.click("Show the answer");
    CHECK(test.verdict() == "The answer");
}

TEST_CASE("a stop opens in the debugger, and the lesson waits", "[lessons]") {
    LessonWindow test;
    test.open("lesson:chest-and-reload");
    test.press("PgDown");
    const Moment stop = test.player().controller().debugger().cursor();
    test.click("Explore");
    CHECK(test.window.page() == nullptr);
    CHECK(test.debugger().cursor() == stop);
    test.press("Right");
    CHECK(test.debugger().cursor() > stop);
    test.click("Back to the lesson");
    CHECK(test.words("title") == "The chunk unloads");
}

TEST_CASE("presenter mode fills the screen, and follows a clicker", "[lessons]") {
    LessonWindow test;
    test.open("lesson:furnace-leak");
    const QPointer presenter = &present(test);
    CHECK(presenter->geometry() == test.window.screen()->geometry());
    CHECK(presenter->findChild<QGraphicsView*>()->transform().m11() > 1.5);
    for (const char* keys : {"PgDown", "Right", "Space", "PgUp"}) {
        pressIn(*presenter, keys);
    }
    CHECK(test.player().index() == 2);
    CHECK(countPixels(presenter->grab().toImage(), markColour) > 1000);

    pressIn(*presenter, "B");
    CHECK(countPixels(presenter->grab().toImage(), Qt::black) == presenter->width() * presenter->height());
    pressIn(*presenter, "B");
    const QImage slide = presenter->grab().toImage();
    pressIn(*presenter, "L");
    CHECK(countPixels(presenter->grab().toImage(), Theme::light().litFill) !=
          countPixels(slide, Theme::light().litFill));
    pressIn(*presenter, "L");

    presenter->stage().scene().viewport().setCameraPose({});
    pressIn(*presenter, "I");
    // The 3D view's right edge falls between two pixels, which depend on what was painted last.
    constexpr int edgeColumns = 2;
    const auto changedColumns = [&] {
        const QImage now = presenter->grab().toImage();
        int changed = 0;
        for (int x = 0; x < slide.width(); ++x) {
            const QRect column(x, 0, 1, slide.height());
            changed += now.copy(column) != slide.copy(column) ? 1 : 0;
        }
        return changed;
    };
    CHECK(changedColumns() > edgeColumns);
    pressIn(*presenter, "R");
    CHECK(QTest::qWaitFor([&] { return changedColumns() <= edgeColumns; }));
    pressIn(*presenter, "Home");
    CHECK(test.player().index() == 0);
    pressIn(*presenter, "Escape");
    CHECK(QTest::qWaitFor([&] { return presenter.isNull(); }));
}

TEST_CASE("a lesson's words stay text, and a false claim shows", "[lessons]") {
    LessonWindow test;
    test.open(test.writeFile("odd.lesson.json", R"({"format": 1, "title": "<i>T</i>", "stops": [
        {"title": "<h1>%1", "text": "<script>x</script> `a|<b>` 炉 `", "scenario": "example:furnace-lights",
         "at": {"tick": 1}, "claims": {"loaded": "#7"}}]})"));
    const auto shown = [&](const char* name) {
        return QTextDocumentFragment::fromHtml(test.page().findChild<QLabel*>(name)->text()).toPlainText();
    };
    CHECK(shown("title") == "<h1>%1");
    CHECK(shown("text") == "<script>x</script> a|<b> 炉 `");
    CHECK(test.banner("lessonProblems").contains(R"("loaded" is "#7", but the engine has "#1")"));

    CHECK_FALSE(test.TestWindow::open(test.writeFile("bad.lesson.json", R"({"format": 1, "stpos": []})")));
    CHECK(test.takeError().contains(R"(bad.lesson.json: unknown key "stpos")"));
    CHECK(test.words("title") == "<h1>%1");
}

TEST_CASE("the welcome page draws the thumbnails in view, and opens what is clicked", "[lessons]") {
    LessonWindow test;
    const QString path = test.writeFile("mine.json", R"({"format": 1})");
    test.open(path);
    CHECK(test.window.findChildren<Tile*>().isEmpty());
    test.press("Ctrl+Shift+H");
    const Tile& first = test.find<Tile>("What is a tile entity?");
    REQUIRE(QTest::qWaitFor([&] { return !first.thumbnail().isNull(); }, 60'000));
    CHECK(first.thumbnail().pixel(first.thumbnail().rect().center()) !=
          first.thumbnail().pixel(0, first.thumbnail().height() / 2));
    CHECK(test.find<Tile>("Three ideas for the future").thumbnail().isNull());
    CHECK(std::ranges::none_of(test.window.page()->findChildren<QLabel*>(),
                               [](const QLabel* label) { return label->text().startsWith("None yet"); }));
    // Tab goes down the side before it crosses to the shelves.
    CHECK(test.find("mine.json").previousInFocusChain()->property("text").toString() == "Open a file…");

    test.click("mine.json");
    CHECK(QTest::qWaitFor([&] { return test.window.page() == nullptr; }));
    test.press("Ctrl+Shift+H");
    auto& tabs = test.find<QTabBar>("Lessons or examples");
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(1).center());
    test.click("An orphan turns wool into a furnace");
    CHECK(test.window.page() == nullptr);
    CHECK(test.controller.source() == "example:furnace-orphan-over-wool");
}

} // namespace tickscope::ui
