find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(tickscope ${sources})
set_target_properties(tickscope PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(tickscope PRIVATE tickscope_ui CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(command_line.cpp window_command.cpp
                            PROPERTIES COMPILE_DEFINITIONS TICKSCOPE_VERSION="${PROJECT_VERSION}")
tickscope_build_quickly(tickscope)
tickscope_compile_together(tickscope)
