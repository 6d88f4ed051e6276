// Uncompressed NBT, with every value read in every way.
#include "core/nbt/java_text.h"
#include "core/nbt/outline.h"
#include "core/nbt/writer.h"
#include "tests/fuzz/fuzzing.h"

namespace tickscope::fuzz {
namespace {

void readEveryWay(nbt::Value value) {
    static_cast<void>(value.real());
    static_cast<void>(value["id"].integer());
    const std::string text = value.text();
    require(nbt::fromJavaText(nbt::toJavaText(text)) == text, "text comes back from Java's encoding");
    std::size_t elements = value.bytes().size();
    value.forEachElement([&](nbt::Value element) {
        ++elements;
        readEveryWay(element);
    });
    require(elements == value.size(), "a list has as many elements as it says");
    value.forEachMember([](std::string_view, nbt::Value member) { readEveryWay(member); });
}

} // namespace

void feed(std::string_view input) {
    const nbt::Value root = nbt::parse(input);
    mustSucceed([&] {
        readEveryWay(root);
        nbt::outlineOf(root, 200);
        nbt::parse(nbt::Writer().rest(root).file());
    });
}

} // namespace tickscope::fuzz
