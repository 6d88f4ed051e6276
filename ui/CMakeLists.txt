find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets 3DCore 3DRender)
find_package(GIF REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(tickscope_ui STATIC ${sources})
set_target_properties(tickscope_ui PROPERTIES AUTOMOC ON)
target_link_libraries(tickscope_ui PUBLIC tickscope_core Qt6::Widgets PRIVATE Qt6::3DCore Qt6::3DRender PkgConfig::zip GIF::GIF)
target_precompile_headers(tickscope_ui PRIVATE <QtWidgets> ${tickscope_common_headers})
tickscope_build_quickly(tickscope_ui)
tickscope_compile_together(tickscope_ui)
set_source_files_properties(report/forms/made_with.cpp PROPERTIES COMPILE_DEFINITIONS TICKSCOPE_VERSION="${PROJECT_VERSION}")
# These go through every TE at every step.
set_source_files_properties(models/scene_at_cursor.cpp viewport/overlay/marker_layout.cpp
                            PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:-O2;${tickscope_safely_at_o2}>" SKIP_PRECOMPILE_HEADERS ON)

file(GLOB_RECURSE assets CONFIGURE_DEPENDS
     ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/shaders/* ${PROJECT_SOURCE_DIR}/resources/textures/*
     ${PROJECT_SOURCE_DIR}/resources/report/*)
if(assets)
  qt_add_resources(tickscope_ui assets PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${assets})
endif()

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(tickscope_ui manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual} ${PROJECT_SOURCE_DIR}/CHANGELOG.md)
