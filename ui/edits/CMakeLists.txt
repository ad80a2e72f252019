semblance_library(ui_edits ui_state ui_plots)
