add_library(drydraw_analyzer STATIC)
drydraw_sources(drydraw_analyzer EXCLUDE "cli/main\\.cpp$")
drydraw_embed(drydraw_analyzer embedded_config ${CMAKE_CURRENT_SOURCE_DIR}/config/devices.yaml
              ${CMAKE_CURRENT_SOURCE_DIR}/config/starter.yaml)
target_compile_definitions(drydraw_analyzer PRIVATE DRYDRAW_VERSION="${PROJECT_VERSION}")
target_link_libraries(drydraw_analyzer PUBLIC drydraw_reports Threads::Threads)
target_link_libraries(drydraw_analyzer PRIVATE CLI11::CLI11 yaml-cpp::yaml-cpp pugixml::pugixml)
target_link_libraries(drydraw_analyzer PRIVATE Freetype::Freetype PNG::PNG TIFF::TIFF httplib::httplib)

add_executable(drydraw cli/main.cpp)
target_link_libraries(drydraw PRIVATE drydraw_analyzer)
