set(CMAKE_AUTOMOC ON)

# Lowest layer first. The pages know nothing of each other or of the shell.
add_subdirectory(state)
