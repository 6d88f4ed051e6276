// The commands that make real terrain easy to see into.
#include "core/support/input_error.h"
#include "ui/display_text.h"
#include "ui/features/features.h"
#include "ui/main_window.h"
#include "ui/panels/block_browser.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/blocks/user_textures.h"
#include "ui/viewport/viewport.h"

#include <QFileDialog>
#include <QMenu>
#include <QtMath>

namespace tickscope::ui {
namespace {

constexpr auto texturesKey = "view/textures";
constexpr int highestY = 255;

QString tr(const char* text) {
    return MainWindow::tr(text);
}

template <typename Value>
void setOption(Viewport& viewport, Value ViewOptions::* option, std::type_identity_t<Value> value) {
    ViewOptions options = viewport.options();
    options.*option = std::move(value);
    viewport.setOptions(options);
}

/// That of the selection, or else of what the camera looks at.
int heightOfInterest(const Viewport& viewport) {
    const SceneContent& content = viewport.content();
    const auto marker = std::ranges::find(content.markers, content.selected, &SceneMarker::id);
    return marker != content.markers.end() ? marker->pos.y
           : content.selectedCells         ? content.selectedCells->max.y
                                           : qFloor(viewport.cameraPose().y);
}

void addSlice(MainWindow& window, Viewport& viewport) {
    const auto sliceAt = [&viewport](int y) { setOption(viewport, &ViewOptions::slice, std::clamp(y, 0, highestY)); };
    QAction* sliced = window.addToggle({Menu::View, tr("&Height slice"), "H"}, {}, false, [=, &viewport](bool on) {
        on ? sliceAt(viewport.options().slice.value_or(heightOfInterest(viewport)))
           : setOption(viewport, &ViewOptions::slice, std::nullopt);
    });
    QObject::connect(&viewport, &Viewport::optionsChanged, sliced,
                     [=, &viewport] { sliced->setChecked(viewport.options().slice.has_value()); });
    const auto addMove = [&](const char* text, const char* keys, int by) {
        window.addCommand({Menu::View, tr(text), keys}, [=, &viewport] {
            sliceAt(viewport.options().slice.value_or(heightOfInterest(viewport)) + by);
        });
    };
    addMove("Raise the slice", "Shift+J", 1);
    addMove("Lower the slice", "J", -1);
    // Another world has its ground at another height.
    window.controller().watch(sliced, Changed::Document, [sliced] { sliced->setChecked(false); });
}

void useTextures(MainWindow& window, const QString& path) {
    try {
        setOption(window.scene().viewport(), &ViewOptions::textures,
                  path.isEmpty() ? nullptr : std::make_shared<UserTextures>(path));
        window.setSetting(texturesKey, path);
    } catch (const InputError& error) {
        window.showError(qText(error.what()));
    }
}

void addTextures(MainWindow& window) {
    window.addCommand({Menu::View, tr("Use a terrain.&png or game jar…"), "Ctrl+Shift+T"}, [&window] {
        const QString path = QFileDialog::getOpenFileName(&window, tr("Use a terrain.png or game jar"), {},
                                                          tr("Textures (*.png *.jar *.zip);;All files (*)"));
        if (!path.isEmpty()) {
            useTextures(window, path);
        }
    });
    window.addCommand({Menu::View, tr("Use Tickscope's &own textures"), "Ctrl+Shift+R"},
                      [&window] { useTextures(window, {}); });
    if (const QString path = window.setting(texturesKey).toString(); !path.isEmpty()) {
        // A file that has gone is reported once, and then forgotten.
        window.setSetting(texturesKey, {});
        useTextures(window, path);
    }
}

void browseBlocks(MainWindow& window) {
    const SceneContent& content = window.scene().viewport().content();
    const std::optional<BlockPos> pos = content.selectedCells ? content.selectedCells->min : content.activeCell;
    auto* browser = new BlockBrowser(content.blockSet(), &window);
    browser->setAttribute(Qt::WA_DeleteOnClose);
    const Cell cell = pos ? window.controller().world().storedCell(*pos) : Cell();
    browser->showCell(cell.isAir() ? Cell(BlockId::Furnace) : cell);
    browser->show();
}

} // namespace

void addTerrainView(MainWindow& window) {
    Viewport& viewport = window.scene().viewport();
    const auto addOption = [&](const char* text, const char* keys, bool ViewOptions::* option) {
        window.addToggle({Menu::View, tr(text), keys}, {}, false,
                         [=, &viewport](bool on) { setOption(viewport, option, on); });
    };

    window.menu(Menu::View).addSeparator();
    QAction* flying = window.addToggle({Menu::View, tr("Fl&y"), "V"}, {}, false, [&viewport](bool on) {
        viewport.setFlying(on);
        if (on) {
            viewport.setFocus();
        }
    });
    QObject::connect(&viewport, &Viewport::cameraChanged, flying,
                     [flying](const CameraPose& pose) { flying->setChecked(pose.flying); });
    addSlice(window, viewport);
    addOption("&X-ray", "Shift+X", &ViewOptions::xRay);
    window.menu(Menu::View).addSeparator();
    addOption("Shade by &sky light", "Shift+H", &ViewOptions::shadesBySkyLight);
    addOption("Shade by &block light", "Shift+B", &ViewOptions::shadesByBlockLight);
    addOption("Light as nu&mbers", "Shift+L", &ViewOptions::showsLightNumbers);
    addTextures(window);

    window.addCommand({Menu::Tools, tr("&Block states…"), "Ctrl+Shift+B"}, [&window] { browseBlocks(window); });
}

} // namespace tickscope::ui
