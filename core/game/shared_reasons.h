#pragma once

#include "core/journal/reason.h"

// The reasons that are no single family's.
namespace tickscope {

// The TE interface and the TE phase.
inline constexpr Reason repairingContainer;
inline constexpr Reason droppingInvalidTe;
inline constexpr Reason recheckingNewContainer;
inline constexpr Reason postingSpareTe;
inline constexpr Reason recheckingOldContainer;
inline constexpr Reason sweeping;

// Between the server and a client.
inline constexpr Reason removingReplacedTe;
inline constexpr Reason lookingUpToSend;

// Containers.
inline constexpr Reason creatingTe;
inline constexpr Reason choosingFacing;
inline constexpr Reason spillingContents;

// Attached blocks and redstone.
inline constexpr Reason stayingPut{"if it can stay here: stop",
                                   "The {block} at {pos} {is called}, and can stay there."};
inline constexpr Reason poppingOff;
inline constexpr Reason switching;
inline constexpr Reason updatingOwnNeighbours{"update its own neighbours"};
inline constexpr Reason updatingSupportNeighbours{"update its support's neighbours"};
inline constexpr Reason updatingAround;

} // namespace tickscope
