semblance_library(ui_lessons ui_state ui_review)
target_link_libraries(ui_lessons PRIVATE tomlplusplus::tomlplusplus)
file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.toml)
qt_add_resources(ui_lessons lessons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${lessons})
