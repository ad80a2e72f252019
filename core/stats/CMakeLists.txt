semblance_library(core_stats core_base Boost::headers)
target_link_libraries(core_stats PRIVATE hwy::hwy Eigen3::Eigen)
