semblance_test(test_cli core core_formats)
target_compile_definitions(test_cli PRIVATE CLI_PROGRAM="$<TARGET_FILE:semblance-cli>")
add_dependencies(test_cli semblance-cli)
