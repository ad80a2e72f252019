semblance_library(core_methods core_sensitivity)
target_link_libraries(core_methods PRIVATE Eigen3::Eigen)
