set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(MSVC)
  # C5030 is about GCC's attributes, which other compilers rightly ignore.
  add_compile_options(/W4 /wd5030 /utf-8 /bigobj $<$<BOOL:${DRYDRAW_WERROR}>:/WX>)
else()
  # Designated initializers leave the other members to their defaults on purpose.
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${DRYDRAW_WERROR}>:-Werror>)
  # -O3 takes longer to build and is no faster here.
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(NOT MSVC AND NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # Fused multiply-adds round differently, and every machine of a team must get the same figures.
  add_compile_options(-ffp-contract=off)
endif()
if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN NOGDI _CRT_SECURE_NO_WARNINGS _WIN32_WINNT=0x0A00)
  # As much stack for every thread as on Linux.
  add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,-Wl$<COMMA>--stack=8388608>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 reports these inside the standard library's own string and optional code.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage)
endif()

if(DRYDRAW_SANITIZE)
  add_compile_options(-fsanitize=${DRYDRAW_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${DRYDRAW_SANITIZE})
endif()

# Adds every source file below the current folder to `target`, as one unit of compilation per folder.
function(drydraw_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "EXCLUDE" "")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  if(ARG_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ${ARG_EXCLUDE})
  endif()
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "_posix\\.cpp$")
  else()
    list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
  endif()
  foreach(source IN LISTS sources)
    get_filename_component(folder ${source} DIRECTORY)
    string(MAKE_C_IDENTIFIER "in_${folder}" group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${DRYDRAW_UNITY_BUILD} UNITY_BUILD_MODE GROUP)
endfunction()
