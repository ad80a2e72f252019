semblance_library(ui_data ui_state)
