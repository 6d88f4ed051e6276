file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)

if(NOT TICKSCOPE_SANITIZE)
  # Not built by default: it is here so that the linters know the sources' flags.
  add_library(fuzzers OBJECT EXCLUDE_FROM_ALL entry.cpp replay.cpp ${sources})
  target_link_libraries(fuzzers PRIVATE tickscope_core)
  return()
endif()

add_library(fuzz_entry OBJECT entry.cpp)
target_link_libraries(fuzz_entry PRIVATE tickscope_support)
if(TICKSCOPE_FUZZ)
  # Tracing its comparisons makes the search for the nearest name a hundred times slower.
  target_compile_options(tickscope_support PRIVATE -fno-sanitize-coverage=trace-cmp)
  target_link_options(fuzz_entry INTERFACE -fsanitize=fuzzer)
else()
  target_sources(fuzz_entry PRIVATE replay.cpp)
endif()

# The first layer that has all that a target needs, where that is not the last.
set(block_fuzzer_layer tickscope_blocks)
set(nbt_fuzzer_layer tickscope_nbt)
set(png_fuzzer_layer tickscope_scenario PkgConfig::deflate)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  if(NOT ${name}_layer)
    set(${name}_layer tickscope_core)
  endif()
  target_link_libraries(${name} PRIVATE fuzz_entry ${${name}_layer})
endforeach()
