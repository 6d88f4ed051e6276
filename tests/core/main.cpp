// Not the ready-made one, which links only with the standard library that it was built with.
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
