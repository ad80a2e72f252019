semblance_test(test_formats core core_formats)
