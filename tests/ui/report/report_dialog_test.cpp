#include "core/scenario/scenario_file.h"
#include "tests/ui/editing/editing_window.h"
#include "ui/compare/compare_view.h"
#include "ui/report/dialog/sheet_view.h"
#include "ui/report/sheet/moment_bands.h"
#include "ui/widgets/banner.h"

#include <catch2/catch.hpp>

#include <QTest>
#include <QtWidgets>

namespace tickscope::ui {
namespace {

class ReportingWindow : public EditingWindow {
public:
    using EditingWindow::EditingWindow;

    QDialog& dialog() const { return *window.findChild<QDialog*>("report"); }
    SheetView& view() const { return find<SheetView>("Preview"); }
    QString label(const QString& name) const { return dialog().findChild<QLabel*>(name)->text(); }
    int markPixels() const { return countPixels(view().grab().toImage(), markColour); }
    bool comesToShow(const QString& part) const {
        return QTest::qWaitFor([&] { return view().sheet().parts.contains(part) && view().isEnabled(); }, 60'000);
    }
    QPoint pointIn(const QString& part, QPoint fromCentre = {}) const {
        return view().placement().map(view().sheet().parts.at(part).center() + fromCentre);
    }

    void openDialog(std::size_t column = 0) {
        press("Ctrl+R");
        REQUIRE(comesToShow(scenePart(column)));
    }
    void closeDialog() {
        click("Close");
        activate();
    }
    /// To whatever has the focus in the dialog.
    void keys(std::initializer_list<Qt::Key> keys) const {
        for (const Qt::Key key : keys) {
            QTest::keyClick(dialog().focusWidget(), key);
        }
    }
    void drop(const QMimeData& data) {
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent* event : std::initializer_list<QEvent*>{&enter, &drop}) {
            QCoreApplication::sendEvent(window.windowHandle(), event);
        }
        QCoreApplication::processEvents();
    }
    void drop(const QUrl& url) {
        QMimeData data;
        data.setUrls({url});
        drop(data);
    }
    void choose(const QString& field, const QString& entry) const {
        const QList<QComboBox*> boxes = dialog().findChildren<QComboBox*>();
        const auto box = std::ranges::find(boxes, field, &QComboBox::accessibleName);
        REQUIRE(box != boxes.end());
        (*box)->setCurrentText(entry);
        REQUIRE((*box)->currentText() == entry);
    }
    void tick(const QString& start) const {
        for (QCheckBox* box : dialog().findChildren<QCheckBox*>()) {
            if (box->text().startsWith(start)) {
                QTest::mouseClick(box, Qt::LeftButton, {}, {8, box->height() / 2});
            }
        }
    }
    QString saved(const QString& name) {
        QString path = folder.filePath(name);
        answerWith({path});
        click("&Save…");
        REQUIRE(QFile::exists(path));
        return path;
    }
};

bool comesTrue(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 60'000);
}

} // namespace

TEST_CASE("an annotated picture is saved from the dialog, and dropping it reopens that step", "[report]") {
    ReportingWindow test;
    test.stepTo("postponed-add");
    const Moment step = test.debugger().cursor();
    test.openDialog();
    CHECK(test.markPixels() == 0);

    QTest::mouseClick(&test.view(), Qt::LeftButton, {}, test.pointIn(scenePart(0), {0, 15}));
    QTest::keyClicks(&test.find<QLineEdit>("Note on 0,64,0"), "The furnace");
    REQUIRE(comesTrue([&] { return test.markPixels() > 1500; }));
    const int withNote = test.markPixels();
    test.click("Box");
    QTest::mousePress(&test.view(), Qt::LeftButton, {}, test.pointIn("postponed 0", {-150, -10}));
    QTest::mouseRelease(&test.view(), Qt::LeftButton, {}, test.pointIn("postponed 0", {150, 20}));
    REQUIRE(comesTrue([&] { return test.markPixels() > withNote + 1000; }));
    const QString path = test.saved("leak.png");
    CHECK(countPixels(QImage(path), markColour) > 3 * withNote);
    test.click("Remove Box on Postponed TEs");
    CHECK(comesTrue([&] { return test.markPixels() == withNote; }));
    test.closeDialog();

    ReportingWindow reader("example:piston-push");
    reader.drop(QUrl::fromLocalFile(path));
    REQUIRE(comesTrue([&] { return reader.controller.source() == path; }));
    CHECK(reader.debugger().cursor() == step);
    reader.openDialog();
    CHECK(reader.find<QLineEdit>("Note on 0,64,0").text() == "The furnace");
    CHECK(reader.markPixels() > withNote + 1000);
}

TEST_CASE("report dialog: words, marks and panels are made by keyboard, and outlast the dialog", "[report]") {
    ReportingWindow test;
    test.openDialog();
    const QRect lastPanel = test.view().placement().mapRect(test.view().sheet().parts.at("map 0"));
    CHECK(comesTrue([&] { return test.view().rect().contains(lastPanel); }));
    test.closeDialog();
    CHECK_FALSE(test.controller.isModified());

    test.openDialog();
    QTest::keyClicks(&test.find<QLineEdit>("Expected"), "One TE");
    test.tick("Postponed TEs");
    REQUIRE(comesTrue([&] { return !test.view().sheet().parts.contains("postponed 0"); }));
    QTest::keyClick(&test.dialog(), Qt::Key_B, Qt::AltModifier);
    REQUIRE(comesTrue([&] { return test.dialog().focusWidget() == &test.view(); }));
    test.keys({Qt::Key_PageDown, Qt::Key_Return, Qt::Key_Return});
    test.click("Arrow");
    test.keys({Qt::Key_Return, Qt::Key_Escape, Qt::Key_Return, Qt::Key_Left, Qt::Key_Left, Qt::Key_Up, Qt::Key_Return});
    REQUIRE(comesTrue([&] { return test.markPixels() > 1500; }));
    test.closeDialog();

    const ReportSetup kept = *test.scenario().report;
    REQUIRE(kept.marks.size() == 2);
    CHECK(kept.marks[0].from == Spot{.part = "stack"});
    CHECK(kept.marks[1].shape == Mark::Shape::Arrow);
    CHECK(kept.marks[1].from.x - kept.marks[1].to.x == 20);
    test.openDialog();
    CHECK(test.find<QLineEdit>("Expected").text() == "One TE");
    CHECK_FALSE(test.find<QCheckBox>("Show Postponed TEs").isChecked());
    CHECK(test.markPixels() > 1500);
    test.closeDialog();
    test.press("Ctrl+Z");
    CHECK(*test.scenario().report == ReportSetup{});
}

TEST_CASE("report dialog: before a crash, it offers the crash's own step and keeps what was typed", "[report]") {
    ReportingWindow test("example:furnace-piston-overflow");
    test.openDialog();
    QTest::keyClicks(&test.find<QLineEdit>("Expected"), "No crash");
    CHECK(test.banner("ahead").startsWith("This step comes before a finding: crash"));
    const QPointer first = &test.dialog();
    test.click("Report that step");
    REQUIRE(comesTrue([&] { return first.isNull(); }));
    REQUIRE(test.comesToShow(scenePart(0)));
    CHECK(test.debugger().step().kind == StepKind::Crash);
    CHECK(test.banner("ahead") == "");
    CHECK(test.find<QLineEdit>("Expected").text() == "No crash");
}

TEST_CASE("report dialog: a mark stays on what it was drawn on", "[report]") {
    ReportingWindow test(loadScenario("example:rail-duplication"));
    test.controller.seek(Place{.tick = 4, .atEnd = true});
    const auto boxMiddleOf = [&](const QString& part) {
        test.click("Box");
        QTest::mousePress(&test.view(), Qt::LeftButton, {}, test.pointIn(part, {-30, -30}));
        QTest::mouseRelease(&test.view(), Qt::LeftButton, {}, test.pointIn(part, {30, 30}));
    };
    const auto isMiddleBoxed = [&](const QString& part) {
        const QRect middle(test.pointIn(part, {-35, -35}), test.pointIn(part, {35, 35}));
        return countPixels(test.view().grab(middle).toImage(), markColour) > 300;
    };
    test.openDialog();
    SECTION("when the 3D view widens") {
        boxMiddleOf(scenePart(0));
        test.tick("Call stack");
        REQUIRE(comesTrue([&] { return !test.view().sheet().parts.contains("stack 0"); }));
        CHECK(isMiddleBoxed(scenePart(0)));
    }
    SECTION("when two versions change places") {
        test.choose("Shows", "Two versions");
        REQUIRE(test.comesToShow(scenePart(2)));
        boxMiddleOf(scenePart(1));
        REQUIRE(comesTrue([&] { return isMiddleBoxed(scenePart(1)); }));
        test.choose("Fault in", "b1.7.3");
        CHECK(comesTrue([&] { return isMiddleBoxed(scenePart(2)) && !isMiddleBoxed(scenePart(1)); }));
        CHECK(test.find<QLineEdit>("Actual").placeholderText() ==
              "In b1.7.3, after tick 4, the entities in 1,64,0 are: 1 × powered rail.");
    }
}

TEST_CASE("report dialog: it takes the open comparison, and each form that carries it reopens as that", "[report]") {
    ReportingWindow test(loadScenario("example:torch-dupe", {.version = GameVersion::Release125}));
    test.controller.seek(Place{.tick = test.scenario().ticks, .atEnd = true});
    test.press("Ctrl+K");
    REQUIRE(comesTrue([&] { return test.find<CompareView>("Comparison").comparison().firstOutcome() != nullptr; }));
    test.controller.select(Selection::of(BlockPos{0, 64, 0}));
    test.controller.flush();
    test.openDialog(2);
    CHECK(test.find<QComboBox>("Beside").currentText() == "b1.7.3");
    CHECK(test.find<QLineEdit>("Actual").placeholderText().startsWith("In b1.7.3, tick"));
    test.click("&Pin a note to 0,64,0");
    QTest::keyClicks(&test.find<QLineEdit>("Note on 0,64,0"), "Here");

    for (const QString name : {"a.png", "a.md", "a.zip"}) {
        INFO(name.toStdString());
        const QString path = test.saved(name);
        ReportingWindow reader("example:piston-push");
        reader.drop(QUrl::fromLocalFile(path));
        REQUIRE(comesTrue([&] { return reader.window.findChild<CompareView*>() != nullptr; }));
        CHECK(reader.debugger().version() == GameVersion::Beta173);
        CHECK(reader.find<CompareView>("Comparison").comparison().variation() == Variation(GameVersion::Release125));
        CHECK(reader.scenario().report->notes == std::vector<ReportNote>{{BlockPos{0, 64, 0}, "Here"}});
    }
}

TEST_CASE("report dialog: the other version is minimised if it has the fault", "[report]") {
    ReportingWindow test(loadScenario("example:zero-tick-sticky-push", {.version = GameVersion::Beta173}));
    test.openDialog();
    test.choose("Shows", "Two versions");
    test.choose("Beside", "1.0.0");
    REQUIRE(comesTrue([&] { return test.find<QLineEdit>("Actual").placeholderText().startsWith("In 1.0.0"); }));
    test.tick("&Minimise to this broken-piston");
    REQUIRE(comesTrue([&] { return !test.label("embedded").contains("120 blocks"); }));
    const Scenario shrunk = loadScenario(test.saved("small.png").toStdString());
    CHECK(shrunk.settings.version == GameVersion::Release100);
    CHECK(shrunk.report->against == "b1.7.3");
}

TEST_CASE("report dialog: a picture is copied with its scenario, and a GIF as a file", "[report]") {
    ReportingWindow test;
    test.openDialog();
    test.click("&Copy the picture");
    REQUIRE(comesTrue([&] { return test.label("status").startsWith("Copied"); }));
    CHECK(QApplication::clipboard()->image().width() == 1600);
    CHECK(test.open(test.writeFile("pasted.png", QApplication::clipboard()->mimeData()->data("image/png"))));

    test.choose("Form", "Animation (GIF)");
    const auto seconds = [&] { return test.label("length").section(' ', 2, 2).toInt(); };
    REQUIRE(comesTrue([&] { return seconds() > 15; }));
    test.choose("Speed", "2 ×");
    REQUIRE(comesTrue([&] { return seconds() <= 12; }));
    test.click("&Copy the file");
    REQUIRE(comesTrue([] { return QApplication::clipboard()->mimeData()->hasUrls(); }));
    CHECK(QImageReader(QApplication::clipboard()->mimeData()->urls().first().toLocalFile()).imageCount() == 9);
}

TEST_CASE("report dialog: what a chat has made of a picture says how to get the original", "[report]") {
    ReportingWindow test;
    QImage picture(8, 8, QImage::Format_RGB32);
    picture.fill(Qt::white);
    for (const QString name : {"a.png", "a.jpg"}) {
        REQUIRE(picture.save(test.folder.filePath(name)));
        CHECK_FALSE(test.open(test.folder.filePath(name)));
        CHECK(test.takeError().contains("To get the original PNG"));
    }
    CHECK_FALSE(test.open(test.writeFile("a.webp", "RIFF1234WEBPVP8 ")));
    CHECK(test.takeError().contains("To get the original PNG"));
    CHECK_FALSE(test.open(test.writeFile("a.gif", "GIF89a")));
    CHECK(test.takeError().contains("Ask its author"));

    test.drop(QUrl("https://example.invalid/report.png"));
    CHECK(test.takeError().contains("open the link in a browser"));
    QMimeData pixels;
    pixels.setImageData(picture);
    test.drop(pixels);
    CHECK(test.takeError().contains("To get the original PNG"));
}

TEST_CASE("a note is pinned to the selection with the keyboard alone", "[report]") {
    ReportingWindow test;
    test.controller.select(Selection::of(TeId{1}));
    test.openDialog();
    QTest::keyClick(&test.dialog(), Qt::Key_P, Qt::AltModifier);
    REQUIRE(comesTrue([&] { return qobject_cast<QLineEdit*>(test.dialog().focusWidget()) != nullptr; }));
    QTest::keyClicks(test.dialog().focusWidget(), "The only TE");
    CHECK(test.find<QLineEdit>("Note on #1").text() == "The only TE");
    CHECK(comesTrue([&] { return test.markPixels() > 1500; }));
}

TEST_CASE("the dialog says what is embedded, and can leave it out", "[report]") {
    ReportingWindow test;
    test.openDialog();
    CHECK(test.label("embedded").startsWith("Embedded: 1 block"));
    test.tick("&Embed");
    REQUIRE(comesTrue([&] { return test.label("embedded").startsWith("Nothing"); }));
    const QString path = test.saved("bare.png");
    test.click("Close");
    CHECK_FALSE(test.open(path));
    CHECK(test.takeError().contains("carries no scenario"));
}

TEST_CASE("the dialog minimises what it reports, and leaves the window's scenario alone", "[report]") {
    Scenario scenario = loadScenario("example:furnace-lights");
    scenario.blocks.push_back({{{-2, 63, -2}, {2, 63, 2}}, Cell{BlockId::Stone}});
    ReportingWindow test(scenario);
    test.openDialog();
    CHECK(test.label("embedded").contains("26 blocks"));
    test.tick("&Minimise to this orphan");
    REQUIRE(comesTrue([&] { return test.label("embedded").contains(": 1 block,"); }));
    CHECK(loadScenario(test.saved("small.png").toStdString()).blocks.size() == 1);
    CHECK(test.scenario() == scenario);
    test.tick("&Minimise");
    CHECK(comesTrue([&] { return test.label("embedded").contains("26 blocks"); }));
}

TEST_CASE("the preview follows the form and the layout, and a bad step is explained", "[report]") {
    ReportingWindow test;
    test.openDialog();
    test.choose("Shows", "Before and after");
    CHECK(test.comesToShow(scenePart(2)));
    test.choose("Other step", "Somewhere else…");
    QTest::keyClicks(&test.find<QLineEdit>("Where"), "99");
    const Banner& problem = *test.dialog().findChild<Banner*>("reportProblem");
    CHECK(comesTrue([&] { return problem.message().contains("ticks 0 to 2"); }));

    test.choose("Shows", "Two versions");
    test.choose("Form", "Issue text (Markdown)");
    const auto& text = test.find<QTextBrowser>("Preview of the text");
    REQUIRE(comesTrue([&] { return text.toPlainText().contains("In b1.8.1"); }));
    CHECK(problem.message().isEmpty());
    test.click("&Copy the text");
    CHECK(QApplication::clipboard()->text().contains("| b1.8.1 | Affected: 4 × orphan, from tick 1 |"));

    test.choose("Form", "Animation (GIF)");
    test.choose("Steps", "Every step");
    test.choose("Shows", "A range of steps");
    test.choose("Other step", "The end of the run");
    CHECK(comesTrue([&] { return test.find<QSlider>("Step to preview").maximum() > 20 && text.isHidden(); }));
}

} // namespace tickscope::ui
