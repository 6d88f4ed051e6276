#include "tests/ui/viewport/scene_builder.h"

#include <catch2/catch.hpp>

#include <QApplication>
#include <QSignalSpy>
#include <QTest>

using namespace tickscope;
using namespace tickscope::ui;
using namespace tickscope::ui::test;

namespace {

constexpr BlockPos furnace{8, 64, 8};

struct FurnaceView {
    FurnaceView() {
        put(content, furnace, "furnace[facing=south]");
        content.markers = {{TeId{1}, furnace}};
        view.resize(600, 400);
        view.setContent(content);
    }

    QPoint at(BlockPos pos) const { return view.pointOf(pos).value().toPoint(); }

    void moveTo(QPoint point, Qt::MouseButtons held = {}) {
        QMouseEvent move(QEvent::MouseMove, point, view.mapToGlobal(point), Qt::NoButton, held, {});
        QApplication::sendEvent(&view, &move);
    }

    void drag(Qt::MouseButton button, QPoint from, QPoint to) {
        QTest::mousePress(&view, button, {}, from);
        moveTo(to, button);
        QTest::mouseRelease(&view, button, {}, to);
    }

    SceneContent content;
    Viewport view;
    QSignalSpy cells{&view, &Viewport::cellPicked};
    QSignalSpy markers{&view, &Viewport::markerPicked};
    QSignalSpy misses{&view, &Viewport::nothingPicked};
    QSignalSpy menus{&view, &Viewport::contextMenuRequested};
};

} // namespace

TEST_CASE_METHOD(FurnaceView, "A click picks a marker, a block or nothing", "[viewport]") {
    QTest::mouseClick(&view, Qt::LeftButton, {}, view.markerRect(TeId{1}).value().center().toPoint());
    QTest::mouseClick(&view, Qt::LeftButton, {}, at(furnace));
    QTest::mouseClick(&view, Qt::LeftButton, {}, {20, 380});
    QTest::mouseClick(&view, Qt::RightButton, {}, at(furnace));
    REQUIRE(markers.size() == 1);
    REQUIRE(cells.size() == 1);
    CHECK(markers[0][0].value<BadgeId>() == TeId{1});
    CHECK(cells[0][0].value<CellPick>() == CellPick{furnace, Facing::South});
    CHECK(misses.size() == 1);
    CHECK(menus.size() == 1);
}

TEST_CASE_METHOD(FurnaceView, "Picking finds the face that looks at the camera", "[viewport]") {
    const auto [yaw, pitch, face] = GENERATE(table<double, double, Facing>({{0, 0, Facing::South},
                                                                            {90, 0, Facing::East},
                                                                            {180, 10, Facing::North},
                                                                            {-90, 10, Facing::West},
                                                                            {0, 90, Facing::Up},
                                                                            {0, -90, Facing::Down}}));
    view.setCameraPose({8.5, 64.5, 8.5, yaw, pitch, 9});
    CHECK(view.cellAt(at(furnace)) == CellPick{furnace, face});
}

TEST_CASE_METHOD(FurnaceView, "A ray passes over a flat block and ends on the ground plane", "[viewport]") {
    put(content, furnace + Facing::South, "redstone_wire");
    view.setContent(content);
    view.setCameraPose({8.5, 64.5, 8.5, 0, 5, 9});
    CHECK(view.cellAt(at(furnace)).value().pos == furnace);

    view.setCameraPose({8.5, 64, 8.5, 0, 90, 30});
    const BlockPos empty{4, 64, 6};
    CHECK_FALSE(view.cellAt(at(empty)));
    view.setGroundLevel(64);
    const CellPick pick = view.cellAt(at(empty)).value();
    CHECK(pick.onGround);
    CHECK(pick.adjacent() == empty);
}

TEST_CASE_METHOD(FurnaceView, "Dragging orbits or pans, and picks nothing", "[viewport]") {
    const CameraPose before = view.cameraPose();
    const QPoint start = at(furnace);
    drag(Qt::LeftButton, start, start + QPoint(60, 20));
    CHECK(view.cameraPose().yaw < before.yaw);
    CHECK(view.cameraPose().pitch > before.pitch);
    CHECK(at(furnace) == start);

    drag(Qt::RightButton, start, start + QPoint(70, -30));
    CHECK(at(furnace) == start + QPoint(70, -30));
    CHECK(cells.size() + markers.size() + misses.size() + menus.size() == 0);
}

TEST_CASE_METHOD(FurnaceView, "The wheel zooms towards the pointer", "[viewport]") {
    drag(Qt::MiddleButton, {300, 200}, {420, 260});
    const QPoint point = at(furnace);
    const double distance = view.cameraPose().distance;
    QWheelEvent wheel(point, point, {}, {0, 360}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&view, &wheel);
    CHECK(view.cameraPose().distance < distance * 0.7);
    CHECK(at(furnace) == point);
}

TEST_CASE_METHOD(FurnaceView, "Hovering reports each change once", "[viewport]") {
    std::vector<std::optional<CellPick>> heard;
    QObject::connect(&view, &Viewport::hoverChanged, [&](std::optional<CellPick> pick) { heard.push_back(pick); });
    moveTo(at(furnace));
    moveTo(at(furnace) + QPoint(-2, 2));
    view.setContent({});
    CHECK(heard == std::vector<std::optional<CellPick>>{CellPick{furnace, Facing::South}, std::nullopt});
}

TEST_CASE_METHOD(FurnaceView, "Framing leaves out floors and strays, and finds the selection", "[viewport]") {
    constexpr BlockPos stray{900, 64, 8};
    fill(content, {{-16, 63, -16}, {31, 63, 31}}, Cell(BlockId::Stone));
    put(content, {10, 64, 8}, "lever:5");
    content.markers.push_back({TeId{2}, stray});
    content.selected = TeId{2};
    view.setContent(content);
    view.frameAll();
    CHECK(view.cameraPose().x == 9.5);
    CHECK(view.cameraPose().distance < 15);

    view.frameSelection();
    CHECK(at(stray) == QPoint(300, 200));
}

TEST_CASE_METHOD(FurnaceView, "A framed box stays in view as the view narrows", "[viewport]") {
    const BlockBox box{{0, 60, 0}, {40, 70, 5}};
    view.frame(box);
    view.resize(250, 500);
    CHECK(view.rect().contains(at(box.min)));
    CHECK(view.rect().contains(at(box.max)));
}
