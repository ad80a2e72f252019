semblance_library(ui_shell core_language ui_data ui_edits ui_synthesize ui_compare ui_review ui_privacy ui_help ui_lessons Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(ui_shell icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
