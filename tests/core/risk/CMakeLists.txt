semblance_test(test_core_risk core core_risk)
