semblance_test(test_core_edits core core_engine hwy::hwy)
