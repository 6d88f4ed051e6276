# The target `package-windows` lays the program out with all that it needs, and makes the zip and the installer of that.
# It is for the cross build; see packaging/windows/toolchain.cmake.
set(package_name tickscope-${PROJECT_VERSION}-windows-x64)
set(stage ${PROJECT_BINARY_DIR}/stage/${package_name})

function(tickscope_ship folder)
  install(FILES ${ARGN} DESTINATION ${folder} COMPONENT windows)
endfunction()

install(TARGETS tickscope tickscope-cli RUNTIME DESTINATION . COMPONENT windows)
foreach(library IN ITEMS Qt6Core Qt6Gui Qt6Widgets Qt6Network Qt6OpenGL Qt6Concurrent Qt63DCore Qt63DRender libzip)
  tickscope_ship(. ${WINDOWS_PREFIX}/bin/${library}.dll)
endforeach()
foreach(library IN ITEMS libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}.dll
                  OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
  tickscope_ship(. ${path})
  install(CODE "execute_process(COMMAND ${CMAKE_STRIP} \${CMAKE_INSTALL_PREFIX}/${library}.dll)" COMPONENT windows)
endforeach()
foreach(plugin IN ITEMS platforms/qwindows imageformats/qjpeg renderers/openglrenderer)
  cmake_path(GET plugin PARENT_PATH folder)
  tickscope_ship(${folder} ${WINDOWS_PREFIX}/plugins/${plugin}.dll)
endforeach()
foreach(weight IN ITEMS Regular Medium SemiBold Bold)
  tickscope_ship(fonts /usr/share/fonts/opentype/inter/Inter-${weight}.otf)
endforeach()
foreach(face IN ITEMS Sans SansMono SansMono-Bold)
  tickscope_ship(fonts /usr/share/fonts/truetype/dejavu/DejaVu${face}.ttf)
endforeach()

tickscope_ship(. README.md CHANGELOG.md)
install(DIRECTORY docs DESTINATION . COMPONENT windows)
tickscope_ship(schema resources/schema/scenario.schema.json resources/schema/lesson.schema.json)

file(GLOB notices ${WINDOWS_PREFIX}/notices/*.txt)
set(LIBRARIES "")
foreach(notice IN LISTS notices)
  cmake_path(GET notice STEM name)
  file(STRINGS ${WINDOWS_PREFIX}/notices/${name}.version version)
  string(APPEND LIBRARIES "  ${name} ${version}\n")
endforeach()
configure_file(packaging/windows/notices.txt.in NOTICES.txt @ONLY NEWLINE_STYLE CRLF)
tickscope_ship(. ${PROJECT_BINARY_DIR}/NOTICES.txt)
tickscope_ship(notices ${notices})
foreach(package IN ITEMS gcc-mingw-w64-base mingw-w64-common libz-mingw-w64 fonts-inter fonts-dejavu-core)
  file(REAL_PATH /usr/share/doc/${package}/copyright copyright)
  tickscope_ship(notices ${copyright} RENAME ${package}.txt)
endforeach()
foreach(licence IN ITEMS LGPL-3 GPL-3 LGPL-2.1 GPL-2 Apache-2.0 MPL-2.0 CC0-1.0)
  tickscope_ship(notices/licences /usr/share/common-licenses/${licence} RENAME ${licence}.txt)
endforeach()

cmake_path(GET PROJECT_BINARY_DIR PARENT_PATH packages)
add_custom_target(package-windows
  COMMAND ${CMAKE_COMMAND} -E rm -rf stage
  COMMAND ${CMAKE_COMMAND} --install . --component windows --strip --prefix ${stage}
  COMMAND ${CMAKE_COMMAND} -E chdir stage ${CMAKE_COMMAND} -E tar cf ${packages}/${package_name}.zip --format=zip ${package_name}
  COMMAND ${CMAKE_COMMAND} -DSTAGE=${stage} -DOUTPUT=removals.nsh -P ${PROJECT_SOURCE_DIR}/packaging/windows/list-removals.cmake
  COMMAND makensis -V2 -WX -DVERSION=${PROJECT_VERSION} -DSTAGE=${stage} -DREMOVALS=${PROJECT_BINARY_DIR}/removals.nsh
          -DOUTPUT=${packages}/${package_name}-setup.exe
          ${PROJECT_SOURCE_DIR}/packaging/windows/installer.nsi
  DEPENDS tickscope tickscope-cli
  VERBATIM)
