#include "tests/ui/viewport/scene_builder.h"
#include "ui/theme/theme.h"
#include "ui/viewport/headless.h"

#include <catch2/catch.hpp>

#include <QApplication>
#include <QHBoxLayout>
#include <QLoggingCategory>
#include <QProcess>
#include <QScreen>
#include <QTest>

using namespace tickscope;
using namespace tickscope::ui;
using namespace tickscope::ui::test;

namespace {

constexpr auto redWool = "35:14";
constexpr auto limeWool = "35:5";

bool isGreen(const QColor& colour) {
    return colour.green() > colour.red() * 3 / 2 && colour.green() > 2 * colour.blue();
}

SceneContent oneBlock(std::string_view block, BlockPos pos = spot) {
    SceneContent content;
    put(content, pos, block);
    return content;
}

int pixelsThatDiffer(const QImage& a, const QImage& b, int tolerance = 0) {
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb p = a.pixel(x, y);
            const QRgb q = b.pixel(x, y);
            count += int{std::max({std::abs(qRed(p) - qRed(q)), std::abs(qGreen(p) - qGreen(q)),
                                   std::abs(qBlue(p) - qBlue(q))}) > tolerance};
        }
    }
    return count;
}

/// Runs one of the hidden test cases below in a process of its own, because the platform is chosen at start-up.
void requirePassesIn(const QProcessEnvironment& environment, const QString& testCase) {
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(QCoreApplication::applicationFilePath(), {testCase});
    REQUIRE(process.waitForFinished(120'000));
    REQUIRE_THAT(process.readAll().toStdString(), Catch::Contains("All tests passed"));
    REQUIRE(process.exitStatus() == QProcess::NormalExit);
}

} // namespace

TEST_CASE("A view that was never shown draws its blocks", "[viewport]") {
    const BlockPos pos = GENERATE(values<BlockPos>({spot, {-29'999'990, 3, 29'999'990}}));
    Viewport view;
    view.resize(400, 300);
    view.setContent(oneBlock(redWool, pos));
    CHECK(isRed(colourAt(view, pos)));
    CHECK_FALSE(isRed(colourAt(view, pos + BlockPos{2, 0, 0})));
    CHECK(view.renderProblem().isEmpty());
}

TEST_CASE("The picture follows the content and comes back exactly", "[viewport]") {
    Viewport view;
    view.resize(400, 300);
    const SceneContent red = oneBlock(redWool);
    view.setContent(red);
    const QImage first = picture(view);
    view.setContent(oneBlock(limeWool));
    CHECK(isGreen(colourAt(view, spot)));
    view.setContent({});
    CHECK_FALSE(isGreen(colourAt(view, spot)));
    view.setContent(red);
    CHECK(picture(view) == first);
}

TEST_CASE("Markers, flags and the ghost change the picture without a render", "[viewport]") {
    Viewport view;
    view.resize(500, 400);
    view.setLegendVisible(false);
    SceneContent content = oneBlock("stone");
    view.setContent(content);
    QImage last = picture(view);
    const int renders = view.renderCount();
    const auto checkChanged = [&] {
        view.setContent(content);
        const QImage now = picture(view);
        CHECK(pixelsThatDiffer(now, std::exchange(last, now)) > 40);
    };
    content.markers = {{TeId{1}, spot}};
    checkChanged();
    const QRectF badge = view.markerRect(TeId{1}).value();
    CHECK(last.pixelColor(qRound(badge.left()) + 4, qRound(badge.center().y())) == badgeColour(TeId{1}));
    content.markers[0].active = true;
    checkChanged();
    content.flags = {{spot, "<b>orphan</b>"}};
    checkChanged();
    content.activeCell = spot;
    checkChanged();
    view.setGhost(GhostBlock{spot + BlockPos{2, 0, 0}, parseBlock(redWool, content.version)});
    checkChanged();
    const QColor ghost = colourAt(view, spot + BlockPos{2, 0, 0});
    CHECK(ghost.red() > ghost.green() + 40);
    CHECK(view.renderCount() == renders);
}

TEST_CASE("Unloaded chunks, chunk borders and the theme show", "[viewport]") {
    Viewport view;
    view.resize(400, 300);
    SceneContent content;
    fill(content, {{8, 63, 4}, {23, 63, 12}}, Cell(BlockId::Stone));
    view.setContent(content);
    const QImage plain = picture(view);
    SECTION("an unloaded chunk") {
        content.unloadedChunks = {{0, -1}};
        view.setContent(content);
        CHECK(pixelsThatDiffer(picture(view), plain) > 1000);
    }
    SECTION("an unloaded chunk that still has its blocks") {
        constexpr BlockPos wool{12, 64, 10};
        put(content, wool, redWool);
        view.setContent(content);
        CHECK(isRed(colourAt(view, wool)));
        content.unloadedChunks = {{0, 0}};
        view.setContent(content);
        CHECK(colourAt(view, wool).hsvSaturation() < 60);
    }
    SECTION("chunk borders") {
        view.setChunkBordersVisible(false);
        const QRect floor(170, 130, 60, 40);
        CHECK(pixelsThatDiffer(picture(view).copy(floor), plain.copy(floor)) > 20);
    }
    SECTION("the dark theme") {
        view.setPalette(Theme::dark().palette());
        CHECK(plain.pixelColor(2, 2).lightness() > 200);
        CHECK(picture(view).pixelColor(2, 2).lightness() < 50);
    }
}

TEST_CASE("A moving block shows at its progress", "[viewport]") {
    Viewport view;
    view.resize(400, 300);
    view.setCameraPose({8, 64.5, 8.5, 0, 0, 12});
    SceneContent content = oneBlock("36");
    const auto leftEdgeAt = [&](float progress) {
        content.movingBlocks = {{spot, parseBlock(redWool, content.version), Facing::East, progress}};
        view.setContent(content);
        const QImage image = picture(view);
        int x = 0;
        while (x < image.width() && !isRed(image.pixelColor(x, 150))) {
            ++x;
        }
        return x;
    };
    const int start = leftEdgeAt(0);
    const int end = leftEdgeAt(1);
    CHECK(end == Approx(200).margin(1));
    CHECK(end - start == Approx(45).margin(2));
    CHECK(leftEdgeAt(0.5) == Approx((start + end) / 2.0).margin(1));
}

TEST_CASE("What a shown view patches and refines ends up like a full render", "[viewport]") {
    Viewport view;
    view.resize(800, 500);
    SceneContent content = oneBlock(redWool);
    fill(content, {{-8, 63, -8}, {24, 63, 24}}, Cell(BlockId::Stone));
    view.setContent(content);
    view.frame({spot - BlockPos{4, 0, 4}, spot + BlockPos{4, 0, 4}});
    view.show();
    REQUIRE(QTest::qWaitForWindowExposed(&view));
    view.repaint();
    put(content, spot, "air");
    put(content, spot + Facing::East, limeWool);
    view.setContent(content);
    view.repaint();

    Viewport fresh;
    fresh.resize(view.size());
    fresh.setContent(content);
    fresh.setCameraPose(view.cameraPose());
    const QImage expected = picture(fresh);
    CHECK(QTest::qWaitFor(
        [&] { return pixelsThatDiffer(view.screen()->grabWindow(view.winId()).toImage(), expected, 12) < 20; },
        30'000));
}

TEST_CASE("Two views live in one window and share a camera", "[viewport]") {
    QWidget window;
    auto* layout = new QHBoxLayout(&window);
    auto* left = new Viewport;
    auto* right = new Viewport;
    layout->addWidget(left);
    layout->addWidget(right);
    QObject::connect(left, &Viewport::cameraChanged, right, &Viewport::setCameraPose);
    QObject::connect(right, &Viewport::cameraChanged, left, &Viewport::setCameraPose);
    left->setContent(oneBlock(redWool));
    right->setContent(oneBlock(limeWool));
    window.resize(800, 300);
    window.show();
    REQUIRE(QTest::qWaitForWindowExposed(&window));
    QTest::keyClick(right, Qt::Key_A);
    CHECK(left->cameraPose() == right->cameraPose());
    CHECK(isRed(colourAt(*left, spot)));
    CHECK(isGreen(colourAt(*right, spot)));

    delete right;
    left->setContent(oneBlock(limeWool));
    CHECK(isGreen(colourAt(*left, spot)));
}

TEST_CASE("Blocks are drawn with no display", "[viewport]") {
    const QProcessEnvironment own = QProcessEnvironment::systemEnvironment();
    prepareHeadlessRendering();
    QProcessEnvironment headless = QProcessEnvironment::systemEnvironment();
    qputenv("QT_QPA_PLATFORM", own.value("QT_QPA_PLATFORM", "xcb").toUtf8());
    QLoggingCategory::setFilterRules({});
    headless.remove("DISPLAY");
    requirePassesIn(headless, "A view that was never shown draws its blocks");
}

TEST_CASE("Without OpenGL nothing crashes", "[viewport]") {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_XCB_GL_INTEGRATION", "none");
    requirePassesIn(environment, "The view says why it is empty");
}

TEST_CASE("The view says why it is empty", "[.]") {
    Viewport view;
    view.resize(600, 400);
    SceneContent content = oneBlock(redWool);
    content.markers = {{TeId{1}, spot}};
    view.setContent(content);
    CHECK_FALSE(isRed(colourAt(view, spot)));
    CHECK(view.renderProblem().contains("OpenGL"));
    CHECK(view.cellAt(view.pointOf(spot).value()).value().pos == spot);
}
