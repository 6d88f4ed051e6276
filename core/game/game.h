#pragma once

#include "core/game/block_behaviour.h"
#include "core/game/game_layer.h"
#include "core/game/game_settings.h"
#include "core/game/java_pos_set.h"
#include "core/game/observer.h"
#include "core/game/postponed_index.h"
#include "core/game/section_cache.h"
#include "core/game/wire_memo.h"
#include "core/journal/recorder.h"

namespace tickscope {

using SiteStep = StepAt<Site>;

/// What every rule works with: the world, the version's tables and the recorder.
///
/// The rules are plain functions that take a Game. One that makes an effect notes the step first and writes second,
/// so that the write belongs to that step. Any call may construct TEs and so move the others: hold a TeRef across
/// it, never a reference.
class Game {
public:
    Game(World start, const GameSettings& gameSettings)
        : settings(gameSettings), rules(rulesOf(settings.version)),
          heldBlocks(BehaviourTable::shared(settings.blockSet())), blocks(*heldBlocks), recorder(settings.maxDepth),
          world(std::move(start)), sections(world, rules) {}
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    Site siteOf(BlockPos pos) { return sections.siteOf(pos); }
    const BlockTraits& traitsAt(Site site) const { return blocks[site.id()].traits; }
    bool conducts(Site site) const { return traitsAt(site).conducts; }

    /// Whether every chunk within `radius` blocks is loaded.
    bool isAreaLoaded(BlockPos centre, int radius) const {
        const auto loaded = [&](int dx, int dz) {
            return world.isLoaded(ChunkPos::containing(centre + BlockPos{dx, 0, dz} * radius));
        };
        // The corners are enough, as no rule looks further than 8 blocks.
        return world.allChunksLoaded() || (loaded(-1, -1) && loaded(-1, 1) && loaded(1, -1) && loaded(1, 1));
    }

    void because(Reason reason) { recorder.because(reason); }
    [[noreturn]] void crash(Crash crash, BlockPos pos) { recorder.crash(crash, pos); }
    StepIndex lastStep() const { return recorder.count() - 1; }

    /// Stores a cell of a loaded chunk, with no step and no hook.
    void writeCell(Site site, Cell after) {
        const Cell before = site.cell();
        sections.setCell(site, after);
        ++cellWrites;
        layoutWrites += before.id() == BlockId::Wire && after.id() == BlockId::Wire ? 0 : 1;
        if (observer != nullptr) [[unlikely]] {
            observer->cellChanged(lastStep(), site, before);
        }
    }

    void tell(TeRef te, TeEvent event) const {
        if (observer != nullptr) [[unlikely]] {
            observer->teChanged(lastStep(), te, event);
        }
    }

    void report(const Incident& incident) const {
        if (observer != nullptr) {
            observer->incident(incident);
        }
    }

    /// The game would now do something that we do not simulate. `id` is the block or item concerned.
    void unmodelled(Gap gap, BlockPos pos, int id) {
        const auto detail = static_cast<std::uint16_t>(id);
        recorder.effect({StepKind::Unmodelled, pos, static_cast<std::uint32_t>(gap), detail});
        ++unmodelledSteps;
        report({.kind = FindingKind::Unmodelled, .pos = pos, .step = lastStep(), .gap = gap, .id = detail});
    }

    const GameSettings settings;
    const VersionRules rules;
    const std::shared_ptr<const BehaviourTable> heldBlocks;
    const BehaviourTable& blocks;
    Recorder recorder;
    GameObserver* observer = nullptr;
    GameLayer* layer = nullptr;
    World world;

    // The rest is scratch space and counters, and no part of the state.
    SectionCache sections;
    PostponedIndex postponedIndex;
    JavaPosSet wireSet;
    /// The positions that the running wire updates still have to update, the innermost's last.
    std::vector<BlockPos> wireQueue;
    std::uint32_t wireDepth = 0;
    WireMemo wireMemo;
    /// These two count from 1. The second leaves out changes of a wire's power.
    std::uint64_t cellWrites = 1;
    std::uint64_t layoutWrites = 1;
    std::uint64_t blockUpdates = 0;
    std::uint64_t unmodelledSteps = 0;
};

} // namespace tickscope
