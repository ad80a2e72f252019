semblance_library(core_edits core_table core_stats)
target_link_libraries(core_edits PRIVATE Eigen3::Eigen hwy::hwy ${GLPK_LIBRARY})
# The loops over blocks of records are vectorized only at this level.
set_source_files_properties(check.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS
    $<$<AND:$<CXX_COMPILER_ID:GNU,Clang,AppleClang>,$<CONFIG:Release>>:-O3>)
