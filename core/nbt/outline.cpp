#include "core/nbt/outline.h"

#include "core/nbt/java_text.h"

#include <fmt/core.h>

#include <array>

namespace tickscope::nbt {
namespace {

/// With the suffix that the game's commands use for its type.
std::string numberText(Value number) {
    constexpr std::array<std::string_view, 5> suffixes{"", "b", "s", "", "L"};
    switch (number.type()) {
    case Type::Float:
        return fmt::format("{}f", static_cast<float>(number.real()));
    case Type::Double:
        return fmt::format("{}d", number.real());
    default:
        return fmt::format("{}{}", number.longInteger(), suffixes.at(static_cast<std::size_t>(number.type())));
    }
}

bool isRowOfNumbers(Value value) {
    return value.type() == Type::List ? static_cast<Type>(value.payload().front()) <= Type::Double
                                      : value.type() == Type::ByteArray || value.type() >= Type::IntArray;
}

std::string rowText(Value row) {
    constexpr std::size_t longest = 64;
    std::string text;
    std::size_t count = 0;
    const auto add = [&](Value number) {
        if (++count <= longest) {
            text += (count == 1 ? "" : ", ") + numberText(number);
        }
    };
    row.forEachElement(add);
    for (const char& byte : row.bytes().substr(0, longest)) {
        add({Type::Byte, {&byte, 1}});
    }
    return row.size() > longest ? fmt::format("[{}, … {} in all]", text, row.size()) : '[' + text + ']';
}

void addChildren(std::vector<OutlineLine>& lines, Value parent, int depth, std::size_t maxLines) {
    const auto add = [&](const auto& name, Value child) {
        if (lines.size() == maxLines) {
            lines.push_back({0, "…", "the rest is too long to show"});
        } else if (lines.size() < maxLines) {
            lines.push_back({depth, name(), textOf(child)});
            addChildren(lines, child, depth + 1, maxLines);
        }
    };
    parent.forEachMember([&](std::string_view name, Value member) { add([&] { return fromJavaText(name); }, member); });
    if (!isRowOfNumbers(parent)) {
        int index = 0;
        parent.forEachElement([&](Value element) { add([&] { return fmt::format("[{}]", index++); }, element); });
    }
}

} // namespace

std::string textOf(Value value) {
    if (isRowOfNumbers(value)) {
        return rowText(value);
    }
    switch (value.type()) {
    case Type::String:
        return '"' + value.text() + '"';
    case Type::List:
        return fmt::format("{} {}", value.size(), value.size() == 1 ? "entry" : "entries");
    case Type::Compound:
        return {};
    default:
        return numberText(value);
    }
}

std::vector<OutlineLine> outlineOf(Value compound, std::size_t maxLines) {
    std::vector<OutlineLine> lines;
    addChildren(lines, compound, 0, maxLines);
    return lines;
}

} // namespace tickscope::nbt
