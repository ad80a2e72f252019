set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/semblance)
set(data ${CMAKE_INSTALL_DATADIR})

# The command line's man page and completions are written from its own definitions.
configure_file(linux/semblance.1.in semblance.1 @ONLY)
set(COMMANDS @COMMANDS@)
configure_file(linux/semblance-cli.1.in frame.1 @ONLY)
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(linux/changelog.in changelog @ONLY)
set(made ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT semblance-cli.1 semblance-cli.bash _semblance-cli
    COMMAND write_shell_files frame.1 semblance-cli.1 semblance-cli.bash _semblance-cli
    DEPENDS write_shell_files ${made}/frame.1 VERBATIM)
add_custom_command(OUTPUT semblance.1.gz semblance-cli.1.gz changelog.gz
    COMMAND gzip --best --no-name --keep --force semblance.1 semblance-cli.1 changelog
    DEPENDS ${made}/semblance.1 ${made}/semblance-cli.1 ${made}/changelog VERBATIM)

install(TARGETS semblance semblance-cli)
# Debian 12's C++ library is older than the compiler, so the programs take the compiler's own with them.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so.6
    OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(OUTPUT libstdc++.so.6 DEPENDS ${runtime}
    COMMAND ${CMAKE_STRIP} --strip-unneeded -o libstdc++.so.6 ${runtime} VERBATIM)
install(FILES ${made}/libstdc++.so.6 DESTINATION lib/semblance/runtime)
set_target_properties(semblance semblance-cli PROPERTIES INSTALL_RPATH $ORIGIN/../lib/semblance/runtime)
add_custom_target(package_files ALL DEPENDS semblance-cli.1.gz libstdc++.so.6)

install(FILES ${made}/semblance.1.gz ${made}/semblance-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/semblance-cli.bash DESTINATION ${data}/bash-completion/completions RENAME semblance-cli)
install(FILES ${made}/_semblance-cli DESTINATION ${data}/zsh/vendor-completions)
install(FILES linux/${application_id}.desktop DESTINATION ${data}/applications)
install(FILES linux/${application_id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES linux/${application_id}.mime.xml DESTINATION ${data}/mime/packages RENAME ${application_id}.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/semblance.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES linux/copyright ${made}/changelog.gz TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/manual)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see: the SQLite driver, the words of Qt's own
# dialogs, and a font. The plugins for X11 and for PDF without a display come with libqt6gui6.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, qt6-translations-l10n, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, fonts-inter, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "slurm-client")
# Whatever the umask of the one who builds.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
