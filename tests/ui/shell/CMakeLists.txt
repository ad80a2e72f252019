semblance_test(test_shell ui ui_shell)
target_compile_definitions(test_shell PRIVATE CLI_PROGRAM="$<TARGET_FILE:semblance-cli>")
add_dependencies(test_shell semblance-cli)
