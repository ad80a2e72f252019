semblance_test(test_language ui ui_shell)
target_compile_definitions(test_language PRIVATE CLI_PROGRAM="$<TARGET_FILE:semblance-cli>")
add_dependencies(test_language semblance-cli)

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
add_test(NAME test_translations
    COMMAND ${PROJECT_SOURCE_DIR}/translations/update --check --lupdate $<TARGET_FILE:Qt6::lupdate>)
