semblance_library(ui_widgets core_formats Qt6::Widgets Qt6::Concurrent)
