semblance_library(core_language)

# Our catalogues, and Qt's for its own dialogs, are compiled into the programs.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(catalogues ${sources} OPTIONS -silent)
foreach(language de es fr pt_BR)
    configure_file(${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_${language}.qm . COPYONLY)
    list(APPEND catalogues ${CMAKE_CURRENT_BINARY_DIR}/qtbase_${language}.qm)
endforeach()
qt_add_resources(core_language translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
