# The targets are plain functions, so that drydraw_tests replays their seeds and finds with any compiler.
add_library(drydraw_fuzz_targets STATIC)
drydraw_sources(drydraw_fuzz_targets EXCLUDE "^driver")
target_link_libraries(drydraw_fuzz_targets PUBLIC drydraw_test_support)

if(DRYDRAW_SANITIZE MATCHES "fuzzer-no-link")
  add_executable(drydraw_fuzz driver.cpp)
  target_link_libraries(drydraw_fuzz PRIVATE drydraw_fuzz_targets -fsanitize=fuzzer)
endif()
