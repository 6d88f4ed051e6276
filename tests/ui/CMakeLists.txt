find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Test)
find_program(XVFB_RUN xvfb-run REQUIRED)

tickscope_test_program(ui_tests .)
target_link_libraries(ui_tests PRIVATE tickscope_ui Catch2::Catch2 Qt6::Test PkgConfig::zip)
target_precompile_headers(ui_tests PRIVATE <catch2/catch.hpp> <QtWidgets> <QTest> <QSignalSpy> ${tickscope_common_headers})
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(ui_tests tickscope)
set_source_files_properties(window/report_command_test.cpp PROPERTIES
                            COMPILE_DEFINITIONS TICKSCOPE_PROGRAM="$<TARGET_FILE:tickscope>")

add_test(NAME ui COMMAND ${XVFB_RUN} -a -s "-screen 0 1920x1080x24" $<TARGET_FILE:ui_tests>)
set_tests_properties(ui PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=xcb)
