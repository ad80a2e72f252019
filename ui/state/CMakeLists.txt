semblance_library(ui_state core_project Qt6::Widgets Qt6::Concurrent)
