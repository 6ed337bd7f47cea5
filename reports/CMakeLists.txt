add_library(drydraw_reports STATIC)
drydraw_sources(drydraw_reports)
target_link_libraries(drydraw_reports PUBLIC drydraw_models nlohmann_json::nlohmann_json)
target_link_libraries(drydraw_reports PRIVATE pugixml::pugixml)

file(GLOB web_files CONFIGURE_DEPENDS web/*.html web/*.css web/*.js)
drydraw_embed(drydraw_reports html web_file ${web_files})
