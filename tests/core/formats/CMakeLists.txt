semblance_test(test_formats core core_formats)
target_compile_definitions(test_formats PRIVATE SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
