# The two main programs: arguments and wiring.
if(EXISTS ${PROJECT_SOURCE_DIR}/core/methods/methods.cpp)
    add_subdirectory(cli)
endif()
