semblance_test(test_help ui ui_shell)
