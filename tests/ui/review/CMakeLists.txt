semblance_test(test_ui_review ui ui_shell)
