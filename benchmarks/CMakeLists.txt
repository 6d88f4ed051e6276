add_executable(sync_benchmark sync_benchmark.cpp)
target_link_libraries(sync_benchmark PRIVATE tickscope_core)

add_executable(search_benchmark search_benchmark.cpp)
target_link_libraries(search_benchmark PRIVATE tickscope_core)

add_executable(engine_benchmark engine_benchmark.cpp)
target_link_libraries(engine_benchmark PRIVATE tickscope_core)
add_custom_target(benchmark COMMAND engine_benchmark USES_TERMINAL)

if(TICKSCOPE_GUI)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
  foreach(name IN ITEMS window_benchmark terrain_benchmark)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE tickscope_ui)
    tickscope_build_quickly(${name})
  endforeach()
endif()
