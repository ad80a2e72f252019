semblance_test(test_shell ui ui_shell)
target_compile_definitions(test_shell PRIVATE CLI_PROGRAM="$<TARGET_FILE:semblance-cli>")
add_dependencies(test_shell semblance-cli)
target_compile_definitions(test_shell PRIVATE SAMPLES="${PROJECT_SOURCE_DIR}/tests/core/formats/samples")
