find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Test)

tickscope_test_program(monkey .)
target_link_libraries(monkey PRIVATE tickscope_ui Qt6::Test)

add_test(NAME monkey COMMAND ${XVFB_RUN} -a -s "-screen 0 1920x1080x24" $<TARGET_FILE:monkey>
                             $<IF:$<BOOL:${TICKSCOPE_SANITIZE}>,10000,1000>)
# Qt 3D, Mesa and D-Bus do not free all that they take.
set_tests_properties(monkey PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=xcb;ASAN_OPTIONS=detect_leaks=0")
