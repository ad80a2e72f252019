semblance_test(test_privacy core core_release core_project)
target_link_libraries(test_privacy PRIVATE Eigen3::Eigen)
