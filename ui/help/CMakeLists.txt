semblance_library(ui_help ui_widgets)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
qt_add_resources(ui_help manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
