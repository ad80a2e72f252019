semblance_headers(core)

# Lowest layer first. A folder includes only from those above it in this list.
add_subdirectory(base)
add_subdirectory(table)
add_subdirectory(stats)
add_subdirectory(edits)
add_subdirectory(formats)
add_subdirectory(model)
add_subdirectory(sensitivity)
add_subdirectory(methods)
add_subdirectory(utility)
add_subdirectory(engine)
add_subdirectory(project)
