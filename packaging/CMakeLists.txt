# What is installed, and how CPack wraps it. Each system's folder adds its own files and CPack settings.
include(GNUInstallDirs)

set(CPACK_PACKAGE_NAME Semblance)
set(CPACK_PACKAGE_VENDOR Semblance)
set(CPACK_PACKAGE_CONTACT "Semblance maintainers <maintainers@semblance.invalid>"
    CACHE STRING "Whom a package names as its maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for synthetic business microdata")
set(CPACK_PACKAGE_DESCRIPTION_FILE ${CMAKE_CURRENT_SOURCE_DIR}/description.txt)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_VERBATIM_VARIABLES ON)
set(application_id local.semblance.Semblance)

if(WIN32)
    include(windows/rules.cmake)
elseif(APPLE)
    include(macos/rules.cmake)
else()
    include(linux/rules.cmake)
endif()

include(CPack)
