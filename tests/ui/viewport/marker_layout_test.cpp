#include "ui/viewport/overlay/marker_layout.h"

#include <catch2/catch.hpp>

using namespace tickscope;
using namespace tickscope::ui;

namespace {

SceneContent fieldOf(int side, int perCell) {
    SceneContent content;
    BlockBox{{0, 64, 0}, {side - 1, 64, side - 1}}.forEach([&](BlockPos pos) {
        for (int i = 0; i < perCell; ++i) {
            content.markers.push_back({static_cast<TeId>(content.markers.size() + 1), pos});
        }
    });
    return content;
}

MarkerLayout framedLayout(const SceneContent& content) {
    const QSizeF size(1000, 600);
    const BlockBox box{content.markers.front().pos, content.markers.back().pos};
    return MarkerLayout::of(content, Camera(Camera({}, size).framing(box), size));
}

bool hasBadge(const MarkerLayout& layout, TeId id) {
    return std::ranges::any_of(layout.badges, [&](const PlacedBadge& badge) { return badge.marker.id == id; });
}

} // namespace

TEST_CASE("Every marker in view is shown or counted once, and nothing overlaps", "[viewport]") {
    const auto [side, perCell] = GENERATE(table<int, int>({{1, 3}, {1, 5000}, {3, 2}, {7, 1}, {12, 1}, {317, 1}}));
    CAPTURE(side, perCell);
    const SceneContent content = fieldOf(side, perCell);
    const MarkerLayout layout = framedLayout(content);
    std::size_t total = layout.badges.size();
    std::vector<QRectF> plates;
    std::ranges::transform(layout.badges, std::back_inserter(plates), &PlacedBadge::rect);
    for (const PlacedCount& count : layout.counts) {
        total += static_cast<std::size_t>(count.count);
        plates.push_back(count.rect);
    }
    CHECK(total == content.markers.size());
    CHECK(plates.size() < 100);
    for (const QRectF& plate : plates) {
        CHECK(std::ranges::count_if(plates, [&](const QRectF& other) { return other.intersects(plate); }) == 1);
    }
}

TEST_CASE("Markers at one position fan out in order from one point", "[viewport]") {
    const MarkerLayout layout = framedLayout(fieldOf(1, 3));
    REQUIRE(layout.badges.size() == 3);
    CHECK(layout.badges[0].anchor == layout.badges[2].anchor);
    CHECK(layout.badges[0].rect.right() < layout.badges[1].rect.left());
    CHECK(layout.badges[1].rect.right() < layout.badges[2].rect.left());
}

TEST_CASE("A crowd never swallows the active or the selected TE", "[viewport]") {
    SceneContent content = GENERATE(fieldOf(100, 1), fieldOf(1, 5000));
    content.markers[4000].active = true;
    content.selected = TeId{777};
    const MarkerLayout layout = framedLayout(content);
    CHECK(hasBadge(layout, TeId{4001}));
    CHECK(hasBadge(layout, TeId{777}));
    CHECK_FALSE(hasBadge(layout, TeId{3000}));
}

TEST_CASE("A few orphans stand out of a crowd, and many mark its counts", "[viewport]") {
    SceneContent content = fieldOf(100, 1);
    content.markers[5050].standing = TeStanding::Orphaned;
    CHECK(hasBadge(framedLayout(content), TeId{5051}));

    for (SceneMarker& marker : content.markers) {
        marker.standing = TeStanding::Orphaned;
    }
    const MarkerLayout layout = framedLayout(content);
    REQUIRE_FALSE(layout.counts.empty());
    CHECK(layout.counts.front().unusual == layout.counts.front().count);
}
