semblance_test(test_ui_mixed ui ui_shell)
