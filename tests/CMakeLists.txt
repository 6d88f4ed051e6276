find_package(Catch2 2 REQUIRED)
find_package(rapidcheck REQUIRED)

function(tickscope_test_program target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  add_executable(${target} ${sources})
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O0>)
endfunction()

tickscope_test_program(core_tests core)
target_link_libraries(core_tests PRIVATE tickscope_core Catch2::Catch2WithMain rapidcheck)
target_precompile_headers(core_tests PRIVATE <catch2/catch.hpp> ${tickscope_common_headers})
tickscope_embed(core_tests schemaFiles schema/*)
add_test(NAME core COMMAND core_tests)
set_tests_properties(core PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)

if(TICKSCOPE_GUI)
  add_subdirectory(ui)
endif()
