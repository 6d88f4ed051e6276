#include "core/storage/terrain.h"
#include "tests/ui/viewport/scene_builder.h"
#include "ui/viewport/blocks/user_textures.h"
#include "ui/viewport/render/shown_blocks.h"

#include <catch2/catch.hpp>

#include <zip.h>

#include <QPainter>
#include <QTemporaryDir>
#include <QTest>

using namespace tickscope;
using namespace tickscope::ui;
using namespace tickscope::ui::test;

namespace {

/// Seen from straight above.
struct TopView : Viewport {
    TopView(const SceneContent& content, const ViewOptions& options = {}) {
        resize(400, 300);
        setChunkBordersVisible(false);
        setContent(content);
        setOptions(options);
        setCameraPose({8.5, 64.5, 8.5, 0, 90, 14});
    }
};

SceneContent floorOf(std::string_view block) {
    SceneContent content;
    fill(content, {{0, 64, 0}, {15, 64, 15}}, parseBlock(block, content.version));
    return content;
}

/// Red where the game has its stone.
QString writeTerrainPng(const QTemporaryDir& folder, QSize size) {
    QImage sheet(size, QImage::Format_ARGB32);
    sheet.fill(Qt::green);
    QPainter(&sheet).fillRect(QRect(QPoint(size.width() / 16, 0), size / 16), Qt::red);
    REQUIRE(sheet.save(folder.filePath("terrain.png")));
    return folder.filePath("terrain.png");
}

QString writeJar(const QString& file, const char* nameInside) {
    zip_t* jar = zip_open(qPrintable(file + ".jar"), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    zip_file_add(jar, nameInside, zip_source_file(jar, qPrintable(file), 0, 0), 0);
    REQUIRE(zip_close(jar) == 0);
    return file + ".jar";
}

} // namespace

TEST_CASE("A slice lays bare what is below it, to the eye and to the pointer", "[terrain]") {
    SceneContent content = floorOf("35:14");
    fill(content, {{0, 65, 0}, {15, 66, 15}}, Cell(BlockId::Stone));
    content.markers = {{TeId{1}, {6, 66, 6}}};
    TopView view(content);
    CHECK_FALSE(isRed(colourAt(view, spot)));
    CHECK(view.markerRect(TeId{1}));
    view.setOptions({.slice = 64});
    CHECK(isRed(colourAt(view, spot)));
    CHECK(view.cellAt(view.pointOf(spot).value()).value().pos == spot);
    CHECK_FALSE(view.markerRect(TeId{1}));
}

TEST_CASE("The x-ray shows buried redstone", "[terrain]") {
    SceneContent content;
    fill(content, {{0, 62, 0}, {15, 66, 15}}, Cell(BlockId::Stone));
    put(content, spot, "redstone_wire[power=15]");
    TopView view(content);
    CHECK_FALSE(isRed(colourAt(view, spot)));
    view.setOptions({.xRay = true});
    CHECK(isRed(colourAt(view, spot)));
    CHECK(view.cellAt(view.pointOf(spot).value()).value().pos == spot);
}

TEST_CASE("Light shades the blocks, and follows a change", "[terrain]") {
    SceneContent content = floorOf("snow");
    const auto lightnessAtSpot = [](Viewport& view) { return colourAt(view, spot).lightness(); };
    TopView view(content, {.shadesByBlockLight = true});
    const int unlit = lightnessAtSpot(view);
    CHECK(unlit < 60);
    put(content, spot + BlockPos{2, 1, 0}, "torch");
    view.setContent(content);
    CHECK(lightnessAtSpot(view) > unlit + 80);

    view.setOptions({.slice = 66, .shadesBySkyLight = true});
    CHECK(lightnessAtSpot(view) > 220);
    fill(content, {{0, 70, 0}, {15, 70, 15}}, Cell(BlockId::Stone));
    view.setContent(content);
    CHECK(lightnessAtSpot(view) < 140);
}

TEST_CASE("Light numbers change with the light", "[terrain]") {
    SceneContent content = floorOf("snow");
    TopView view(content);
    const auto plate = [&] { return picture(view).copy(185, 144, 30, 12); };
    const QImage bare = plate();
    view.setOptions({.showsLightNumbers = true});
    const QImage dark = plate();
    CHECK(dark != bare);
    put(content, spot + BlockPos{3, 1, 0}, "torch");
    view.setContent(content);
    CHECK(plate().copy(0, 0, 15, 12) == dark.copy(0, 0, 15, 12));
    CHECK(plate() != dark);
}

TEST_CASE("The view starts from a save's own light", "[terrain]") {
    SceneContent content = floorOf("stone");
    auto light = std::make_shared<LightSection>();
    light->cells.fill({.sky = 3, .block = 5});
    auto terrain = std::make_shared<Terrain>();
    terrain->chunkFor(spot).sections[4] = std::make_shared<Section>(*content.sections[0].cells);
    terrain->chunkFor(spot).light[4] = light;
    content.terrain = terrain;
    ShownBlocks blocks;
    blocks.update(content, {}, {.showsLightNumbers = true});
    CHECK(blocks.meshed().light->at({15, 70, 8}) == Light{3, 5});
}

TEST_CASE("Large terrain is meshed in the background, with its caves set apart", "[terrain]") {
    SceneContent content;
    fill(content, {{0, 0, 0}, {15, 63, 15}}, Cell(BlockId::Stone));
    const std::vector<SceneSection> column = std::exchange(content.sections, {});
    BlockBox{{0, 0, 0}, {4, 0, 4}}.forEach([&](BlockPos chunk) {
        for (const SceneSection& section : column) {
            content.sections.push_back({section.origin + chunk * 16, section.cells});
        }
    });
    put(content, {40, 20, 40}, "air");
    fill(content, {{42, 55, 42}, {42, 63, 42}}, Cell());
    put(content, {43, 55, 42}, "air");
    put(content, {36, 63, 36}, "35:14");
    ShownBlocks blocks;
    blocks.update(content, {});
    CHECK(blocks.meshes().empty());
    blocks.finish();
    CHECK(blocks.meshes().at({32, 16, 32})->deep.size() == std::size_t{6} * 4);
    CHECK(blocks.meshes().at({32, 48, 32})->deep.empty());

    TopView view(content);
    view.setCameraPose({36.5, 63.5, 36.5, 0, 90, 14});
    view.show();
    REQUIRE(QTest::qWaitForWindowExposed(&view));
    CHECK(QTest::qWaitFor([&] { return isRed(view.screen()->grabWindow(view.winId()).toImage().pixelColor(200, 150)); },
                          30'000));
}

TEST_CASE("The user's terrain.png is used, from a picture or a jar", "[terrain]") {
    const QTemporaryDir folder;
    const bool inJar = GENERATE(false, true);
    const QString png = writeTerrainPng(folder, inJar ? QSize(512, 512) : QSize(256, 256));
    TopView view(floorOf("stone"));
    CHECK_FALSE(isRed(colourAt(view, spot)));
    view.setOptions({.textures = std::make_shared<UserTextures>(inJar ? writeJar(png, "terrain.png") : png)});
    CHECK(isRed(colourAt(view, spot)));
    view.setOptions({});
    CHECK_FALSE(isRed(colourAt(view, spot)));
}

TEST_CASE("What is no terrain.png is refused with the reason", "[terrain]") {
    const QTemporaryDir folder;
    const QString png = writeTerrainPng(folder, {256, 100});
    CHECK_THROWS_WITH(UserTextures(png), Catch::Contains("terrain.png: the picture is 256x100"));
    const QString jar = writeJar(png, "pack.png");
    CHECK_THROWS_WITH(UserTextures(jar), Catch::Contains("holds no terrain.png"));
    REQUIRE(QFile::resize(jar, 60));
    CHECK_THROWS_WITH(UserTextures(jar), Catch::Contains("damaged"));
    REQUIRE(QFile::resize(png, 0));
    CHECK_THROWS_WITH(UserTextures(png), Catch::Contains("expected a terrain.png"));
}

TEST_CASE("Every block of 1.8 has a look, and a mod's has a stand-in of its own", "[terrain]") {
    BlockModels later(BlockSet::release18());
    for (int bits = 16; bits < 198 * 16; ++bits) {
        const Cell cell = Cell::fromBits(static_cast<std::uint16_t>(bits));
        if (later.look(cell).side.tile == TileId::Unknown || later.alone(cell).empty()) {
            FAIL(toString(cell));
        }
    }
    BlockModels modded(GameVersion::Release125);
    const Cell hopper(BlockId{154});
    CHECK(modded.look(hopper).shape != later.look(hopper).shape);
    CHECK(modded.look(hopper).side.tint != modded.look(Cell(BlockId{155})).side.tint);
}
