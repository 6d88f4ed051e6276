find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(deflate REQUIRED IMPORTED_TARGET GLOBAL libdeflate)
find_package(Threads REQUIRED)
find_package(tsl-robin-map REQUIRED)

add_compile_options(${tickscope_safely_at_o2})

# Each folder is one library, and may use only the folders listed before it.
set(layers support blocks nbt journal world light game sync storage scenario debugger lesson)

if(WIN32)
  set(other_platform posix)
else()
  set(other_platform windows)
endif()

set(below fmt::fmt Threads::Threads tsl::robin_map)
foreach(layer IN LISTS layers)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp ${layer}/*.h)
  list(FILTER sources EXCLUDE REGEX "platform_${other_platform}")
  # The rules are fast only with the world's setters inlined, so one library holds them, with the layer between.
  if(layer MATCHES "^(world|light)$")
    list(APPEND world_sources ${sources})
    continue()
  elseif(layer STREQUAL "game")
    list(PREPEND sources ${world_sources})
  endif()
  add_library(tickscope_${layer} STATIC ${sources})
  target_link_libraries(tickscope_${layer} PUBLIC ${below})
  set_target_properties(tickscope_${layer} PROPERTIES LINKER_LANGUAGE CXX)
  if(layer STREQUAL "support")
    target_precompile_headers(tickscope_support PRIVATE ${tickscope_common_headers})
  elseif(TICKSCOPE_SANITIZE AND NOT TICKSCOPE_FUZZ AND layer MATCHES "^(sync|scenario|debugger|lesson)$")
    # Optimising these under the sanitizers takes longer than it saves the tests.
    target_compile_options(tickscope_${layer} PRIVATE -O0)
    if(layer STREQUAL "sync")
      target_precompile_headers(tickscope_sync PRIVATE ${tickscope_common_headers})
    else()
      target_precompile_headers(tickscope_${layer} REUSE_FROM tickscope_sync)
    endif()
    tickscope_compile_together(tickscope_${layer})
  elseif(NOT layer STREQUAL "game")
    target_precompile_headers(tickscope_${layer} REUSE_FROM tickscope_support)
    tickscope_compile_together(tickscope_${layer})
  endif()
  set(below tickscope_${layer})
endforeach()
add_library(tickscope_core INTERFACE)
target_link_libraries(tickscope_core INTERFACE ${below})

# The rules are small functions that call each other across files, and are fast only once inlined.
set_target_properties(tickscope_game tickscope_sync PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set(inline_freely $<$<NOT:$<BOOL:${MSVC}>>:-fno-tree-vectorize -fno-math-errno>
                  $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-pass-failed>
                  $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=300 --param=max-inline-insns-auto=60>)
target_compile_options(tickscope_game PRIVATE "$<$<CONFIG:Release>:${inline_freely}>")
if(TICKSCOPE_SANITIZE)
  # At -O1 Clang warns that it does not unroll the loops that ask for it.
  target_compile_options(tickscope_game PRIVATE $<$<CXX_COMPILER_ID:Clang,AppleClang>:-Wno-pass-failed>)
endif()

tickscope_embed(tickscope_blocks blockTableFiles blocks/*)
tickscope_embed(tickscope_scenario exampleFiles examples/*)
tickscope_embed(tickscope_lesson lessonFiles lessons/*)
target_link_libraries(tickscope_sync PRIVATE PkgConfig::deflate nlohmann_json::nlohmann_json)
target_link_libraries(tickscope_storage PRIVATE PkgConfig::deflate nlohmann_json::nlohmann_json)
target_link_libraries(tickscope_scenario PRIVATE nlohmann_json::nlohmann_json)
