semblance_test(test_ui_edits ui ui_edits)
