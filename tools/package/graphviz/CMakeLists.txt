# The parts of Graphviz 2.42 that turn DOT into SVG, as static archives. Its own build makes only shared libraries.
cmake_minimum_required(VERSION 3.21)
project(graphviz VERSION 2.42.2 LANGUAGES C)
set(SOURCE "" CACHE PATH "Graphviz's source folder")

execute_process(COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/generate.sh ${SOURCE} COMMAND_ERROR_IS_FATAL ANY
                WORKING_DIRECTORY ${PROJECT_BINARY_DIR})
foreach(feature FCNTL_H STRINGS_H SYS_STAT_H SYS_TIME_H SYS_TYPES_H UNISTD_H DRAND48 LRAND48 SRAND48 GETENV SETENV
                STRCASECMP STRNCASECMP VSNPRINTF SSIZE_T INTPTR_T)
  set(HAVE_${feature} ON)
endforeach()
set(DEFAULT_DPI 96)
set(GRAPHVIZ_VERSION_FULL ${PROJECT_VERSION})
configure_file(${SOURCE}/config-cmake.h.in config.h)
file(CONFIGURE OUTPUT builddate.h CONTENT "#define BUILDDATE \"0\"\n")

set(folders cdt cgraph common gvc label pack pathplan xdot dotgen fdpgen neatogen ortho ast)
list(TRANSFORM folders PREPEND ${SOURCE}/lib/)
include_directories(${PROJECT_BINARY_DIR} ${folders})
add_compile_options(-w -fno-strict-aliasing)
add_compile_definitions(_GNU_SOURCE GVLIBDIR="")

# An archive of the C files that the named folders' own CMakeLists.txt list.
function(archive name)
  add_library(${name} STATIC)
  foreach(folder IN LISTS ARGN)
    file(STRINGS ${SOURCE}/${folder}/CMakeLists.txt files REGEX "^[ \t]*[a-z0-9_.]+\\.c[ \t]*$")
    list(TRANSFORM files STRIP)
    list(TRANSFORM files PREPEND ${SOURCE}/${folder}/)
    target_sources(${name} PRIVATE ${files})
  endforeach()
  install(TARGETS ${name} DESTINATION lib)
endfunction()

archive(cgraph lib/cgraph lib/cdt)
archive(gvc lib/gvc lib/common lib/label lib/pack lib/pathplan lib/xdot)
archive(gvplugin_core plugin/core)
archive(gvplugin_dot_layout plugin/dot_layout lib/dotgen)
target_sources(cgraph PRIVATE ${PROJECT_BINARY_DIR}/grammar.c ${PROJECT_BINARY_DIR}/scan.c)
target_sources(gvc PRIVATE ${PROJECT_BINARY_DIR}/htmlparse.c)

# The headers are those of libgraphviz-dev.
foreach(name gvc cgraph)
  file(CONFIGURE OUTPUT lib${name}.pc CONTENT [[
Name: lib@name@
Description: Graphviz
Version: @PROJECT_VERSION@
libdir=@CMAKE_INSTALL_PREFIX@/lib
Libs: -L${libdir} -l@name@
Cflags: -I/usr/include/graphviz
]] @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/lib${name}.pc DESTINATION lib/pkgconfig)
endforeach()
