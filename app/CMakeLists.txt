# The two main programs: arguments and wiring.
add_subdirectory(cli)
add_subdirectory(workbench)
