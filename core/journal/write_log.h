#pragma once

#include <any>
#include <cstdint>
#include <cstring>
#include <deque>
#include <type_traits>
#include <vector>

namespace tickscope {

enum class Direction : bool { Backward, Forward };

/// The reversible writes of one tick, packed: a tag byte, then the write's own bytes.
/// The log does not know what they mean. Each layer that has state lists its writes in a WriteSet.
class WriteLog {
public:
    /// A value too large or too rich for the byte stream, kept beside it.
    template <typename Value>
    struct Attached {
        std::uint32_t index = 0;
    };

    template <typename Write>
    void append(std::uint8_t tag, const Write& write) {
        static_assert(std::is_trivially_copyable_v<Write>);
        const std::size_t start = m_bytes.size();
        m_bytes.resize(start + 1 + sizeof(Write));
        m_bytes[start] = tag;
        std::memcpy(&m_bytes[start + 1], &write, sizeof(Write));
        m_sizeByTag[tag] = sizeof(Write);
    }

    template <typename Value>
    Attached<Value> attach(Value value) {
        m_attachedBytes += sizeof(std::any) + sizeof(Value);
        m_attached.emplace_back(std::move(value));
        return {static_cast<std::uint32_t>(m_attached.size() - 1)};
    }

    template <typename Value>
    const Value& operator[](Attached<Value> attached) const {
        return *std::any_cast<Value>(&m_attached[attached.index]);
    }

    template <typename Value>
    Value& operator[](Attached<Value> attached) {
        return *std::any_cast<Value>(&m_attached[attached.index]);
    }

    /// Calls `visit(tag, bytes)` for each write from offset `first` up to `last`, or in the reverse order.
    template <typename Visit>
    void forEach(std::uint32_t first, std::uint32_t last, Direction direction, const Visit& visit) const {
        std::vector<std::uint32_t> offsets;
        for (std::uint32_t offset = first; offset < last; offset += 1U + m_sizeByTag[m_bytes[offset]]) {
            if (direction == Direction::Forward) {
                visit(m_bytes[offset], &m_bytes[offset + 1]);
            } else {
                offsets.push_back(offset);
            }
        }
        for (; !offsets.empty(); offsets.pop_back()) {
            visit(m_bytes[offsets.back()], &m_bytes[offsets.back() + 1]);
        }
    }

    std::uint32_t size() const { return static_cast<std::uint32_t>(m_bytes.size()); }
    std::size_t memoryUsed() const { return m_bytes.capacity() + m_attachedBytes; }
    void clear() {
        m_bytes.clear();
        m_attached.clear();
        m_attachedBytes = 0;
    }
    void shrinkToFit() { m_bytes.shrink_to_fit(); }

private:
    std::vector<std::uint8_t> m_bytes;
    std::uint8_t m_sizeByTag[256]{};
    std::deque<std::any> m_attached;
    std::size_t m_attachedBytes = 0;
};

/// The writes of one layer, tagged from `FirstTag` on.
template <std::uint8_t FirstTag, typename... Writes>
struct WriteSet {
    template <typename Write>
    static constexpr std::uint8_t tagOf() {
        static_assert((std::is_same_v<Write, Writes> || ...));
        std::uint8_t tag = FirstTag;
        static_cast<void>(((!std::is_same_v<Write, Writes> && (++tag, true)) && ...));
        return tag;
    }

    /// Calls `visit` with each of this set's writes in the range, and passes over other layers' writes.
    /// A second owner of such writes adds a `shift` to their tags.
    template <typename Visit>
    static void forEach(const WriteLog& log, std::uint32_t first, std::uint32_t last, Direction direction,
                        const Visit& visit, std::uint8_t shift = 0) {
        log.forEach(first, last, direction, [&](std::uint8_t tag, const std::uint8_t* bytes) {
            static_cast<void>(((tag == tagOf<Writes>() + shift && (visit(decode<Writes>(bytes)), true)) || ...));
        });
    }

private:
    template <typename Write>
    static Write decode(const std::uint8_t* bytes) {
        Write write;
        std::memcpy(&write, bytes, sizeof(Write));
        return write;
    }
};

} // namespace tickscope
