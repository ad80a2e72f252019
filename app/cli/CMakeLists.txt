file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(semblance-cli ${sources})
target_link_libraries(semblance-cli PRIVATE core_project ui_report)
