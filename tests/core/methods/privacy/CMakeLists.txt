semblance_test(test_privacy core core_engine)
target_link_libraries(test_privacy PRIVATE Eigen3::Eigen)
