# `cpack` makes the packages tickscope and libtickscope-dev.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_CONTACT "Tickscope maintainers <maintainers@tickscope.invalid>" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "time-travelling debugger for Minecraft's tile entities")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/DebianPolicy.cmake)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME tickscope)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which no scan finds: Qt's plug-ins for Wayland and for drawing with no display, Mesa, and the fonts.
# The X11 plug-in and Qt3D's renderer come with the libraries that are linked.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS
    "libqt6opengl6, qt6-wayland, libgl1-mesa-dri, libglx-mesa0, libegl-mesa0, fonts-inter, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION
    "Tickscope runs the tile entity rules of Minecraft b1.7.3 to 1.2.5 call for
call. It steps through a tick, forwards and back, with the world in 3D beside
the game's own lists. It needs no GPU, and has no code or art of the game.")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libtickscope-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libdeflate-dev, libfmt-dev, libzip-dev, nlohmann-json3-dev, pkgconf, robin-map-dev")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
    "This package has Tickscope's core as static C++20 libraries with a CMake
package, for use as a reference in a server's own tests. It needs no Qt.")

include(CPack)
