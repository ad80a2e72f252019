# A disk image with one bundle, which also holds the command line. These rules have never been run; see
# docs/install.md.
configure_file(macos/Info.plist.in Info.plist @ONLY)
set_target_properties(semblance PROPERTIES
    MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)

set(contents semblance.app/Contents)
install(TARGETS semblance BUNDLE DESTINATION .)
install(TARGETS semblance-cli RUNTIME DESTINATION ${contents}/MacOS)
install(FILES macos/semblance.icns ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${contents}/Resources)
# The command line writes PDF on this platform, which the window does not need.
install(IMPORTED_RUNTIME_ARTIFACTS Qt6::QMinimalIntegrationPlugin LIBRARY DESTINATION ${contents}/PlugIns/platforms)
set(deployment ${CMAKE_CURRENT_BINARY_DIR}/deployment.cmake)
file(GENERATE OUTPUT ${deployment} CONTENT "
    include(\"${QT_DEPLOY_SUPPORT}\")
    qt_deploy_runtime_dependencies(EXECUTABLE semblance.app
        ADDITIONAL_EXECUTABLES ${contents}/MacOS/semblance-cli
        ADDITIONAL_MODULES ${contents}/PlugIns/platforms/libqminimal.dylib)")
install(SCRIPT ${deployment})

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME Semblance)
