semblance_library(core_edits core_table core_stats)
target_link_libraries(core_edits PRIVATE ${GLPK_LIBRARY})
