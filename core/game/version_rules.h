#pragma once

#include "core/blocks/game_version.h"
#include "core/blocks/position.h"

namespace tickscope {

/// Whose world the rules run in.
enum class Side : bool { Server, Client };

/// Every way in which the versions' rules differ, and a client's from its server's. What differs in a block's fixed
/// properties is in BlockTraitTable.
struct VersionRules {
    // The world.
    int height;
    /// Blocks exist where x and z are at least -edge and below edge.
    int edge;
    /// Set-block does nothing more if on-removed changed the cell's id.
    bool setBlockStopsIfReplaced;
    /// The id-only setter compares metadata too, so it resets that of an unchanged block.
    bool idSetterComparesMeta;
    /// Setting the metadata that a cell has already is no change: no lookup, and no updates.
    bool ignoresUnchangedMeta;
    /// A section comes into being with its first block, and before that stores no metadata.
    bool allocatesSections;
    bool savesBlockTicks;
    /// A chunk is found by the signs and the low 15 bits of its coordinates, so one stands in for others far away.
    bool confusesFarChunks;

    // Loading a chunk.
    /// A stack may have a compound `tag`, for its enchantments.
    bool itemsHaveTags;
    /// The loader looks each stack's item up, and drops the stack if there is none.
    bool dropsUnknownItems;
    bool mobsHaveEffects;
    /// The server prints a line about a TE that is saved over no container.
    bool warnsOfStrayTe;

    // The TE interface.
    /// A lookup repairs a missing TE by running the block's on-added hook, and not by making the default TE.
    bool repairsByOnAdded;
    /// Set-block-TE and the containers' hooks check for null. Without that they crash.
    bool checksForNullTe;
    bool lookupSeesPostponed;
    bool removalUnpostpones;
    bool tickNeedsWorld;
    bool tickNeedsLoadedPosition;
    /// Unloading queues a chunk's TEs for `drop-unloaded`, and does not invalidate them.
    bool queuesUnloadedTes;
    /// Set-block and set-meta look a container's TE up, and set-block posts a spare if it finds none.
    bool rechecksContainers;
    /// That spare is posted with chunk-local x and z, so usually in another chunk.
    bool postsSpareAtLocalPosition;
    /// The world's lookup answers null above the world without asking the chunk.
    bool lookupChecksHeight;

    // Containers.
    /// A block event on a container looks its TE up and is passed on to it.
    bool containersTakeEvents;
    /// Chests face somewhere, tick, and look for their other half.
    bool chestsHaveLids;
    /// Note blocks answer any update, and any power, not only a power source's update and strong power.
    bool noteBlocksTakeWeakPower;
    bool foodStacks;
    /// Coal, redstone and lapis ore can be smelted.
    bool smeltsAllOres;
    /// Dispensers throw experience bottles and fire charges, and hatch spawn eggs.
    bool dispensersUseMoreItems;
    bool dispensersThrowPotions;
    int brewTime;

    // Pistons.
    /// A piston refuses any container, and not a block whose lookup finds a TE.
    bool pistonsRefuseContainers;
    bool finishMoveNeedsWorld;
    /// One flag makes both kinds of piston deaf, also when they are placed.
    bool pistonsShareDeafness;
    /// A piston whose push fails takes its extended bit back.
    bool failedPushRetracts;
    /// A sticky piston places the pulled block before it clears the cell that it came from.
    bool pullPlacesFirst;

    // Redstone.
    int torchBurnoutWindow;
    /// A torch counts an unloaded cell as support.
    bool torchesTrustUnloadedCells;
    /// A torch that has no support drops only if it is still there.
    bool torchesCheckBeforeDropping;
    bool torchesStandOnGlassAndStairs;
    bool repeatersArePowerSources;
    bool poppedRepeatersUpdateAround;
    /// Wire joins both ends of a repeater, and no power source that lies a level up or down.
    bool wireJoinsRepeaterOutputs;
    /// Wire updates its surroundings whenever its power rises, and not only when it leaves or reaches 0.
    bool wireUpdatesOnRise;
    bool removedWireUpdatesSideways;
    bool wireStandsOnGlowstone;
    /// A trapdoor that has power opens on any update by a block.
    bool trapdoorsOpenOnAnyUpdate;
    /// Trapdoors and fence gates also answer an update by air.
    bool hingesAnswerAir;
    bool platesStandOnFences;
    bool gatesObeyRedstone;

    // Doors.
    /// A door's lower half reads its power at an update by any block, and not only by a power source.
    bool doorsAnswerAnyBlock;
    /// But not at one by its own kind, and unless it has power only at one by air or a source. The upper half passes on
    /// the updates of any other block.
    bool doorsIgnoreThemselves;
    /// Only the lower half is open or shut, and the upper half has the hinge.
    bool doorHalvesDiffer;

    // Fluids, fire and falling.
    bool lavaTurnsWaterToStone;
    bool portalsDamFluids;
    /// Still lava that draws no step upwards tries to light the top of the blocks around it.
    bool lavaLightsItsLevel;
    int fireDelay;
    /// Fire adds a random number below this to its delay.
    int fireDelaySpread;
    /// A falling block clears its cell only on its first tick, and dies if its block is not there.
    bool fallingBlocksCheckOnce;
    bool fallingBlocksWaitInMovingBlocks;
    /// A falling block has 600 ticks while it is within the world's height, and not 100.
    bool blocksFallLonger;
    /// Primed TNT's first push comes from the true sine of its angle, which is not taken for degrees.
    bool tntJumpsByTrueSine;

    // Entities.
    /// Fire and lava only ever raise an entity's burn time, and to less than before.
    bool burnTimeOnlyRises;
    bool poweredRailsUpdateWhenAdded;
    bool poweredRailsTakePowerAbove;
    bool detectorRailsLookHigh;
    /// Carts push each other only along their heading, and slow a furnace cart less.
    bool cartsPushAlongHeading;
    bool furnaceCartsAlwaysBurn;
    bool cartsDieInTheVoid;

    // Shapes.
    /// A moving block's box has only its leading face moved, and is not shifted.
    bool movingBoxesStretch;
    bool pistonsShapeBeforeColliding;
    bool fencesHaveArms;
    bool laddersCollide;
    bool slabsAndStairsTurnOver;

    // Plants.
    /// Crops grow 1 in 25 / rate + 1 and not 1 in 100 / rate; farmland and covered grass act at every random tick;
    /// and grass tries four times to spread.
    bool plantsGrowFaster;
    int saplingOdds;
    int mushroomOdds;
    int vineOdds;
    bool mushroomsWander;
    bool reedsStandOnSand;
    bool fruitGrowsOnDirt;
    bool wartNeedsLight;
    bool placedLeavesLast;
    bool oaksDropApples;
    /// Leaves drop saplings by a rule of their own, which an explosion does not thin out.
    bool leavesDropDirectly;

    // Drops.
    bool stairsDropThemselves;
    bool bookshelvesDropBooks;
    bool panesShatter;
    bool planksAndSandstoneVary;

    // Other blocks.
    bool slabsMergeWhenAdded;
    bool snowLiesOnLeaves;
    bool pumpkinsMakeGolems;
    bool pumpkinsMakeIronGolems;
    bool spongesUpdateWhenRemoved;

    // A player's hands.
    /// A placed block's hooks run only if its cell still has it.
    bool placingChecksCell;
    /// A click on snow counts as one on a top face, and not on a bottom face.
    bool snowIsClickedFromAbove;
    bool bedsCheckTheirFoot;
    bool fencesNeedFloor;
    bool mushroomsArePlacedInDark;
    bool tallGrassItemsVary;
    bool flintPrimesTnt;
    /// Where popped repeaters do not update all around, a mined one that was on may still update around the cell above.
    bool minedRepeatersUpdateAbove;
    /// The ray of a full bucket passes through blocks that nothing collides with.
    bool fullBucketsSkipThinBlocks;

    // Block packets.
    /// So many marked cells in a chunk make the server send chunk data.
    std::size_t resendFrom;
    /// Chunk data holds the marked sections, and not the marked cells' box.
    bool resendsSections;
    bool sendsSpawners;
    /// After a multi-block change, each lookup takes the count of cells for the cell's packed position.
    bool looksUpCount;

    // A client. That of b1.7.3 is recorded, and the others are read from their sources.
    /// It has no block updates, scheduled ticks or drops, and marks no cell. Many hooks do less.
    bool isClient;
    bool isClientRecorded;
    /// The chunk's id-and-metadata setter runs on-added. A client's id-only setter never does.
    bool fullSetterRunsOnAdded;
    /// The chunk's id-only setter runs on-removed. A client's id-and-metadata setter never does.
    bool idSetterRunsOnRemoved;
    /// A setter that runs no on-removed removes an old container's TE itself.
    bool setterRemovesTe;
    /// It does so even if only the metadata changes.
    bool metaChangeRemovesTe;
    bool undoesLocalChanges;
    int packetsReadInTick;

    constexpr bool isInsideHeight(BlockPos pos) const { return pos.y >= 0 && pos.y < height; }
    constexpr bool isInsideEdge(BlockPos pos) const {
        return pos.x >= -edge && pos.x < edge && pos.z >= -edge && pos.z < edge;
    }
};

// NOLINTNEXTLINE(readability-function-size): it is one table
constexpr VersionRules rulesOf(GameVersion version, Side side = Side::Server) {
    using enum GameVersion;
    const auto from = [version](GameVersion first) { return version >= first; };
    const auto until = [version](GameVersion last) { return version <= last; };
    const bool onClient = side == Side::Client;
    return {
        .height = from(Release125) ? 256 : 128,
        .edge = from(Beta181) ? 30'000'000 : 32'000'000,
        .setBlockStopsIfReplaced = from(Release125),
        .idSetterComparesMeta = from(Release125),
        .ignoresUnchangedMeta = from(Release100),
        .allocatesSections = from(Release125),
        .savesBlockTicks = from(Release100),
        .confusesFarChunks = until(Beta173),

        .itemsHaveTags = from(Release100),
        .dropsUnknownItems = from(Beta181),
        .mobsHaveEffects = from(Beta181),
        .warnsOfStrayTe = until(Beta181),
        .repairsByOnAdded = until(Beta173),
        .checksForNullTe = from(Beta181),
        .lookupSeesPostponed = from(Release100),
        .removalUnpostpones = from(Release100),
        .tickNeedsWorld = from(Beta181),
        .tickNeedsLoadedPosition = from(Release100),
        .queuesUnloadedTes = from(Beta181),
        .rechecksContainers = from(Beta181),
        .postsSpareAtLocalPosition = from(Beta181) && until(Release100),
        .lookupChecksHeight = from(Release125),

        .containersTakeEvents = from(Beta181),
        .chestsHaveLids = from(Beta181),
        .noteBlocksTakeWeakPower = from(Release100),
        .foodStacks = from(Beta181),
        .smeltsAllOres = from(Release100),
        .dispensersUseMoreItems = from(Release125),
        .dispensersThrowPotions = from(Release100),
        .brewTime = from(Release11) ? 400 : 600,

        .pistonsRefuseContainers = from(Release100),
        .finishMoveNeedsWorld = from(Release100),
        .pistonsShareDeafness = from(Release100),
        .failedPushRetracts = from(Release100),
        .pullPlacesFirst = from(Release100),

        .torchBurnoutWindow = from(Release125) ? 60 : 100,
        .torchesTrustUnloadedCells = from(Release100),
        .torchesCheckBeforeDropping = from(Release100),
        .torchesStandOnGlassAndStairs = from(Release125),
        .repeatersArePowerSources = from(Release11),
        .poppedRepeatersUpdateAround = from(Release125),
        .wireJoinsRepeaterOutputs = from(Release100),
        .wireUpdatesOnRise = from(Release11),
        .removedWireUpdatesSideways = from(Release11),
        .wireStandsOnGlowstone = from(Release125),
        .trapdoorsOpenOnAnyUpdate = from(Release100),
        .hingesAnswerAir = from(Release11),
        .platesStandOnFences = from(Beta181),
        .gatesObeyRedstone = from(Release11),

        .doorsAnswerAnyBlock = from(Release100),
        .doorsIgnoreThemselves = from(Release11),
        .doorHalvesDiffer = from(Release125),

        .lavaTurnsWaterToStone = from(Release100),
        .portalsDamFluids = from(Release100),
        .lavaLightsItsLevel = from(Release125),
        .fireDelay = from(Release125) ? 30 : 40,
        .fireDelaySpread = from(Release125) ? 10 : 0,
        .fallingBlocksCheckOnce = from(Release100),
        .fallingBlocksWaitInMovingBlocks = from(Release100),
        .blocksFallLonger = from(Release125),
        .tntJumpsByTrueSine = from(Release125),

        .burnTimeOnlyRises = from(Release100),
        .poweredRailsUpdateWhenAdded = from(Release11),
        .poweredRailsTakePowerAbove = until(Release11),
        .detectorRailsLookHigh = from(Release11),
        .cartsPushAlongHeading = from(Release100),
        .furnaceCartsAlwaysBurn = from(Release100),
        .cartsDieInTheVoid = from(Release125),

        .movingBoxesStretch = from(Release125),
        .pistonsShapeBeforeColliding = from(Release125),
        .fencesHaveArms = from(Release100),
        .laddersCollide = version != Release11,
        .slabsAndStairsTurnOver = from(Release125),

        .plantsGrowFaster = from(Release100),
        .saplingOdds = from(Release100) ? 7 : 30,
        .mushroomOdds = from(Release100) ? 25 : 100,
        .vineOdds = from(Release100) ? 4 : 16,
        .mushroomsWander = from(Beta181),
        .reedsStandOnSand = from(Beta181),
        .fruitGrowsOnDirt = from(Release11),
        .wartNeedsLight = until(Release11),
        .placedLeavesLast = from(Beta181),
        .oaksDropApples = from(Release11),
        .leavesDropDirectly = from(Release125),

        .stairsDropThemselves = from(Release100),
        .bookshelvesDropBooks = from(Release100),
        .panesShatter = from(Release100),
        .planksAndSandstoneVary = from(Release125),

        .slabsMergeWhenAdded = until(Beta181),
        .snowLiesOnLeaves = from(Release11),
        .pumpkinsMakeGolems = from(Release100),
        .pumpkinsMakeIronGolems = from(Release125),
        .spongesUpdateWhenRemoved = until(Release11),

        .placingChecksCell = from(Beta181),
        .snowIsClickedFromAbove = from(Release125),
        .bedsCheckTheirFoot = from(Release100),
        .fencesNeedFloor = until(Beta181),
        .mushroomsArePlacedInDark = from(Release125),
        .tallGrassItemsVary = from(Beta181),
        .flintPrimesTnt = from(Release125),
        .minedRepeatersUpdateAbove = from(Release100),
        .fullBucketsSkipThinBlocks = from(Release100),

        .resendFrom = from(Release125) ? 64U : 10U,
        .resendsSections = from(Release125),
        .sendsSpawners = from(Release125),
        .looksUpCount = until(Release100),

        .isClient = onClient,
        .isClientRecorded = until(Beta173),
        .fullSetterRunsOnAdded = !onClient || until(Beta173),
        .idSetterRunsOnRemoved = !onClient || until(Release11),
        .setterRemovesTe = onClient && from(Release100),
        .metaChangeRemovesTe = onClient && version == Release100,
        .undoesLocalChanges = onClient && until(Release11),
        .packetsReadInTick = from(Beta181) ? 1001 : 101,
    };
}

} // namespace tickscope
