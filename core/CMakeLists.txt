find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
find_package(tsl-robin-map REQUIRED)

# Each folder is one library, and may use only the folders listed before it.
set(layers support blocks journal world light game sync scenario debugger)

set(below fmt::fmt Threads::Threads tsl::robin_map)
foreach(layer IN LISTS layers)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp ${layer}/*.h)
  add_library(tickscope_${layer} STATIC ${sources})
  target_link_libraries(tickscope_${layer} PUBLIC ${below})
  set_target_properties(tickscope_${layer} PROPERTIES LINKER_LANGUAGE CXX)
  if(layer STREQUAL "support")
    target_precompile_headers(tickscope_support PRIVATE ${tickscope_common_headers})
  elseif(NOT layer MATCHES "^(world|game)$")
    target_precompile_headers(tickscope_${layer} REUSE_FROM tickscope_support)
  endif()
  set(below tickscope_${layer})
endforeach()
add_library(tickscope_core INTERFACE)
target_link_libraries(tickscope_core INTERFACE ${below})

# The rules are small functions that call each other across files, and are fast only once inlined.
set_target_properties(tickscope_world tickscope_game PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set(inline_freely -fno-tree-vectorize $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=300 --param=max-inline-insns-auto=60>)
target_compile_options(tickscope_world PRIVATE "$<$<CONFIG:Release>:${inline_freely}>")
target_compile_options(tickscope_game PRIVATE "$<$<CONFIG:Release>:${inline_freely}>")

tickscope_embed(tickscope_blocks blockTableFiles blocks/*)
tickscope_embed(tickscope_scenario exampleFiles examples/*)
target_link_libraries(tickscope_scenario PRIVATE nlohmann_json::nlohmann_json)
