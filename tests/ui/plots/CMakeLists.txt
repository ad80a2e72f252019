semblance_test(test_ui_plots ui ui_plots)
