find_package(nanoflann REQUIRED)
semblance_library(core_risk core_utility core_sensitivity)
target_link_libraries(core_risk PRIVATE nanoflann::nanoflann)
