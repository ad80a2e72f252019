semblance_library(core_table core_base)
# The test for whole numbers is vectorized only with these.
set_source_files_properties(unit.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS
    "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fopenmp-simd;-fno-trapping-math>")
