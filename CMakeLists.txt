cmake_minimum_required(VERSION 3.25)
project(Seawall VERSION 0.1.0 LANGUAGES CXX)

option(SEAWALL_WERROR "Treat compiler warnings as errors" OFF)
option(SEAWALL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SEAWALL_BATCH "Compile the sources of each folder as one file" ON)
include(CTest)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for the libraries below
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
# Aggregates here are mostly optionals, and leaving one out means "unset".
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# GCC 12 misjudges std::optional and std::variant once it has inlined them.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
if(SEAWALL_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-Og -g1") # it compiles in half the time of -O1
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SEAWALL_WERROR})

if(WIN32)
    add_compile_definitions(QCUSTOMPLOT_USE_LIBRARY)
    add_compile_options(-Wa,-mbig-obj)
    add_link_options(-s -Wl,--stack,8388608) # the stack of Linux, which the limits on nesting rely on
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Widgets PrintSupport LinguistTools)
find_package(QCustomPlotQt6 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tl-expected REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(io REQUIRED IMPORTED_TARGET libzip uchardet)
pkg_check_modules(import REQUIRED IMPORTED_TARGET libxml-2.0 md4c-html)
pkg_check_modules(documents REQUIRED IMPORTED_TARGET xlsxwriter)
pkg_check_modules(prove REQUIRED IMPORTED_TARGET libnghttp2)
find_path(KISSFFT_INCLUDE_DIR kissfft/kissfft.hh REQUIRED)

set(SEAWALL_COMMON_HEADERS
    <QHash> <QList> <QString> <QStringList> <algorithm> <chrono> <cmath> <functional> <map> <memory> <optional>
    <variant> <vector> <tl/expected.hpp>)

include(cmake/batches.cmake)
include(cmake/icons.cmake)
include(cmake/layers.cmake)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)
add_subdirectory(translations)
include(packaging/install.cmake)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
