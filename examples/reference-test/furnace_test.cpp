// Tests a server's furnace against the game's, tick by tick.
#include <core/scenario/scenario_file.h>
#include <core/scenario/simulation.h>

#include <iostream>

/// Stands in for your server's.
struct MyFurnace {
    int ore = 10;
    int coal = 1;
    int ingots = 0;
    int burnTime = 0;
    int cookTime = 0;

    void tick() {
        burnTime -= burnTime > 0 ? 1 : 0;
        if (burnTime == 0 && coal > 0 && ore > 0) {
            --coal;
            burnTime = 1600;
        }
        cookTime = burnTime > 0 && ore > 0 ? cookTime + 1 : 0;
        if (cookTime == 200) {
            cookTime = 0;
            --ore;
            ++ingots;
        }
    }
};

int main() try {
    using namespace tickscope;
    Simulation reference(parseScenario(R"({
        "format": 1, "game": "1.2.5",
        "blocks": [{"pos": [0, 64, 0], "block": "furnace[facing=south]", "te": {"id": "Furnace", "Items": [
            {"Slot": 0, "id": 15, "Count": 10}, {"Slot": 1, "id": 263, "Count": 1}]}}]
    })"));
    MyFurnace mine;
    for (int tick = 1; tick <= 2000; ++tick) {
        mine.tick();
        reference.runTo(tick);
        const World& world = reference.world();
        const auto& furnace = std::get<FurnaceData>(world[world.mappedTe({0, 64, 0})].data);
        if (furnace.clock != FurnaceData::Clock{mine.burnTime, mine.cookTime} ||
            furnace.items[FurnaceData::Output].count != mine.ingots) {
            std::cout << "The furnaces part in tick " << tick << '\n';
            return 1;
        }
    }
    std::cout << "The furnaces agree, and made " << mine.ingots << " ingots\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
