find_package(benchmark REQUIRED)

add_executable(benchmark_mixed mixed_benchmark.cpp)
target_link_libraries(benchmark_mixed PRIVATE core_engine benchmark::benchmark_main)
