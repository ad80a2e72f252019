# The two main programs: arguments and wiring.
add_subdirectory(cli)
add_subdirectory(workbench)
# A tool of the build, which writes the command line's man page and shell completions.
add_subdirectory(shell_files)
