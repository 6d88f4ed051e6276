# What `cmake --install` copies: the `program` component, and the core as a CMake package in the `library` one.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

get_directory_property(libraries DIRECTORY core BUILDSYSTEM_TARGETS)
install(TARGETS ${libraries} EXPORT Tickscope
        ARCHIVE COMPONENT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tickscope)
set_target_properties(tickscope_core PROPERTIES EXPORT_NAME core)
target_compile_features(tickscope_core INTERFACE cxx_std_20)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Tickscope)
write_basic_package_version_file(TickscopeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT Tickscope NAMESPACE Tickscope:: FILE TickscopeTargets.cmake DESTINATION ${package_folder} COMPONENT library)
install(FILES cmake/TickscopeConfig.cmake ${PROJECT_BINARY_DIR}/TickscopeConfigVersion.cmake
        DESTINATION ${package_folder} COMPONENT library)
install(DIRECTORY core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/tickscope COMPONENT library FILES_MATCHING PATTERN *.h)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libtickscope-dev COMPONENT library)

if(NOT TICKSCOPE_GUI)
  return()
endif()

add_custom_command(
  OUTPUT tickscope.1
  COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:tickscope> -DVERSION=${PROJECT_VERSION}
          -DTEMPLATE=${PROJECT_SOURCE_DIR}/packaging/tickscope.1.in -P ${PROJECT_SOURCE_DIR}/cmake/Manual.cmake
  DEPENDS tickscope packaging/tickscope.1.in cmake/Manual.cmake
  VERBATIM)
add_custom_target(manual ALL DEPENDS tickscope.1)

function(tickscope_install_data file folder)
  install(FILES ${file} DESTINATION ${CMAKE_INSTALL_DATADIR}/${folder} COMPONENT program ${ARGN})
endfunction()

install(TARGETS tickscope COMPONENT program)
install(FILES ${PROJECT_BINARY_DIR}/tickscope.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT program)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tickscope COMPONENT program)
tickscope_install_data(README.md doc/tickscope)
tickscope_install_data(CHANGELOG.md doc/tickscope)
tickscope_install_data(packaging/desktop/tickscope.desktop applications)
tickscope_install_data(packaging/desktop/org.tickscope.tickscope.metainfo.xml metainfo)
tickscope_install_data(packaging/desktop/tickscope-mime.xml mime/packages RENAME tickscope.xml)
tickscope_install_data(packaging/desktop/tickscope.svg icons/hicolor/scalable/apps)
tickscope_install_data(resources/icons/tickscope.png icons/hicolor/256x256/apps)
tickscope_install_data(packaging/completion/tickscope.bash bash-completion/completions RENAME tickscope)
tickscope_install_data(packaging/completion/tickscope.zsh zsh/vendor-completions RENAME _tickscope)
tickscope_install_data(resources/schema/scenario.schema.json tickscope)
tickscope_install_data(resources/schema/lesson.schema.json tickscope)
