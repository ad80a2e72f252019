semblance_test(test_state core ui_state)
