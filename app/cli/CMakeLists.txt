file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(cli_commands STATIC ${sources})
target_link_libraries(cli_commands PUBLIC core_project ui_report)

add_executable(semblance-cli main.cpp)
target_link_libraries(semblance-cli PRIVATE cli_commands core_language)
