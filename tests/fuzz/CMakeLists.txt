# Only the fuzz preset makes programs of these.
if(NOT SEMBLANCE_FUZZ)
    add_library(fuzz_targets OBJECT EXCLUDE_FROM_ALL rules.cpp cells.cpp plan.cpp)
    target_link_libraries(fuzz_targets PRIVATE core_model)
    return()
endif()

foreach(name rules cells plan)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_libraries(fuzz_${name} PRIVATE core_model)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
