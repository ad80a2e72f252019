semblance_library(core_sensitivity core_model)
target_link_libraries(core_sensitivity PRIVATE ${GLPK_LIBRARY})
