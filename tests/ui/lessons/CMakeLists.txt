semblance_test(test_lessons ui ui_shell)
target_compile_definitions(test_lessons PRIVATE DOCS="${PROJECT_SOURCE_DIR}/docs")
