semblance_test(test_ui_compare ui ui_compare)
