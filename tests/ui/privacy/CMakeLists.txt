semblance_test(test_privacy_window ui ui_shell)
