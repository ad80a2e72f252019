semblance_test(test_stats core core_stats hwy::hwy)
