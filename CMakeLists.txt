cmake_minimum_required(VERSION 3.21)
project(drydraw VERSION 0.1.0 DESCRIPTION "Simulator and linter for Unity UI" LANGUAGES CXX)

option(DRYDRAW_TESTS "Build the tests and benchmarks" OFF)
option(DRYDRAW_GRAPHVIZ "Lay out graphs as SVG with the Graphviz libraries" ON)
option(DRYDRAW_WERROR "Treat compiler warnings as errors" OFF)
option(DRYDRAW_UNITY_BUILD "Compile each folder as one unit, which makes a clean build much quicker" ON)
set(DRYDRAW_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

include(cmake/defaults.cmake)
include(cmake/libraries.cmake)
include(cmake/embed.cmake)

add_subdirectory(models)
add_subdirectory(reports)
add_subdirectory(analyzer)

if(DRYDRAW_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
