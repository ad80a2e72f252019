find_package(benchmark REQUIRED)

add_executable(benchmark_compare compare_benchmark.cpp)
target_link_libraries(benchmark_compare PRIVATE ui_compare benchmark::benchmark)
