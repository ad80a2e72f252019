semblance_test(test_engine core core_engine)
target_compile_definitions(test_engine PRIVATE PLAN_PAGE="${PROJECT_SOURCE_DIR}/docs/plan.md")
