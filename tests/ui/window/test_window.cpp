#include "tests/ui/window/test_window.h"

#include "core/scenario/scenario_file.h"
#include "core/scenario/step_text.h"

#include <catch2/catch.hpp>

#include <QAbstractItemModelTester>
#include <QTest>
#include <QtWidgets>

namespace tickscope::ui {

TestWindow::TestWindow(const std::string& source) : TestWindow(loadScenario(source)) {}

TestWindow::TestWindow(Scenario scenario, bool checkModels) : controller(std::move(scenario)) {
    if (checkModels) {
        for (RowModel* model : window.findChildren<RowModel*>()) {
            new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Fatal, model);
        }
    }
    if (const std::optional<Place> cursor = controller.scenario().cursor) {
        controller.seek(*cursor);
    }
    window.show();
    window.activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(&window));
}

bool TestWindow::open(const QString& source) {
    window.open(source);
    return window.findChild<QMessageBox*>() == nullptr && (controller.source() == source || window.page() != nullptr);
}

void TestWindow::click(const QString& name) {
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && (button->accessibleName() == name || button->text() == name)) {
            QTest::mouseClick(button, Qt::LeftButton);
            QCoreApplication::processEvents();
            return;
        }
    }
    FAIL("no button is named " << name.toStdString());
}

void TestWindow::clickRow(const QString& list, int row, int x) {
    auto& view = find<RowList>(list);
    view.scrollTo(view.rows().index(row));
    const QRect rect = view.visualRect(view.rows().index(row));
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, {x < 0 ? rect.right() - 3 : x, rect.center().y()});
    QCoreApplication::processEvents();
}

void TestWindow::press(const QString& keys) {
    QTest::keySequence(window.windowHandle(), QKeySequence(keys));
    QCoreApplication::processEvents();
}

void TestWindow::stepTo(const std::string& text) {
    INFO("stepping to " << text);
    do {
        const Moment before = debugger().cursor();
        click("Step into");
        REQUIRE(before < debugger().cursor());
    } while (!stepText(debugger().journal(), debugger().step()).starts_with(text));
}

std::vector<std::string> TestWindow::rows(const QString& list) const {
    const RowModel& model = find<RowList>(list).rows();
    std::vector<std::string> texts(static_cast<std::size_t>(model.rowCount()));
    for (int index = 0; std::string & text : texts) {
        text = model.index(index++).data().toString().toStdString();
    }
    return texts;
}

Row TestWindow::row(const QString& list, int index) const {
    return find<RowList>(list).rows().row(index);
}

QString TestWindow::takeError() {
    auto* box = window.findChild<QMessageBox*>();
    if (box == nullptr) {
        return {};
    }
    CHECK(box->textFormat() == Qt::PlainText);
    QString text = box->text();
    delete box;
    window.activateWindow();
    CHECK(QTest::qWaitForWindowActive(&window));
    return text;
}

QString TestWindow::writeFile(const QString& name, const QByteArray& content) const {
    QFile file(folder.filePath(name));
    REQUIRE(file.open(QIODevice::WriteOnly));
    file.write(content);
    return file.fileName();
}

bool eventually(const std::function<bool()>& holds) {
    constexpr int patienceMs = 120'000;
    return QTest::qWaitFor(holds, patienceMs);
}

int countPixels(const QImage& image, const QColor& colour) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            count += image.pixel(x, y) == colour.rgb() ? 1 : 0;
        }
    }
    return count;
}

} // namespace tickscope::ui
