find_library(SODIUM_LIBRARY sodium REQUIRED)

semblance_library(core_methods core_sensitivity)
target_link_libraries(core_methods PRIVATE Eigen3::Eigen hwy::hwy ${SODIUM_LIBRARY})
target_compile_options(core_methods PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fopenmp-simd>)
