# The files that a Linux package holds besides the programs. tests/install/run checks the package itself.
if(TARGET package_files)
    semblance_test(test_packaging core cli_commands)
    target_compile_definitions(test_packaging PRIVATE
        DESKTOP_FILES="${PROJECT_SOURCE_DIR}/packaging/linux" SHELL_FILES="${PROJECT_BINARY_DIR}/packaging"
        WORKBENCH_PROGRAM="$<TARGET_FILE:semblance>")
    add_dependencies(test_packaging package_files semblance)
endif()
