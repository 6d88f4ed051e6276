#include "core/support/input_error.h"
#include "core/support/text.h"

#include <catch2/catch.hpp>

#include <array>

namespace tickscope {

TEST_CASE("A name is found in any letter case, and a misspelt one gets the nearest") {
    constexpr std::array<std::string_view, 3> names{"BurnTime", "CookTime", "Items"};
    CHECK(indexOfName("key", " cooktime ", names) == 1);
    CHECK_THROWS_WITH(indexOfName("key", "Itmes", names), R"(unknown key "Itmes"; did you mean "Items"?)");
}

TEST_CASE("Only a whole number parses as one") {
    CHECK(parseInteger(" -12 ") == -12);
    CHECK_FALSE(parseInteger("12x"));
    CHECK_FALSE(parseInteger(""));
    CHECK_FALSE(parseInteger("99999999999999999999"));
}

} // namespace tickscope
