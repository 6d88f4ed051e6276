cmake_minimum_required(VERSION 3.25)
project(Tickscope VERSION 0.1.0 DESCRIPTION "A time-travelling debugger for Minecraft's tile entities" LANGUAGES CXX)

option(TICKSCOPE_GUI "Build the window and the tickscope executable, which need Qt" ON)
option(TICKSCOPE_TESTS "Build the tests and benchmarks" ON)
option(TICKSCOPE_WERROR "Treat warnings as errors" OFF)
option(TICKSCOPE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Embed.cmake)

add_subdirectory(core)
if(TICKSCOPE_GUI)
  add_subdirectory(ui)
endif()
if(TICKSCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
