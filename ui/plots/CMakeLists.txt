semblance_library(ui_plots ui_widgets core_stats)
target_link_libraries(ui_plots PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::Charts Qt6::Svg)
semblance_vectorize(axis_scale.cpp point_cloud.cpp)
