add_executable(benchmark_workbench workbench_benchmark.cpp)
target_link_libraries(benchmark_workbench PRIVATE ui_shell Qt6::Test)
target_precompile_headers(benchmark_workbench REUSE_FROM ui_headers)
target_compile_options(benchmark_workbench PRIVATE $<$<CONFIG:Release>:${SEMBLANCE_WIDGET_LEVEL}>)
