#include "core/debugger/doctor/tag_check.h"

#include "core/blocks/items.h"
#include "core/support/printable.h"

#include <fmt/core.h>

#include <cmath>

namespace tickscope {
namespace {

using nbt::Type;

struct TypeWords {
    std::string_view javaClass;
    std::string_view label;
};

TypeWords wordsFor(Type type) {
    constexpr auto words = std::to_array<TypeWords>({{"NBTTagEnd", "nothing"},
                                                     {"NBTTagByte", "a byte"},
                                                     {"NBTTagShort", "a short"},
                                                     {"NBTTagInt", "an int"},
                                                     {"NBTTagLong", "a long"},
                                                     {"NBTTagFloat", "a float"},
                                                     {"NBTTagDouble", "a double"},
                                                     {"NBTTagByteArray", "a byte array"},
                                                     {"NBTTagString", "a text"},
                                                     {"NBTTagList", "a list"},
                                                     {"NBTTagCompound", "a compound"},
                                                     {"NBTTagIntArray", "an int array"},
                                                     {"NBTTagLongArray", "a long array"}});
    return words.at(static_cast<std::size_t>(type));
}

std::string tagCastLine(Type stored, Type wanted) {
    return classCastLine(wordsFor(stored).javaClass, wordsFor(wanted).javaClass);
}

/// 1.8 saves an item's id as its name.
std::optional<double> numberIn(nbt::Value value) {
    if (value.type() <= Type::Double) {
        return std::isfinite(value.real()) ? value.real() : 0;
    }
    const std::optional<int> item = findItem(value.text());
    return item ? std::optional<double>(*item) : parseReal(value.text());
}

/// The same value with another type, if it has a meaning there.
std::optional<nbt::Writer> converted(nbt::Value value, TagRule rule) {
    const std::optional<double> number = numberIn(value);
    if (number && rule.type <= Type::Long) {
        const double most = std::ldexp(1, rule.type == Type::Byte ? 7 : rule.type == Type::Short ? 15 : 31);
        return nbt::Writer().integer(rule.name, rule.type, std::llround(std::clamp(*number, -most, most - 1)));
    }
    if (number && rule.type <= Type::Double) {
        return nbt::Writer().real(rule.name, rule.type, std::clamp(*number, -1e30, 1e30));
    }
    if (number && rule.type == Type::String) {
        return nbt::Writer().text(rule.name, fmt::format("{}", *number));
    }
    if (value.type() == Type::Compound && rule.type == Type::List) {
        return nbt::Writer().list(rule.name, {nbt::Compound(value)});
    }
    return std::nullopt;
}

} // namespace

std::string classCastLine(std::string_view from, std::string_view to) {
    return fmt::format(
        "java.lang.ClassCastException: net.minecraft.server.{} cannot be cast to net.minecraft.server.{}", from, to);
}

std::string badIndexLine(std::optional<int> index) {
    return "java.lang.ArrayIndexOutOfBoundsException" + (index ? fmt::format(": {}", *index) : "");
}

std::string TagCheck::name() const {
    const std::string id = printable(m_id.text().substr(0, 80));
    return m_noun.empty() ? m_exam.chunkName()
                          : fmt::format("The {}{} at {}", id.empty() ? id : id + ' ', m_noun, toString(m_pos));
}

SaveFinding TagCheck::throwing(std::string_view fault, std::string line) const {
    const ChunkPos chunk = m_exam.chunk;
    const BlockPos within = chunk.corner() + BlockPos{m_pos.x & 15, std::clamp(m_pos.y, 0, 255), m_pos.z & 15};
    return {.kind = SaveFindingKind::ChunkLost,
            .pos = within,
            .problem = fmt::format("{} {}, so loading {} fails.", name(), fault,
                                   m_noun.empty() ? "it" : fmt::format("chunk {},{}", chunk.x, chunk.z)),
            .symptom = madeAnew,
            .line = std::move(line),
            .throwers = chunkLoaders};
}

bool TagCheck::require(nbt::Amendable& tags, TagRule rule) const {
    const nbt::Value value = tags[rule.name];
    if (!value.exists() || value.type() == rule.type) [[likely]] {
        return true;
    }
    const std::string_view wanted = wordsFor(rule.type).label;
    const std::string fault =
        fmt::format("has its tag {} stored as {} and not as {}", rule.name, wordsFor(value.type()).label, wanted);
    return m_exam.report(throwing(fault, tagCastLine(value.type(), rule.type)), [&] {
        const std::optional<nbt::Writer> tag = converted(value, rule);
        tag ? tags.set(*tag) : tags.remove(rule.name);
        return tag ? fmt::format("Stores {} as {}.", rule.name, wanted)
                   : fmt::format("Takes the tag {} out, as the game cannot use its value.", rule.name);
    });
}

void TagCheck::require(nbt::Amendable& tags, std::span<const TagRule> rules) const {
    for (const TagRule& rule : rules) {
        require(tags, rule);
    }
}

void TagCheck::eachIn(nbt::Amendable& tags, std::string_view list,
                      const std::function<void(nbt::Amendable&)>& examine) const {
    const nbt::Value elements = tags[list];
    if (elements.type() == Type::List && elements.size() != 0 && elements.elementType() != Type::Compound) {
        m_exam.report(throwing(fmt::format("has {} in place of a compound in its list {}",
                                           wordsFor(elements.elementType()).label, list),
                               tagCastLine(elements.elementType(), Type::Compound)),
                      [&] {
                          tags.set(nbt::Writer().list(list, {}));
                          return fmt::format("Empties the list {}.", list);
                      });
    }
    tags.amendEach(list, examine);
}

void TagCheck::requireNumbers(nbt::Amendable& tags, TagRule elements, std::initializer_list<double> fallback) const {
    const nbt::Value list = tags[elements.name];
    const bool isOfType = list.size() == 0 || list.elementType() == elements.type;
    if ((list.exists() && list.type() != Type::List) || (isOfType && list.size() >= fallback.size())) [[likely]] {
        return;
    }
    const SaveFinding finding =
        isOfType ? throwing(fmt::format("has {} numbers in its list {}, in place of {}", list.size(), elements.name,
                                        fallback.size()),
                            "java.lang.IndexOutOfBoundsException")
                 : throwing(fmt::format("has {} in place of {} in its list {}", wordsFor(list.elementType()).label,
                                        wordsFor(elements.type).label, elements.name),
                            tagCastLine(list.elementType(), elements.type));
    m_exam.report(finding, [&] {
        std::vector<double> numbers(fallback);
        std::size_t index = 0;
        list.forEachElement([&](nbt::Value number) {
            if (index < numbers.size()) {
                numbers[index] = std::clamp(numberIn(number).value_or(numbers[index]), -1e30, 1e30);
            }
            ++index;
        });
        tags.set(nbt::Writer().reals(elements.name, elements.type, numbers));
        return fmt::format("Stores {} as the game does.", elements.name);
    });
}

} // namespace tickscope
