find_package(Catch2 2 REQUIRED)

function(tickscope_test_program target folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
  add_executable(${target} ${sources})
  target_compile_options(${target} PRIVATE -O0)
  tickscope_compile_together(${target})
endfunction()

tickscope_test_program(core_tests core)
target_link_libraries(core_tests PRIVATE tickscope_core Catch2::Catch2)
set_source_files_properties(core/main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
target_precompile_headers(core_tests PRIVATE <catch2/catch.hpp> ${tickscope_common_headers})
tickscope_embed(core_tests schemaFiles schema/*)
configure_file(core/folders.cpp.in folders.cpp @ONLY)
target_sources(core_tests PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/folders.cpp)
foreach(set generated edge-cases blocks entities client-generated player java7)
  add_custom_command(
    OUTPUT ${set}.unpacked
    COMMAND ${CMAKE_COMMAND} -E rm -rf conformance/${set}
    COMMAND ${CMAKE_COMMAND} -E make_directory conformance/${set}
    COMMAND ${CMAKE_COMMAND} -E chdir conformance/${set} ${CMAKE_COMMAND} -E tar xf ${CMAKE_CURRENT_SOURCE_DIR}/conformance/${set}.tar.xz
    COMMAND ${CMAKE_COMMAND} -E touch ${set}.unpacked
    DEPENDS conformance/${set}.tar.xz
    VERBATIM)
  target_sources(core_tests PRIVATE ${set}.unpacked)
endforeach()
# In parts, which run side by side. Under the sanitizers, the two that go over all recordings again would take longer
# than all the rest.
add_test(NAME core-a COMMAND core_tests "a*" "~*the recorded scenarios*")
add_test(NAME core-rest COMMAND core_tests "~a*" "~*the recorded scenarios*")
if(NOT TICKSCOPE_SANITIZE)
  add_test(NAME core-recorded COMMAND core_tests "*the recorded scenarios*")
endif()

if(TICKSCOPE_GUI)
  add_subdirectory(ui)
  add_subdirectory(monkey)

  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  add_test(NAME cli COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/cli/command_line_test.py $<TARGET_FILE:tickscope>)
  # The sanitizers' own memory and stack would break their caps.
  if(NOT TICKSCOPE_SANITIZE)
    foreach(name IN ITEMS limits robustness)
      add_test(NAME ${name}
               COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/cli/${name}_test.py $<TARGET_FILE:tickscope>)
    endforeach()
  endif()
  foreach(name IN ITEMS running writing privacy docs doctor handout)
    add_test(NAME ${name}
             COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/cli/${name}_test.py $<TARGET_FILE:tickscope>)
  endforeach()
  add_test(NAME reports COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/cli/report_test.py $<TARGET_FILE:tickscope>)
endif()
