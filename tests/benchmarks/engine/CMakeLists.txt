find_package(benchmark REQUIRED)

add_executable(benchmark_engine engine_benchmark.cpp kernel_benchmark.cpp)
target_link_libraries(benchmark_engine PRIVATE core_engine benchmark::benchmark_main)
