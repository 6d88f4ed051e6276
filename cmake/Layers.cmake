# Fails the build when an include points up: at a later layer of the core or of ui/, at Qt from the core, or at app/ from ui/.
# So does an operating system's header outside the platform file.
# Linking alone would miss whatever lives in headers. The order is `layers` in core/CMakeLists.txt, and below for ui/.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  get_directory_property(layers DIRECTORY core DEFINITION layers)
  file(GLOB_RECURSE layered_files CONFIGURE_DEPENDS core/*.cpp core/*.h ui/*.cpp ui/*.h app/*.cpp app/*.h)
  add_custom_command(
    OUTPUT layers.stamp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DLAYERS=${layers}" -P ${CMAKE_CURRENT_LIST_FILE}
    COMMAND ${CMAKE_COMMAND} -E touch layers.stamp
    DEPENDS ${layered_files} ${CMAKE_CURRENT_LIST_FILE}
    COMMENT "Checking the layers"
    VERBATIM)
  add_custom_target(check-layers DEPENDS layers.stamp)
  # Everything links the first layer, so no target builds without the check.
  list(GET layers 0 first_layer)
  add_dependencies(tickscope_${first_layer} check-layers)
  return()
endif()

cmake_minimum_required(VERSION 3.25)

# Reports each file under FOLDER that includes one of our headers from outside the folders that follow.
function(check_folder folder)
  list(JOIN ARGN "|" allowed)
  list(JOIN ARGN ", " allowed_text)
  file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/${folder}/*.cpp ${ROOT}/${folder}/*.h)
  file(GLOB pair RELATIVE ${ROOT} ${ROOT}/${folder}.cpp ${ROOT}/${folder}.h)
  foreach(file IN LISTS files pair)
    file(STRINGS ${ROOT}/${file} lines REGEX "^[ \t]*#[ \t]*include" ENCODING UTF-8)
    foreach(line IN LISTS lines)
      if(NOT line MATCHES "include[ \t]*[<\"]([^>\"]+)")
        continue()
      endif()
      set(header ${CMAKE_MATCH_1})
      if(header MATCHES "\\.\\./")
        message(SEND_ERROR "${file} includes ${header}: write the path from the repository's root")
      elseif(header MATCHES "^(app|benchmarks|core|tests|ui)/" AND NOT header MATCHES "^(${allowed})[/.]")
        message(SEND_ERROR "${file} includes ${header}, but ${folder} may use only ${allowed_text}")
      elseif(folder MATCHES "^core/" AND header MATCHES "^(Q|q[a-z0-9_]+\\.h$)")
        message(SEND_ERROR "${file} includes ${header}, but the core may not use Qt")
      elseif(header MATCHES "^Qt3D" AND NOT file MATCHES "^ui/viewport/render/")
        message(SEND_ERROR "${file} includes ${header}, but Qt3D stays behind the renderer in ui/viewport/render")
      elseif(header MATCHES "^(sys/|linux/|(dirent|dlfcn|fcntl|malloc|pthread|signal|termios|unistd|windows)\\.h$)"
             AND NOT file MATCHES "^core/support/platform_")
        message(SEND_ERROR "${file} includes ${header}, which belongs in a platform file of core/support")
      endif()
    endforeach()
  endforeach()
endfunction()

set(usable "")
foreach(layer IN LISTS LAYERS)
  list(APPEND usable core/${layer})
  check_folder(core/${layer} ${usable})
endforeach()

# Each is a folder, or a header and its source.
set(ui_layers libcxx_bridge theme display_text image_file jobs controller viewport models widgets panels main_window features editing
              search travel report sync compare saves lessons workbench launch)
file(GLOB ui_parts RELATIVE ${ROOT}/ui ${ROOT}/ui/*)
list(TRANSFORM ui_parts REPLACE "\\..*" "")
list(REMOVE_ITEM ui_parts CMakeLists ${ui_layers})
if(ui_parts)
  message(SEND_ERROR "cmake/Layers.cmake gives no place among the layers of ui/ to: ${ui_parts}")
endif()
set(usable core)
foreach(layer IN LISTS ui_layers)
  list(APPEND usable ui/${layer})
  check_folder(ui/${layer} ${usable})
endforeach()
check_folder(app app core ui)
