cmake_minimum_required(VERSION 4.4)
project(Semblance VERSION 0.1.0 LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Semblance needs GCC 16 or later, and ${CMAKE_CXX_COMPILER} is "
        "${CMAKE_CXX_COMPILER_VERSION}. See docs/install.md.")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

option(BUILD_TESTING "Build the tests and benchmarks" ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql Concurrent Widgets Charts Svg PrintSupport)
find_package(QCustomPlotQt6 REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
find_package(tomlplusplus REQUIRED)
find_library(GLPK_LIBRARY glpk REQUIRED)

# What every target of ours compiles with. Qt's `emit` macro breaks oneTBB's headers: write Q_EMIT.
add_library(semblance_options INTERFACE)
target_include_directories(semblance_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(semblance_options INTERFACE QT_NO_EMIT)
target_compile_options(semblance_options INTERFACE
    $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wall -Wextra -Wpedantic -Wshadow
    -Wno-missing-field-initializers -fno-math-errno>
    # Qt asks for -fPIC, under which GCC would inline no function that other files can call.
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>
    $<$<CXX_COMPILER_ID:MSVC>:/bigobj /DNOMINMAX>)
target_link_libraries(semblance_options INTERFACE Qt6::Core)

# semblance_headers(core|ui HEADER...): precompiles the headers that most files of that kind include.
function(semblance_headers kind)
    file(CONFIGURE OUTPUT headers.cpp CONTENT "")
    add_library(${kind}_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
    target_link_libraries(${kind}_headers PRIVATE semblance_options)
    target_precompile_headers(${kind}_headers PRIVATE
        <algorithm> <array> <cmath> <functional> <map> <memory> <numeric> <optional> <ranges> <set> <span>
        <stop_token> <unordered_map> <vector> <QCoreApplication> <QDateTime> <QDir> <QHash> <QLocale>
        <QRegularExpression> <QStringList> ${ARGN})
endfunction()

# semblance_library(NAME [DEPENDENCY...]): the current folder, with its subfolders, as one target.
function(semblance_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
    target_link_libraries(${name} PUBLIC semblance_options ${ARGN})
    string(REGEX MATCH "^[a-z]+" kind ${name})
    target_precompile_headers(${name} REUSE_FROM ${kind}_headers)
endfunction()

# semblance_vectorize(FILE...): for files whose loops over records the compiler vectorizes only with these options.
function(semblance_vectorize)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS
        "$<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-fopenmp-simd;-fno-trapping-math;$<$<CONFIG:Release>:-O3>>")
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
