semblance_test(test_ui_widgets ui ui_widgets)
