// The engine's speed, how it scales, what recording costs, and how long a jump in time takes.
#include "core/debugger/debugger.h"
#include "core/debugger/stepping/timeline.h"

#include <fmt/core.h>
#include <malloc.h>
#include <unistd.h>

#include <ctime>
#include <fstream>

namespace tickscope {
namespace {

/// Processor time, so that a busy machine matters less.
double millisecondsOf(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

double heapBytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// Room that a vector has reserved but never touched takes no memory.
double residentBytes() {
    malloc_trim(0);
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE));
}

void place(Scenario& scenario, BlockPos from, BlockPos to, BlockId block, int meta, TeSetup te = {}) {
    scenario.blocks.push_back({{from, to}, Cell{block, meta}, std::move(te)});
}

void placeLever(Scenario& scenario, BlockPos pos, int number, int period, bool inTePhase) {
    place(scenario, pos, pos, BlockId::Lever, 5);
    TimedAction& flip =
        scenario.actions.emplace_back(TimedAction{{.kind = ActionKind::Use, .pos = pos}, 1 + number % period, period});
    if (inTePhase) {
        flip.moment = AfterTe{};
    }
}

/// They light, smelt 16 items and go out.
Scenario furnaces(int count) {
    Scenario scenario{.ticks = 4000};
    const int depth = count % 64 == 0 ? 64 : 10;
    FurnaceData furnace;
    furnace.items = {ItemStack{4, 0, 16, true}, ItemStack{263, 0, 2, true}};
    place(scenario, {0, 64, 0}, {count / depth - 1, 64, depth - 1}, BlockId::Furnace, 3, furnace);
    return scenario;
}

/// Sticky pistons that move a block every 4 ticks, a quarter of them from inside the TE phase.
Scenario pistons(int count) {
    Scenario scenario{.ticks = 2000};
    place(scenario, {-1, 63, -1}, {count / 32 * 5, 63, 96}, BlockId::Stone, 0);
    for (int number = 0; number < count; ++number) {
        const BlockPos pos{number / 32 * 5, 64, number % 32 * 3};
        place(scenario, pos, pos, BlockId::StickyPiston, 5);
        place(scenario, pos + Facing::East, pos + Facing::East, BlockId::Stone, 0);
        placeLever(scenario, pos + Facing::South, number + number / 32, 4, number % 4 == 0);
    }
    return scenario;
}

/// Ten wires, a repeater and a piston, switched every 8 ticks.
Scenario wires(int count) {
    Scenario scenario{.ticks = 2000};
    place(scenario, {-1, 63, -1}, {16, 63, count * 3}, BlockId::Stone, 0);
    for (int number = 0; number < count; ++number) {
        const int z = number * 3;
        placeLever(scenario, {0, 64, z}, number, 8, false);
        place(scenario, {1, 64, z}, {10, 64, z}, BlockId::Wire, 0);
        place(scenario, {11, 64, z}, {11, 64, z}, BlockId::Repeater, 1);
        place(scenario, {12, 64, z}, {12, 64, z}, BlockId::StickyPiston, 5);
        place(scenario, {13, 64, z}, {13, 64, z}, BlockId::Stone, 0);
    }
    return scenario;
}

/// Springs that each flood a floor of their own, 113 cells, and are taken away again.
Scenario springs(int count) {
    Scenario scenario{.ticks = 1000};
    place(scenario, {-8, 63, -8}, {count / 4 * 18, 63, 4 * 18}, BlockId::Stone, 0);
    for (int number = 0; number < count; ++number) {
        const BlockPos pos{number / 4 * 18, 64, number % 4 * 18};
        scenario.actions.push_back(
            {{.kind = ActionKind::SetBlock, .pos = pos, .block = Cell{BlockId::FlowingWater}}, 1, 100});
        scenario.actions.push_back({{.kind = ActionKind::BreakBlock, .pos = pos}, 51, 100});
    }
    return scenario;
}

/// Items that slide on ice and carts that roll on rails, half and half.
Scenario entities(int count) {
    Scenario scenario{.ticks = 400};
    place(scenario, {0, 63, 0}, {count / 10 * 8, 63, 30}, BlockId::Ice, 0);
    for (int row = 0; row < 10; ++row) {
        const bool hasRails = row % 2 == 0;
        if (hasRails) {
            place(scenario, {0, 64, row * 3}, {count / 10 * 8, 64, row * 3}, BlockId::Rail, 1);
        }
        for (int column = 0; column < count / 10; ++column) {
            scenario.entities.push_back({.pos = {column * 8 + 0.5, 64.5, row * 3 + 0.5},
                                         .motion = {0.15, 0, 0},
                                         .data = hasRails ? EntityData{CartData{}} : ItemData{{264, 0, 1, true}}});
        }
    }
    return scenario;
}

/// Solid ground, with a burning furnace on each chunk.
Scenario chunks(int count) {
    Scenario scenario{.ticks = 1000};
    for (int number = 0; number < count; ++number) {
        const BlockPos corner{number / 10 * 16, 0, number % 10 * 16};
        const BlockPos top = corner + BlockPos{8, 49, 8};
        place(scenario, corner + BlockPos{0, 1, 0}, corner + BlockPos{15, 48, 15}, BlockId::Stone, 0);
        place(scenario, top, top, BlockId::LitFurnace, 3, FurnaceData{.clock = {30'000}});
    }
    return scenario;
}

struct Cost {
    double milliseconds = std::numeric_limits<double>::max();
    double bytes = 0;
    std::uint64_t steps = 0;
};

Cost costOfRunning(const Scenario& scenario) {
    Cost cost;
    for (int attempt = 0; attempt < 3; ++attempt) {
        const double residentBefore = residentBytes();
        std::optional<Simulation> simulation;
        const double milliseconds = millisecondsOf([&] { simulation.emplace(scenario).runTo(scenario.ticks); });
        cost = {std::min(cost.milliseconds, milliseconds), residentBytes() - residentBefore, simulation->stepsTaken()};
    }
    return cost;
}

/// Over the first ticks, each journal kept as the debugger keeps it.
double recordedBytesPerStep(const Scenario& scenario) {
    Simulation simulation(scenario);
    std::deque<Journal> journals(200);
    for (Journal& journal : journals) {
        simulation.runTick(&journal);
        journal.writes.shrinkToFit();
    }
    const double heapWithJournals = heapBytes();
    journals.clear();
    return (heapWithJournals - heapBytes()) / static_cast<double>(simulation.stepsTaken());
}

void measureWorkload(std::string_view name, Scenario (*build)(int), int count, GameVersion version) {
    Scenario scenario = build(count);
    Scenario tenfold = build(count * 10);
    scenario.settings.version = tenfold.settings.version = version;
    Scenario longer = scenario;
    longer.ticks *= 4;
    Scenario watched = scenario;
    watched.settings.client.emplace();
    const Cost cost = costOfRunning(scenario);
    const Cost larger = costOfRunning(tenfold);
    fmt::print("{:>5} {:<9}{:<7}{:>7.0f} ms{:>8.1f}{:>11.1f}x{:>12.1f}x{:>16.2f}x{:>12.1f}{:>14.2f}x\n", count, name,
               nameOf(version), cost.milliseconds, cost.milliseconds * 1e6 / static_cast<double>(cost.steps),
               larger.milliseconds / cost.milliseconds, larger.bytes / cost.bytes,
               costOfRunning(longer).bytes / cost.bytes, recordedBytesPerStep(scenario),
               costOfRunning(watched).milliseconds / cost.milliseconds);
}

void measureJumps() {
    Scenario scenario = furnaces(100);
    scenario.ticks = 100'000;
    Debugger debugger(scenario);
    const double first = millisecondsOf([&] { debugger.seek(Moment{scenario.ticks, noStep}); });
    double slowest = 0;
    for (int jump = 1; jump <= 200; ++jump) {
        slowest =
            std::max(slowest, millisecondsOf([&] { debugger.seek(Moment{jump * 61'803 % scenario.ticks, noStep}); }));
    }
    fmt::print("\n100 furnaces, 100,000 ticks: first run {:.0f} ms, slowest of 200 jumps {:.1f} ms, history {} KiB\n",
               first, slowest, debugger.timeline().snapshots().memoryUsed() / 1024);
}

} // namespace
} // namespace tickscope

int main() {
    using namespace tickscope;
    // Else what an earlier run has freed stays resident, in a way that depends on the order of the runs.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    std::puts("workload       game         time ns/step  10x: time  10x: memory  4x ticks: memory  bytes/step  with a "
              "client");
    for (const GameVersion version : {GameVersion::Beta173, GameVersion::Release125}) {
        measureWorkload("furnaces", furnaces, 4096, version);
        measureWorkload("pistons", pistons, 512, version);
        measureWorkload("wires", wires, 64, version);
        measureWorkload("springs", springs, 32, version);
        measureWorkload("entities", entities, 1000, version);
        measureWorkload("chunks", chunks, 400, version);
    }
    measureJumps();
}
