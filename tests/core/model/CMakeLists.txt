semblance_test(test_model core core_model)
