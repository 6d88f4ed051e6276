#pragma once

#include "core/journal/write_log.h"

#include <memory>

namespace tickscope {

enum class LayerKind : std::uint8_t { Tardises, Client };

/// State that a later layer keeps in the world, so that snapshots and the cursor cover it.
class LayerState {
public:
    virtual ~LayerState() = default;

    virtual std::unique_ptr<LayerState> clone() const = 0;
    /// As World::replay, for the layer's own writes.
    virtual void replay(const WriteLog& log, std::uint32_t first, std::uint32_t last, Direction direction) = 0;
    virtual std::size_t memoryUsed() const = 0;
    virtual void advanceToNextTick() {}
};

/// Owns a LayerState or nothing. A copy has a state of its own.
class LayerSlot {
public:
    LayerSlot() = default;
    explicit LayerSlot(std::unique_ptr<LayerState> state) : m_state(std::move(state)) {}
    LayerSlot(const LayerSlot& other) : m_state(other.m_state ? other.m_state->clone() : nullptr) {}
    LayerSlot(LayerSlot&&) = default;
    LayerSlot& operator=(const LayerSlot& other) { return *this = LayerSlot(other); }
    LayerSlot& operator=(LayerSlot&&) = default;
    ~LayerSlot() = default;

    LayerState* get() const { return m_state.get(); }

private:
    std::unique_ptr<LayerState> m_state;
};

} // namespace tickscope
