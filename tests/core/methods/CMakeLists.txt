semblance_test(test_methods core core_engine hwy::hwy)
