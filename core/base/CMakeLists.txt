semblance_library(core_base)
target_link_libraries(core_base PRIVATE TBB::tbb)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS SEMBLANCE_VERSION="${PROJECT_VERSION}")
