#include "core/scenario/scenario_file.h"
#include "tests/ui/editing/editing_window.h"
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

    void openDialog() {
        press("Ctrl+R");
        REQUIRE(comesToShow(scenePart(0)));
    }
    void choose(const QString& field, const QString& entry) const { find<QComboBox>(field).setCurrentText(entry); }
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
    QTest::mousePress(&test.view(), Qt::LeftButton, {}, test.pointIn("Postponed TEs 0", {-150, -10}));
    QTest::mouseRelease(&test.view(), Qt::LeftButton, {}, test.pointIn("Postponed TEs 0", {150, 20}));
    REQUIRE(comesTrue([&] { return test.markPixels() > withNote + 1000; }));
    const QString path = test.saved("leak.png");
    CHECK(countPixels(QImage(path), markColour) > 3 * withNote);
    test.click("Remove Box");
    CHECK(comesTrue([&] { return test.markPixels() == withNote; }));
    test.click("Close");

    test.window.open("example:piston-push");
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &drop}) {
        QCoreApplication::sendEvent(test.window.windowHandle(), event);
    }
    REQUIRE(comesTrue([&] { return test.controller.source() == path; }));
    CHECK(test.debugger().cursor() == step);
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
    const Banner& problem = *test.dialog().findChild<Banner*>();
    CHECK(comesTrue([&] { return problem.message().contains("ticks 0 to 2"); }));

    test.choose("Shows", "Two versions");
    test.choose("Form", "Issue text (Markdown)");
    const auto& text = test.find<QTextBrowser>("Preview of the text");
    REQUIRE(comesTrue([&] { return text.toPlainText().contains("In b1.8.1"); }));
    CHECK(problem.message().isEmpty());
    test.click("&Copy the text");
    CHECK(QApplication::clipboard()->text().contains("| b1.8.1 | Affected: 4 × orphan, from tick 1 |"));

    test.choose("Form", "Animation (GIF)");
    CHECK(comesTrue([&] { return test.find<QSlider>("Step to preview").maximum() > 20 && text.isHidden(); }));
}

} // namespace tickscope::ui
