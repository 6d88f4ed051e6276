cmake_minimum_required(VERSION 3.25)
project(ReferenceTest LANGUAGES CXX)

find_package(Tickscope 0.1 REQUIRED)
add_executable(furnace_test furnace_test.cpp)
target_link_libraries(furnace_test PRIVATE Tickscope::core)
