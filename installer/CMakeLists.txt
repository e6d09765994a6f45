# What `cmake --install` and `cpack -G DEB` put where. Icons, recipes and translations are compiled into the programs.
include(GNUInstallDirs)
set(id org.intray.Intray)
set(resources ${PROJECT_SOURCE_DIR}/resources)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Intray authors <intray@intray.invalid>" CACHE STRING "Who made the package")

# Installs NAME.in with the directory of the programs in it, which is known only once the prefix is.
function(intray_install_with_programs name destination)
    install(CODE "
        cmake_path(APPEND CMAKE_INSTALL_PREFIX [[${CMAKE_INSTALL_BINDIR}]] OUTPUT_VARIABLE programs)
        cmake_path(ABSOLUTE_PATH programs NORMALIZE)
        configure_file([[${CMAKE_CURRENT_SOURCE_DIR}/${name}.in]] [[${CMAKE_CURRENT_BINARY_DIR}/${name}]] @ONLY)")
    intray_install_fresh(${name} ${destination})
endfunction()

function(intray_install_compressed source name destination)
    install(CODE "execute_process(COMMAND gzip -9nc [[${source}]]
        OUTPUT_FILE [[${CMAKE_CURRENT_BINARY_DIR}/${name}.gz]] COMMAND_ERROR_IS_FATAL ANY)")
    intray_install_fresh(${name}.gz ${destination})
endfunction()

# Installs a file that was just made, and takes it out of the build directory, where it may belong to root.
function(intray_install_fresh name destination)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name} DESTINATION ${destination})
    install(CODE "file(REMOVE [[${CMAKE_CURRENT_BINARY_DIR}/${name}]])")
endfunction()

install(TARGETS intray intray-cli)
intray_install_with_programs(${id}.desktop ${CMAKE_INSTALL_DATADIR}/applications)
intray_install_with_programs(intray.service lib/systemd/user)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${resources}/icons/intray.svg RENAME ${id}.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${resources}/completion/intray-cli DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
intray_install_compressed(${resources}/man/intray.1 intray.1 ${CMAKE_INSTALL_MANDIR}/man1)
intray_install_compressed(${PROJECT_BINARY_DIR}/intray-cli.1 intray-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)

set(documents ${CMAKE_INSTALL_DATADIR}/doc/intray)
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(changelog.in changelog @ONLY)
intray_install_compressed(${CMAKE_CURRENT_BINARY_DIR}/changelog changelog ${documents})
intray_install_compressed(${PROJECT_SOURCE_DIR}/CHANGELOG.md NEWS ${documents})
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents} FILES_MATCHING PATTERN *.md PATTERN *.png)
install(FILES lintian-overrides RENAME intray DESTINATION ${CMAKE_INSTALL_DATADIR}/lintian/overrides)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME intray)
set(CPACK_PACKAGE_DESCRIPTION "Intray runs a command or a ready recipe on each file that is dropped in a
folder. Each result is published once and whole, also after a crash or a power
cut, and any past moment can be seen and restored.

This package holds the window, intray, and the command line, intray-cli.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
    WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "tesseract-ocr-jpn, tesseract-ocr-chi-sim")
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/relations.cmake)
set(CPACK_INTRAY_BUILD ${PROJECT_BINARY_DIR})
include(CPack)
