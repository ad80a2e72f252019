set(CMAKE_AUTOMOC ON)
# Widget code builds a quarter faster this way. A file with a hot loop asks for -O2 itself.
add_compile_options($<$<CONFIG:Release>:-O1>)

# Lowest layer first. The pages know nothing of each other or of the shell.
add_subdirectory(widgets)
add_subdirectory(state)
add_subdirectory(plots)
add_subdirectory(data)
add_subdirectory(edits)
add_subdirectory(synthesize)
add_subdirectory(compare)
add_subdirectory(shell)
