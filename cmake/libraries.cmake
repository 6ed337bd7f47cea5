find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(FastFloat REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(Freetype REQUIRED)
find_package(PNG REQUIRED)
find_package(TIFF REQUIRED)

# Older releases export the target without a namespace.
if(NOT TARGET yaml-cpp::yaml-cpp)
  add_library(yaml-cpp::yaml-cpp ALIAS yaml-cpp)
endif()

# The sources include what Debian's fmt 9 asks for. Since then `join`, and later `format`, have moved to other headers.
if(fmt_VERSION VERSION_GREATER_EQUAL 11)
  target_compile_options(fmt::fmt INTERFACE "$<IF:$<CXX_COMPILER_ID:MSVC>,/FI,-include>fmt/ranges.h")
endif()

# Header-only libraries that ship no CMake package.
find_path(STB_INCLUDE stb_image.h PATH_SUFFIXES stb REQUIRED)
find_path(UTF8_INCLUDE utf8/checked.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(MUSTACHE_INCLUDE mustache.hpp PATH_SUFFIXES kainjow REQUIRED)
find_path(SIMDE_INCLUDE simde/x86/sse2.h REQUIRED)
find_path(ROBIN_MAP_INCLUDE tsl/robin_map.h REQUIRED)
find_path(XXHASH_INCLUDE xxhash.h REQUIRED)
add_library(header_libraries INTERFACE)
target_include_directories(header_libraries SYSTEM INTERFACE ${STB_INCLUDE} ${UTF8_INCLUDE} ${MUSTACHE_INCLUDE}
                           ${SIMDE_INCLUDE} ${ROBIN_MAP_INCLUDE} ${XXHASH_INCLUDE})

# Debian's cpp-httplib is a shared library on top of OpenSSL, and loading those would double the time of every start.
find_package(PkgConfig REQUIRED)
find_path(EVENT_INCLUDE event2/http.h REQUIRED)
add_library(libevent INTERFACE)
target_include_directories(libevent SYSTEM INTERFACE ${EVENT_INCLUDE})
foreach(part extra core)
  if(DRYDRAW_LINK STREQUAL "found")
    find_library(EVENT_${part} event_${part} REQUIRED)
  else()
    find_library(EVENT_${part} NAMES libevent_${part}.a event_${part} REQUIRED)
  endif()
  target_link_libraries(libevent INTERFACE ${EVENT_${part}})
endforeach()
target_link_libraries(libevent INTERFACE "$<$<BOOL:${WIN32}>:ws2_32;iphlpapi;bcrypt>")

if(DRYDRAW_GRAPHVIZ)
  pkg_check_modules(GRAPHVIZ REQUIRED IMPORTED_TARGET libgvc libcgraph)
  find_library(GRAPHVIZ_CORE_PLUGIN gvplugin_core HINTS ${GRAPHVIZ_libgvc_LIBDIR} PATH_SUFFIXES graphviz REQUIRED)
  find_library(GRAPHVIZ_DOT_PLUGIN gvplugin_dot_layout HINTS ${GRAPHVIZ_libgvc_LIBDIR} PATH_SUFFIXES graphviz REQUIRED)
  # The plug-ins are in a folder of their own, which an installed executable must find too.
  set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
endif()
