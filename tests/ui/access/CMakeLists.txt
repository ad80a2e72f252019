semblance_test(test_access ui ui_shell)
