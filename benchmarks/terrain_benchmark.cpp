// terrain_benchmark SAVE: how soon the window shows 9 by 9 chunks of a save, and how fast the camera orbits them.
#include "core/scenario/save_scenario.h"
#include "ui/panels/scene_view.h"
#include "ui/viewport/viewport.h"
#include "ui/workbench.h"

#include <fmt/core.h>
#include <sys/resource.h>

#include <QApplication>
#include <QElapsedTimer>

#include <ctime>

namespace {

using namespace tickscope;

double cpuMilliseconds() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void orbit(ui::Viewport& view, std::string_view name) {
    constexpr int frames = 40;
    std::vector<double> times;
    const double before = cpuMilliseconds();
    for (QElapsedTimer clock; times.size() < frames;) {
        ui::CameraPose pose = view.cameraPose();
        pose.yaw += 360.0 / frames;
        clock.start();
        view.setCameraPose(pose);
        view.repaint();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    fmt::print("{}, view of {}x{}: median frame {:.0f} ms, CPU {:.0f} ms a frame\n", name, view.width(), view.height(),
               times[frames / 2], (cpuMilliseconds() - before) / frames);
}

} // namespace

int main(int argc, char** argv) {
    QElapsedTimer clock;
    clock.start();
    const QApplication application(argc, argv);
    if (argc != 2) {
        fmt::print(stderr, "usage: terrain_benchmark SAVE\n");
        return 2;
    }
    const Save save = openSave(argv[1]);
    const BlockBox start = startingArea(save, save.dimensions.front());
    const ChunkPos middle = ChunkPos::containing({(start.min.x + start.max.x) / 2, 0, (start.min.z + start.max.z) / 2});
    BlockBox area = boxOfChunks({middle.x - 4, middle.z - 4}, {middle.x + 4, middle.z + 4});
    ui::Controller controller(scenarioOfSave(save, {.area = area}));
    ui::Workbench window(controller);
    ui::Viewport& view = window.scene().viewport();
    window.resize(1920, 1080);
    window.show();
    area.max.y = 80;
    view.frame(area);
    while (view.renderCount() == 0 || view.isMeshing()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    view.repaint();
    fmt::print("{} chunks: first picture after {} ms, CPU {:.0f} ms\n", controller.world().chunks().size(),
               clock.elapsed(), cpuMilliseconds());

    orbit(view, "all in sight");
    view.frame({middle.corner() + BlockPos{-8, 60, -8}, middle.corner() + BlockPos{24, 75, 24}});
    orbit(view, "close up");
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    fmt::print("peak memory {} MB\n", usage.ru_maxrss / 1000);
}
