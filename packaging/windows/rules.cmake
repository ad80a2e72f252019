# An NSIS installer and a zip file. These rules have never been run; see docs/install.md.
enable_language(RC)
set_target_properties(semblance PROPERTIES WIN32_EXECUTABLE ON)
target_sources(semblance PRIVATE windows/semblance.rc windows/utf8.manifest)
target_sources(semblance-cli PRIVATE windows/utf8.manifest)

# Qt's own tool brings Qt with its plugins and translations; CMake finds the other libraries.
install(TARGETS semblance semblance-cli RUNTIME_DEPENDENCIES
    DIRECTORIES $<TARGET_FILE_DIR:TBB::tbb> $<TARGET_FILE_DIR:Qt6::Core>
    PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32")
qt_generate_deploy_app_script(TARGET semblance FILENAME_VARIABLE deployment)
install(SCRIPT ${deployment})
# The command line writes PDF on this platform, which the window does not need.
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QMinimalIntegrationPlugin
    RUNTIME DESTINATION plugins/platforms LIBRARY DESTINATION plugins/platforms)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION manual)
include(InstallRequiredSystemLibraries)

set(CPACK_GENERATOR NSIS ZIP)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Semblance)
set(CPACK_PACKAGE_EXECUTABLES semblance Semblance)
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/semblance.ico)
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\semblance.exe]])
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MODIFY_PATH ON)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS [[
    WriteRegStr SHCTX 'Software\Classes\.semblance' '' 'Semblance.Project'
    WriteRegStr SHCTX 'Software\Classes\Semblance.Project' '' 'Semblance project'
    WriteRegStr SHCTX 'Software\Classes\Semblance.Project\DefaultIcon' '' '$INSTDIR\bin\semblance.exe,0'
    WriteRegStr SHCTX 'Software\Classes\Semblance.Project\shell\open\command' '' '"$INSTDIR\bin\semblance.exe" "%1"'
]])
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS [[
    DeleteRegKey SHCTX 'Software\Classes\.semblance'
    DeleteRegKey SHCTX 'Software\Classes\Semblance.Project'
]])
