semblance_library(core_edits core_table core_stats)
target_link_libraries(core_edits PRIVATE Eigen3::Eigen hwy::hwy ${GLPK_LIBRARY})
semblance_vectorize(check.cpp)
