find_library(CSV_LIBRARY csv REQUIRED)
find_package(FastFloat REQUIRED)

semblance_library(core_formats core_edits)
target_link_libraries(core_formats PRIVATE ${CSV_LIBRARY} FastFloat::fast_float)
