#pragma once

#include "core/game/observer.h"
#include "core/world/world.h"

#include <map>

namespace tickscope {

/// Finds items that have left a container and are still in it: a TE that has spilled is put back, or the TE of an
/// unloaded chunk and the copy that was saved of it take turns in one cell.
class ContainerLedger {
public:
    struct Dupe {
        TeRef te = TeRef::Null;
        std::size_t slot = 0;
        /// As it was before it left.
        ItemStack stack;
        StepIndex step = 0;
    };

    /// Just before items leave that slot.
    void withdraw(const TileEntity& te, std::size_t slot, StepIndex step);
    void teChanged(const TileEntity& te, TeEvent event, StepIndex step);
    /// Those that a player can now get at; one for each container.
    std::vector<Dupe> endTick(const World& world);

private:
    struct Withdrawal {
        TeId from = TeId::None;
        ItemStack stack;
        /// The TE of which a copy had been saved by then.
        TeId copied = TeId::None;
    };
    struct Account {
        std::map<std::size_t, Withdrawal> bySlot;
        TeId copied = TeId::None;
    };

    std::map<BlockPos, Account> m_accounts;
    /// Where something happened in this tick, and its last step.
    std::map<BlockPos, StepIndex> m_stirred;
};

} // namespace tickscope
