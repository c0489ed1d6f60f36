# A folder that runs wherever it is put, and from it the target `packages`: a zip and an installer.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(libraries ${CMAKE_STAGING_PREFIX})

# Puts files beside the programs, both in the build and in the packages.
function(add_runtime folder)
    file(COPY ${ARGN} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${folder})
    install(FILES ${ARGN} DESTINATION ${folder})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
endfunction()

file(GLOB dlls ${libraries}/bin/*.dll)
list(FILTER dlls EXCLUDE REGEX Qt6Test)
foreach(dll libstdc++-6 libgcc_s_seh-1 libwinpthread-1 zlib1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${dll}.dll OUTPUT_VARIABLE path
        OUTPUT_STRIP_TRAILING_WHITESPACE)
    cmake_path(NORMAL_PATH path)
    list(APPEND dlls ${path})
endforeach()
add_runtime(. ${dlls} ${libraries}/bin/openssl.exe ${here}/qt.conf)
add_runtime(plugins/platforms ${libraries}/plugins/platforms/qwindows.dll)
add_runtime(plugins/tls ${libraries}/plugins/tls/qopensslbackend.dll)
add_runtime(translations /usr/share/qt6/translations/qtbase_ru.qm)
foreach(face Regular Italic Medium SemiBold Bold)
    add_runtime(fonts /usr/share/fonts/opentype/inter/Inter-${face}.otf)
endforeach()
foreach(face Sans Sans-Bold SansMono SansMono-Bold)
    add_runtime(fonts /usr/share/fonts/truetype/dejavu/DejaVu${face}.ttf)
endforeach()

foreach(pixels 16 20 24 32 40 48 64 256)
    draw_icon(${PROJECT_SOURCE_DIR}/resources/icons/seawall.svg ${pixels} seawall-${pixels}.png)
    list(APPEND icon_sizes seawall-${pixels}.png)
endforeach()
add_custom_command(OUTPUT seawall.ico DEPENDS ${icon_sizes} COMMAND icotool --create --output seawall.ico ${icon_sizes})
enable_language(RC)
foreach(program seawall seawall-studio)
    configure_file(${here}/program.rc.in ${program}.rc)
    add_library(${program}_identity OBJECT ${program}.rc)
    set_source_files_properties(${CMAKE_BINARY_DIR}/${program}.rc PROPERTIES
        OBJECT_DEPENDS "${CMAKE_BINARY_DIR}/seawall.ico;${here}/program.manifest")
    target_link_libraries(${program} PRIVATE ${program}_identity)
endforeach()

install(TARGETS seawall seawall-studio RUNTIME DESTINATION .)
install(DIRECTORY docs resources/examples DESTINATION .)
install(FILES ${manual} DESTINATION .)
file(GLOB sources ${libraries}/../sources/*)
install_licences(licences ${sources} ${header_libraries} libz-mingw-w64 gcc-mingw-w64-base mingw-w64-common
    qt6-translations-l10n fonts-inter fonts-dejavu-core nsis-common)

set(package seawall-${PROJECT_VERSION}-windows-x64)
add_custom_target(packages DEPENDS seawall seawall-studio VERBATIM
    COMMAND rm -rf Seawall ${package}.zip
    COMMAND ${CMAKE_COMMAND} --install . --prefix ${CMAKE_BINARY_DIR}/Seawall
    COMMAND find Seawall -name *.dll -exec ${CMAKE_STRIP} {} +
    COMMAND zip -qr ${package}.zip Seawall
    COMMAND ${here}/make-installer ${CMAKE_BINARY_DIR} ${PROJECT_VERSION} ${package}-setup.exe)
