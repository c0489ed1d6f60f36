set(manual README.md README.ru.md resources/design.schema.json)
# The libraries that are compiled into the programs.
set(header_libraries nlohmann-json3-dev libexpected-dev libkissfft-dev)

# Installs the licences of these Debian packages, or unpacked source packages, as they are at that time.
function(install_licences destination)
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${PROJECT_SOURCE_DIR}/packaging/licences\"
        \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${destination}\" \"$<JOIN:${ARGN},\" \">\")")
endfunction()

if(WIN32)
    include(packaging/windows/install.cmake)
    return()
endif()

include(GNUInstallDirs)
set(doc_folder ${CMAKE_INSTALL_DATADIR}/doc/seawall)
install(TARGETS seawall seawall-studio)
install(DIRECTORY docs resources/examples DESTINATION ${doc_folder})
install(FILES ${manual} DESTINATION ${doc_folder})
install(FILES packaging/seawall-studio.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/seawall.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/seawall.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(program seawall seawall-studio)
    install(FILES packaging/seawall.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME ${program}.1)
endforeach()
if(EXISTS /etc/debian_version)
    install_licences(${doc_folder}/licences ${header_libraries} qt6-base-dev libqcustomplot-dev libyaml-cpp-dev
        libzip-dev libxlsxwriter-dev libxml2-dev libmd4c-dev libnghttp2-dev libuchardet-dev)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME seawall)
set(CPACK_PACKAGE_CONTACT "The Seawall project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "decide what a system does when its dependencies fail")
set(CPACK_PACKAGE_DESCRIPTION "A studio and a command line program for timeouts, retries, breakers, bulkheads and fallbacks.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so not found by looking at the programs.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, qt6-translations-l10n, openssl")
include(CPack)
