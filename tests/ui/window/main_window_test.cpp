#include "core/scenario/examples.h"
#include "core/scenario/scenario_file.h"
#include "core/support/input_error.h"
#include "tests/ui/window/test_window.h"
#include "ui/image_file.h"
#include "ui/panels/scene_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/flat_style.h"

#include <catch2/catch.hpp>

#include <QSignalSpy>
#include <QTest>
#include <QtWidgets>

namespace tickscope::ui {
namespace {

using Catch::Contains;

constexpr auto chestScenario = R"({"format": 1, "title": "<b>A & B</b>", "description": "<i>chest</i>", "ticks": 1,
    "blocks": [{"pos": [1, 2, 3], "block": "chest"}]})";

QList<QAction*> entriesOf(const QMenu& menu) {
    QList<QAction*> entries;
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            entries += entriesOf(*action->menu());
        } else if (!action->isSeparator()) {
            entries += action;
        }
    }
    return entries;
}

QRect placeOf(const TestWindow& test, const QString& panel) {
    return test.find<Panel>(panel).parentWidget()->geometry();
}

} // namespace

TEST_CASE("the four lists stand side by side and fit 1366x768", "[window]") {
    const TestWindow test;
    REQUIRE(test.window.size() == QSize(1366, 768));
    int right = -1;
    for (const char* name : {"Loaded TEs", "Postponed TEs", "Chunk TE map", "Sync deltas"}) {
        const QRect place = placeOf(test, name);
        CHECK(place.left() > right);
        CHECK(place.width() > 320);
        CHECK(place.height() > 140);
        CHECK(place.bottom() == placeOf(test, "Loaded TEs").bottom());
        CHECK(place.bottom() > 700); // only the timeline lies below
        CHECK(test.window.rect().contains(place));
        right = place.right();
    }
    CHECK(test.find<QComboBox>("Order").isVisible());
}

TEST_CASE("the layout is remembered, and can be reset", "[window]") {
    TestWindow test;
    const QRect original = placeOf(test, "Rule");
    test.click("Close Rule");
    test.window.close();

    Workbench second(test.controller, &test.settings);
    second.show();
    const QDockWidget& rule = *second.findChild<QDockWidget*>("rule");
    CHECK_FALSE(rule.isVisible());
    second.resetLayout();
    QCoreApplication::processEvents();
    CHECK(rule.isVisible());
    CHECK(rule.size() == original.size());
}

TEST_CASE("every command has a key of its own, and every control a name", "[window]") {
    const TestWindow test;
    QSet<QKeySequence> taken;
    for (const QAction* action : test.window.actions()) {
        INFO(action->text().toStdString());
        CHECK_FALSE(action->shortcuts().isEmpty());
        // Windows reports AltGr as Ctrl+Alt, and macOS keeps the other two for hiding and minimising.
        CHECK_FALSE(action->shortcut().toString().contains(QRegularExpression(R"(Ctrl\+(Alt|[HM]$))")));
        for (const QKeySequence& keys : action->shortcuts()) {
            CHECK_FALSE(taken.contains(keys));
            taken.insert(keys);
        }
    }
    CHECK(taken.size() > 40);
    for (const QWidget* widget : test.window.findChildren<QWidget*>()) {
        // A tab bar is read by its tabs.
        if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
            !widget->inherits("QTabBar")) {
            INFO(widget->metaObject()->className() << " at " << widget->x() << ',' << widget->y());
            CHECK_FALSE(
                QAccessible::queryAccessibleInterface(const_cast<QWidget*>(widget))->text(QAccessible::Name).isEmpty());
        }
    }
}

TEST_CASE("a dropped file opens, shows its texts as text, and becomes a recent file", "[window]") {
    TestWindow test;
    const QString path = test.writeFile("chest.json", chestScenario);
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(test.window.windowHandle(), &enter);
    QCoreApplication::sendEvent(test.window.windowHandle(), &drop);
    REQUIRE(QTest::qWaitFor([&] { return test.controller.source() == path; }));
    test.press("End");
    CHECK(test.rows("Loaded TEs") == std::vector<std::string>{"#1 chest 1,2,3 mapped"});
    CHECK(test.window.windowTitle().startsWith("<b>A & B</b>"));
    for (const QLabel* label : test.window.scene().findChildren<QLabel*>()) {
        CHECK(label->textFormat() == Qt::PlainText);
    }

    test.window.open("example:piston-push");
    const QList<QAction*> entries = entriesOf(test.window.menu(Menu::File));
    const auto recent =
        std::ranges::find_if(entries, [](QAction* entry) { return entry->text().startsWith("chest.json"); });
    REQUIRE(recent != entries.end());
    (*recent)->trigger();
    CHECK(QTest::qWaitFor([&] { return test.controller.source() == path; }));
}

TEST_CASE("bad input gets a message and loses nothing", "[window]") {
    TestWindow test;
    test.stepTo("invalidate");
    const Moment cursor = test.debugger().cursor();
    CHECK_FALSE(test.open(test.writeFile("bad.json", R"({"format": 1, "tick": 1})")));
    CHECK_THAT(test.takeError().toStdString(), Contains("bad.json") && Contains("ticks"));
    CHECK(test.debugger().cursor() == cursor);

    test.window.open(test.writeFile("lamp.json", R"({"format": 1, "game": "1.2.5", "ticks": 1,
        "blocks": [{"pos": [0, 0, 0], "block": "123"}]})"));
    test.press("Alt+1");
    CHECK_THAT(test.takeError().toStdString(), Contains("lamp"));
    CHECK(test.find<QComboBox>("Version").currentText() == "1.2.5");
    CHECK_FALSE(test.controller.isModified());
}

TEST_CASE("a guard can keep the scenario open", "[window]") {
    TestWindow test;
    test.window.addDiscardGuard([] { return false; });
    CHECK_FALSE(test.open("example:piston-push"));
    CHECK_FALSE(test.window.close());
}

TEST_CASE("every example opens from the menu and runs to its end", "[window]") {
    TestWindow test;
    const QList<QAction*> entries = entriesOf(test.window.menu(Menu::Examples));
    REQUIRE(std::cmp_equal(entries.size(), examples().size()));
    for (qsizetype index = 0; const Example& example : examples()) {
        entries[index++]->trigger();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
        CHECK(test.controller.scenario().title == example.title);
        test.controller.seek(Moment{test.controller.scenario().ticks, noStep});
        test.controller.flush();
        CHECK(test.debugger().atEnd());
    }
}

TEST_CASE("many moves make one refresh", "[window]") {
    Controller controller(loadScenario("example:furnace-lights"));
    int refreshes = 0;
    QObject::connect(&controller, &Controller::changed, [&] { ++refreshes; });
    for (int step = 0; step < 10; ++step) {
        controller.move(Stride::Into, Direction::Forward);
    }
    QCoreApplication::processEvents();
    CHECK(refreshes == 1);
}

TEST_CASE("the window fits 1920x1080 at 200%, less a task bar and a title bar", "[window]") {
    constexpr QSize room(960, 480);
    TestWindow test(GENERATE("example:tnt-meets-moving-block", "example:sync-three-writes"));
    const char* mode = GENERATE("Right", "Ctrl+E", "Ctrl+K");
    test.press(mode);
    test.window.resize(room);
    // The first resize lets parts give way.
    QTest::qWait(50);
    test.window.resize(room);
    QTest::qWait(50);
    CAPTURE(mode);
    CHECK(test.window.width() == room.width());
    CHECK(test.window.height() == room.height());
    CHECK(test.find("Timeline").isVisible());
    CHECK(test.find("Order").isVisible());
}

TEST_CASE("on a large screen, the lists get the room", "[window]") {
    Controller controller(loadScenario("example:furnace-lights"));
    Workbench window(controller, nullptr, {1766, 960});
    window.picture();
    CHECK(window.findChild<QDockWidget*>("loaded")->widget()->height() >= 9 * RowList::rowHeight);
}

TEST_CASE("the dark theme reaches every panel", "[window]") {
    TestWindow test;
    test.press("Ctrl+D");
    const QImage picture = test.window.picture();
    CHECK(test.settings.value("view/dark").toBool());
    applyFlatTheme(Theme::light());
    CHECK(countPixels(picture, Theme::dark().surface) > 300'000);
    CHECK(countPixels(picture, Theme::light().surface) < 1000);
    CHECK(countPixels(picture, Theme::light().raised) < 100);
}

TEST_CASE("a screenshot holds the whole window", "[window]") {
    TestWindow test;
    test.press("Ctrl+Shift+C");
    const QImage copied = QGuiApplication::clipboard()->image();
    CHECK(copied.size() == test.window.size());
    CHECK(countPixels(copied.copy(test.window.centre().geometry()), badgeColour(TeId{1})) > 50);

    savePng(copied, test.folder.filePath("shot.png"));
    CHECK(QImage(test.folder.filePath("shot.png")).convertToFormat(copied.format()) == copied);
    CHECK_THROWS_WITH(savePng(copied, test.folder.filePath("missing/shot.png")), Contains("missing/shot.png"));
}

} // namespace tickscope::ui
