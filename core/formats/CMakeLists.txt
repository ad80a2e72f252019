find_library(CSV_LIBRARY csv REQUIRED)
find_library(READSTAT_LIBRARY readstat REQUIRED)
find_package(FastFloat REQUIRED)
find_package(LibArchive REQUIRED)
find_package(yaml-cpp REQUIRED)

semblance_library(core_formats core_edits)
target_link_libraries(core_formats PRIVATE
    ${CSV_LIBRARY} ${READSTAT_LIBRARY} FastFloat::fast_float LibArchive::LibArchive yaml-cpp)
