add_executable(busy_workspace busy_workspace/main.cpp)
set_target_properties(busy_workspace PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(busy_workspace PRIVATE ui_state)
target_precompile_headers(busy_workspace REUSE_FROM core_headers)

semblance_test(test_faults core core_project)
target_compile_definitions(test_faults PRIVATE
    CLI_PROGRAM="$<TARGET_FILE:semblance-cli>" WORKSPACE_PROGRAM="$<TARGET_FILE:busy_workspace>")
add_dependencies(test_faults semblance-cli busy_workspace)
