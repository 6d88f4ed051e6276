#include "core/nbt/java_text.h"
#include "core/nbt/outline.h"
#include "core/nbt/writer.h"
#include "core/support/input_error.h"

#include <catch2/catch.hpp>

namespace tickscope::nbt {
namespace {

using namespace std::string_literals;
using Catch::Contains;

std::string sampleFile() {
    Writer root;
    root.integer("short", Type::Short, -2).integer("long", Type::Long, -(1LL << 40)).real("half", Type::Float, 0.5);
    root.text("text", "Å\0😀"s).bytes("bytes", "\x01\xff").reals("Pos", Type::Double, {1.5, -2});
    return root.list("list", {Writer().integer("n", Type::Byte, 7).finish(), {}}).file("root");
}

std::string nestedCompounds(int depth) {
    std::string bytes;
    for (int level = 0; level < depth; ++level) {
        bytes += "\x0a\0\0"s;
    }
    return bytes.append(static_cast<std::size_t>(depth), '\0');
}

} // namespace

TEST_CASE("NBT is written as the game writes it") {
    CHECK(Writer().text("name", "Bananrama").file("hello world") ==
          "\x0a\0\x0bhello world\x08\0\x04name\0\tBananrama\0"s);
    CHECK(toJavaText("\0😀"s) == "\xc0\x80\xed\xa0\xbd\xed\xb8\x80");
    CHECK(fromJavaText("a\xff\xed\xa0\xbd") == "a��");
}

TEST_CASE("NBT reads back, and what is missing reads as nothing") {
    const std::string file = sampleFile();
    const Value root = parse(file);
    CHECK(root["long"].longInteger() == -(1LL << 40));
    CHECK(root["text"].text() == "Å\0😀"s);
    CHECK(root["text"].integer() == 0);
    CHECK_FALSE(root["other"]["deeper"].exists());
    std::string outline;
    for (const OutlineLine& line : outlineOf(root, 100)) {
        outline += line.name == "text"
                       ? ""
                       : std::string(static_cast<std::size_t>(line.depth), '>') + line.name + '=' + line.value + ';';
    }
    CHECK(
        outline ==
        "short=-2s;long=-1099511627776L;half=0.5f;bytes=[1b, -1b];Pos=[1.5d, -2d];list=2 entries;>[0]=;>>n=7b;>[1]=;");
    CHECK(outlineOf(root, 2).size() == 3);
}

TEST_CASE("NBT that is cut short anywhere is refused") {
    const std::string file = sampleFile();
    for (std::size_t size = 0; size < file.size(); ++size) {
        CHECK_THROWS_AS(parse(std::string_view(file).substr(0, size)), InputError);
    }
}

TEST_CASE("NBT names its limit, and lengths that cannot be") {
    CHECK_NOTHROW(parse(nestedCompounds(512)));
    CHECK_THROWS_WITH(parse(nestedCompounds(513)), Contains("limit of 512"));
    CHECK_THROWS_WITH(parse("\x0a\0\0\x07\0\0\xff\xff\xff\xff\0"s), Contains("a length is -1"));
    CHECK_THROWS_WITH(parse("\x0a\0\0\x09\0\0\0\x7f\xff\xff\xff\0"s), Contains("no type"));
}

} // namespace tickscope::nbt
