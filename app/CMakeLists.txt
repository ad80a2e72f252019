# The two main programs: arguments and wiring.
add_subdirectory(cli)
