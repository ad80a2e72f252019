find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
set(CMAKE_AUTOMOC ON)

add_library(test_support STATIC support/test_registry.cpp)
target_link_libraries(test_support PUBLIC semblance_options Qt6::Test rapidcheck)
add_library(test_main_core OBJECT support/main_core.cpp)
target_link_libraries(test_main_core PUBLIC test_support)
add_library(test_main_ui OBJECT support/main_ui.cpp)
target_link_libraries(test_main_ui PUBLIC test_support Qt6::Widgets)

# semblance_test(NAME core|ui [DEPENDENCY...]): the current folder as one test program.
# In a folder named long, it runs only under `ctest --preset long`.
function(semblance_test name kind)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name} PRIVATE test_main_${kind} ${ARGN})
    target_compile_options(${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<STREQUAL:${kind},ui>>:${SEMBLANCE_WIDGET_LEVEL}>)
    target_precompile_headers(${name} REUSE_FROM ${kind}_headers)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=1")
    if(CMAKE_CURRENT_SOURCE_DIR MATCHES "/tests/(.*/)?long$")
        set_tests_properties(${name} PROPERTIES LABELS long TIMEOUT 7200
            ENVIRONMENT_MODIFICATION QTEST_FUNCTION_TIMEOUT=set:7200000)
    endif()
endfunction()

file(GLOB_RECURSE folders CONFIGURE_DEPENDS */CMakeLists.txt)
list(REMOVE_ITEM folders ${CMAKE_CURRENT_LIST_FILE})
foreach(folder IN LISTS folders)
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
