semblance_test(test_privacy core core_release)
target_link_libraries(test_privacy PRIVATE Eigen3::Eigen)
