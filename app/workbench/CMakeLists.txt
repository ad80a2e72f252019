add_executable(semblance main.cpp)
target_link_libraries(semblance PRIVATE ui_shell)
