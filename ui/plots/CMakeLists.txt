semblance_library(ui_plots ui_widgets core_stats)
target_link_libraries(ui_plots PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Charts Qt6::Svg)
set_source_files_properties(axis_scale.cpp point_cloud.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3>)
