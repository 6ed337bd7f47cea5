find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(LIBYAML REQUIRED IMPORTED_TARGET yaml-0.1)

add_library(drydraw_test_support STATIC)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
target_sources(drydraw_test_support PRIVATE ${support})
target_compile_definitions(drydraw_test_support PUBLIC DRYDRAW_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_definitions(drydraw_test_support PRIVATE DRYDRAW_PROGRAM_FOLDER="$<TARGET_FILE_DIR:drydraw>")
target_link_libraries(drydraw_test_support PUBLIC drydraw_analyzer yaml-cpp::yaml-cpp pugixml::pugixml)
target_link_libraries(drydraw_test_support PRIVATE PNG::PNG)

add_subdirectory(fuzz)

add_executable(drydraw_tests)
drydraw_sources(drydraw_tests EXCLUDE "^(support|bench|fuzz)/")
target_compile_definitions(drydraw_tests PRIVATE DRYDRAW_EXECUTABLE="$<TARGET_FILE:drydraw>")
target_link_libraries(drydraw_tests PRIVATE drydraw_fuzz_targets GTest::gmock GTest::gtest_main rapidcheck ZLIB::ZLIB)
add_dependencies(drydraw_tests drydraw)
if(NOT MSVC)
  # Tests spend their time in the product, and compile three times as fast unoptimised.
  target_compile_options(drydraw_tests PRIVATE -O0)
endif()

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_executable(drydraw_bench ${benchmarks})
target_link_libraries(drydraw_bench PRIVATE drydraw_test_support benchmark::benchmark_main)
add_executable(drydraw_yardstick bench/yardstick/main.cpp)
target_link_libraries(drydraw_yardstick PRIVATE drydraw_analyzer yaml-cpp::yaml-cpp PkgConfig::LIBYAML)

include(GoogleTest)
gtest_discover_tests(drydraw_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
