#pragma once

#include "core/game/block_behaviour.h"
#include "core/game/game_layer.h"
#include "core/game/game_settings.h"
#include "core/game/java_pos_set.h"
#include "core/game/observer.h"
#include "core/game/postponed_index.h"
#include "core/game/section_cache.h"
#include "core/game/shared_reasons.h"
#include "core/game/wire_memo.h"
#include "core/journal/recorder.h"

namespace tickscope {

class ClientState;

using SiteStep = StepAt<Site>;

/// What every rule works with: the world, the version's tables and the recorder.
///
/// The rules are plain functions that take a Game. One that makes an effect notes the step first and writes second,
/// so that the write belongs to that step. Any call may construct TEs and so move the others: hold a TeRef across
/// it, never a reference.
class Game {
public:
    Game(World start, const GameSettings& gameSettings)
        : settings(gameSettings), rules(rulesOf(settings.version, settings.side)),
          heldBlocks(BehaviourTable::shared(settings.blockSet(), start.foreignIds(), settings.side)),
          blocks(*heldBlocks), recorder(settings.maxDepth), world(std::move(start)), sections(world, rules) {
        recorder.settleWrites = [this] { world.logEntityEdits(); };
        sections.onEdge = [this](BlockPos pos) {
            ++edgeSteps;
            report({.kind = FindingKind::Edge, .pos = pos, .step = lastStep()});
        };
    }
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    Site siteOf(BlockPos pos) { return sections.siteOf(pos); }
    const BlockTraits& traitsAt(Site site) const { return blocks[site.id()].traits; }
    bool conducts(Site site) const { return traitsAt(site).conducts; }

    const BlockPhysics& physicsAt(Site site) const { return blocks[site.id()].physics; }
    Material materialAt(Site site) const { return physicsAt(site).material; }
    /// Whether it holds up what needs a floor, such as wire, a rail or a door.
    bool bears(Site floor) const {
        return conducts(floor) || (blocks[floor.id()].bearsAnyway >> floor.meta() & 1) != 0;
    }

    /// Whether all chunks of the box are loaded, and it does not lie wholly below or above the world.
    bool isAreaLoaded(const BlockBox& box) const {
        return box.max.y >= 0 && box.min.y < rules.height && (world.allChunksLoaded() || world.areChunksLoaded(box));
    }
    bool isAreaLoaded(BlockPos centre, int radius) const { return isAreaLoaded(BlockBox::around(centre, radius)); }

    void because(const Reason& reason) { recorder.because(reason); }
    void decide(const Reason& verdict) { recorder.decide(verdict); }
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

    void tell(EntityRef entity, EntityEvent event) const {
        if (observer != nullptr) [[unlikely]] {
            observer->entityChanged(lastStep(), entity, event);
        }
    }

    void tell(const MatterEvent& event) const {
        if (observer != nullptr) [[unlikely]] {
            observer->matterMoved(lastStep(), event);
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
    /// On a server: a client watches, so the layer hears of marks and block events.
    bool isWatched = false;
    /// On a client: what holds its undo list.
    ClientState* client = nullptr;
    World world;
    /// The one switch for all shortcuts. Without them a run takes the same steps, but works each one out.
    bool takesShortcuts = true;

    // The rest is scratch space and counters, and no part of the state.
    SectionCache sections;
    PostponedIndex postponedIndex;
    JavaPosSet wireSet{world.java()};
    /// The positions that the running wire updates still have to update, the innermost's last.
    std::vector<BlockPos> wireQueue;
    std::uint32_t wireDepth = 0;
    WireMemo wireMemo;
    std::vector<Aabb> obstacles;
    /// These two count from 1. The second leaves out changes of a wire's power.
    std::uint64_t cellWrites = 1;
    std::uint64_t layoutWrites = 1;
    std::uint64_t blockUpdates = 0;
    std::uint64_t unmodelledSteps = 0;
    std::uint64_t edgeSteps = 0;
    /// If set, a TE at rest takes no `tick-te` step in this tick, and is counted here. That shifts the later steps.
    std::optional<std::uint64_t> restingTurns;
};

} // namespace tickscope
