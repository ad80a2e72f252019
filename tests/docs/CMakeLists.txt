semblance_test(test_docs core cli_commands)
target_compile_definitions(test_docs PRIVATE
    PROJECT_ROOT="${PROJECT_SOURCE_DIR}" CLI_PROGRAM="$<TARGET_FILE:semblance-cli>")
add_dependencies(test_docs semblance-cli)
