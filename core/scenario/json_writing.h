#pragma once

#include "core/blocks/position.h"
#include "core/journal/subject_id.h"
#include "core/scenario/json_document.h"

#include <fmt/core.h>

#include <cmath>

// What the writers of a scenario's parts share.
namespace tickscope {

inline std::string posJson(BlockPos pos) {
    return fmt::format("[{}, {}, {}]", pos.x, pos.y, pos.z);
}

inline std::string teIdJson(TeId te) {
    return isOnClient(te) ? jsonString(toString(te)) : std::to_string(numberOf(te));
}

/// Reads back as the same number, even as the same zero.
inline std::string realJson(double value) {
    return value == 0 && std::signbit(value) ? "-0.0" : fmt::format("{}", value);
}

/// Builds an object member by member. Values come as JSON text.
class ObjectText {
public:
    explicit ObjectText(std::string_view separator = ", ") : m_separator(separator) {}

    ObjectText& add(std::string_view key, std::string_view json) {
        m_members.append(m_members.empty() ? "" : m_separator).append("\"").append(key).append("\": ").append(json);
        return *this;
    }

    ObjectText& add(std::string_view key, long long number) { return add(key, std::to_string(number)); }

    template <typename Value>
    ObjectText& addIf(bool wanted, std::string_view key, const Value& value) {
        return wanted ? add(key, value) : *this;
    }

    /// Empty text is left out.
    ObjectText& addText(std::string_view key, std::string_view text) {
        return addIf(!text.empty(), key, jsonString(text));
    }

    ObjectText& addBox(const BlockBox& box) {
        return box.min == box.max ? add("pos", posJson(box.min))
                                  : add("from", posJson(box.min)).add("to", posJson(box.max));
    }

    const std::string& members() const { return m_members; }
    std::string json() const { return '{' + m_members + '}'; }

private:
    std::string_view m_separator;
    std::string m_members;
};

/// A line for each element. `indent` is that of the line on which the list opens.
template <typename List, typename Write>
std::string listJson(const List& list, const Write& write, std::string_view indent = "  ") {
    if (list.empty()) {
        return "[]";
    }
    std::string json;
    for (const auto& element : list) {
        json.append(json.empty() ? "[\n  " : ",\n  ").append(indent).append(write(element));
    }
    return json.append("\n").append(indent).append("]");
}

} // namespace tickscope
