add_library(drydraw_models STATIC)
drydraw_sources(drydraw_models)
target_link_libraries(drydraw_models PUBLIC fmt::fmt header_libraries FastFloat::fast_float PRIVATE Eigen3::Eigen)
