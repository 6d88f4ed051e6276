#pragma once

#include <cstdint>

namespace tickscope {

/// Which part of the running function took a step. The rule pane lights that line, and the sentence gives it as the
/// cause. A step needs none where its kind alone tells the line.
enum class Reason : std::uint8_t {
    None,

    // The TE interface and the TE phase.
    RepairContainer,
    DropInvalidTe,
    RecheckNewContainer,
    PostSpareTe,
    RecheckOldContainer,
    Sweep,

    // Containers.
    CreateTe,
    ChooseFacing,
    TurnNeighbourChests,
    SpillContents,
    EjectRecord,
    FindNeighbourChests,
    OpenOtherHalf,
    SwapFurnaceBlock,
    RestoreFurnaceFacing,
    RepostFurnaceTe,

    // Attached blocks and redstone.
    PopOff,
    ChooseSupport,
    Switch,
    UpdateOwnNeighbours,
    UpdateSupportNeighbours,
    UpdateAround,
    SpreadPower,
    WireUpdates,
    UpdateJoinedWires,

    // Pistons.
    CheckPushPath,
    StartExtending,
    StartRetracting,
    BreakBlockInPath,
    MoveBlockForward,
    PlaceMovingHead,
    ConfirmExtension,
    CancelExtension,
    FinishHead,
    ReplacePistonBody,
    FinishPushedBlock,
    CheckPull,
    PullBlock,
    ClearPulledCell,
    RemoveHead,
    BreakPistonBody,
    LandCarriedBlock,
};

} // namespace tickscope
