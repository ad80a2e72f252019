semblance_test(test_project core core_project)
target_compile_definitions(test_project PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}")
