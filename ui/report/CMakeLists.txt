semblance_library(ui_report core_engine Qt6::Gui Qt6::Svg)
# The precompiled headers include Qt Widgets, which the command line does not link.
set_target_properties(ui_report PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
