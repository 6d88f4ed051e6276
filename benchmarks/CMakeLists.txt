add_executable(sync_benchmark sync_benchmark.cpp)
target_link_libraries(sync_benchmark PRIVATE tickscope_core)

if(TICKSCOPE_GUI)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)
  add_executable(window_benchmark window_benchmark.cpp)
  target_link_libraries(window_benchmark PRIVATE tickscope_ui)
  tickscope_build_quickly(window_benchmark)
endif()
