#include "core/debugger/matter/container_ledger.h"

namespace tickscope {

void ContainerLedger::withdraw(const TileEntity& te, std::size_t slot, StepIndex step) {
    if (const ItemStack& stack = slotsOf(te.data)[slot]; stack.count > 0) {
        Account& account = m_accounts[te.pos];
        account.bySlot[slot] = {te.id, stack, account.copied};
        m_stirred[te.pos] = step;
    }
}

void ContainerLedger::teChanged(const TileEntity& te, TeEvent event, StepIndex step) {
    if (event == TeEvent::Unloaded && !slotsOf(te.data).empty()) {
        m_accounts[te.pos].copied = te.id;
    } else if ((event == TeEvent::Mapped || event == TeEvent::Validated) && m_accounts.contains(te.pos)) {
        m_stirred[te.pos] = step;
    }
}

std::vector<ContainerLedger::Dupe> ContainerLedger::endTick(const World& world) {
    std::vector<Dupe> dupes;
    for (const auto& [pos, step] : std::exchange(m_stirred, {})) {
        const TeRef te = world.mappedTe(pos);
        if (te == TeRef::Null || world[te].invalid) {
            continue;
        }
        const std::span<const ItemStack> slots = slotsOf(world[te].data);
        const TeId id = world[te].id;
        const auto isStillThere = [&](const std::pair<const std::size_t, Withdrawal>& entry) {
            const Withdrawal& gone = entry.second;
            const ItemStack now = entry.first < slots.size() ? slots[entry.first] : ItemStack{};
            const bool isTwin = id != gone.from && (gone.copied == id || gone.copied == gone.from);
            // A spill leaves the stack in its slot with a count of 0.
            return now.present && now.id == gone.stack.id &&
                   (now.count <= 0 || (isTwin && now.count >= gone.stack.count));
        };
        std::map<std::size_t, Withdrawal>& withdrawals = m_accounts[pos].bySlot;
        if (const auto found = std::ranges::find_if(withdrawals, isStillThere); found != withdrawals.end()) {
            dupes.push_back({te, found->first, found->second.stack, step});
            withdrawals.clear();
        }
    }
    return dupes;
}

} // namespace tickscope
