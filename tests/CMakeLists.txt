find_package(Qt6 6.4 REQUIRED COMPONENTS Test Network)
# Qt would add the paths of this checkout, and ccache could then serve no test at another.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

add_library(seawall_test_support STATIC support/designs.cpp support/random_routes.cpp support/suites.cpp)
target_link_libraries(seawall_test_support PUBLIC seawall_compare seawall_lessons seawall_prove seawall_reports
    Qt6::Network Qt6::Test)
target_compile_options(seawall_test_support PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
target_precompile_headers(seawall_test_support PRIVATE ${SEAWALL_COMMON_HEADERS} <QTest>)
# One file alone knows where the checkout is, so that ccache serves the others anywhere.
set_source_files_properties(support/designs.cpp PROPERTIES COMPILE_DEFINITIONS
    "SEAWALL_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";SEAWALL_PROGRAM=\"$<TARGET_FILE:seawall>\"")

# One program per kind of test keeps linking short. Each file named *_test.cpp is a suite in it.
function(add_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "IN_CTEST" "" "SOURCES;LIBRARIES;PRECOMPILE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARG_SOURCES})
    add_executable(${name} ${sources})
    compile_in_batches(${name} ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    if(WIN32)
        set_target_properties(${name} PROPERTIES CROSSCOMPILING_EMULATOR wine)
    endif()
    target_link_libraries(${name} PRIVATE seawall_test_support ${ARG_LIBRARIES})
    if(ARG_PRECOMPILE)
        target_precompile_headers(${name} PRIVATE ${SEAWALL_COMMON_HEADERS} <QTest> ${ARG_PRECOMPILE})
    else()
        target_precompile_headers(${name} REUSE_FROM seawall_test_support)
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(suite ${source} NAME_WE)
        if(ARG_IN_CTEST)
            add_test(NAME ${suite} COMMAND ${name} ${suite})
            set_tests_properties(${suite} PROPERTIES LABELS ${name} TIMEOUT 3600)
        endif()
    endforeach()
endfunction()

add_test_program(seawall-core-tests IN_CTEST SOURCES core/*.cpp app/*.cpp support/main.cpp LIBRARIES yaml-cpp)
add_dependencies(seawall-core-tests seawall) # the sanitizers' build asks for this target alone
set_tests_properties(simulation_test PROPERTIES COST 100) # the longest starts first
add_test_program(seawall-ui-tests IN_CTEST SOURCES ui/*.cpp LIBRARIES seawall_shell PRECOMPILE <QtWidgets>)

if(WIN32)
    file(COPY ${CMAKE_STAGING_PREFIX}/bin/Qt6Test.dll DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    return() # the rest runs programs for Linux
endif()

add_library(seawall_loopback STATIC conformance/loopback.cpp conformance/middleman.cpp)
target_link_libraries(seawall_loopback PUBLIC seawall_test_support)
target_precompile_headers(seawall_loopback REUSE_FROM seawall_test_support)
add_test_program(seawall-conformance SOURCES conformance/*_test.cpp support/main.cpp LIBRARIES seawall_loopback yaml-cpp)

add_test(NAME translations COMMAND ${CMAKE_COMMAND} "-DLUPDATE=${SEAWALL_LUPDATE}" -DSOURCE_DIR=${PROJECT_SOURCE_DIR}
    -DSCRATCH_DIR=${CMAKE_CURRENT_BINARY_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_translations.cmake)

add_executable(seawall-bench-floor bench/floor.cpp)
add_executable(seawall-bench bench/main.cpp bench/reality.cpp bench/simulator.cpp bench/speed.cpp
    bench/split.cpp bench/grid.cpp)
target_link_libraries(seawall-bench PRIVATE seawall_loopback)
# Its baseline is a parse, which must be optimised as the product is.
add_library(seawall_bench_parse STATIC bench/bare_parse.cpp)
target_link_libraries(seawall_bench_parse PRIVATE nlohmann_json::nlohmann_json)
target_sources(seawall-bench PRIVATE bench/traces.cpp)
target_link_libraries(seawall-bench PRIVATE seawall_bench_parse)
target_precompile_headers(seawall-bench REUSE_FROM seawall_test_support)
add_executable(seawall-bench-empty bench/empty_window.cpp)
target_link_libraries(seawall-bench-empty PRIVATE Qt6::Widgets)
add_executable(seawall-bench-window bench/studio_window.cpp)
target_link_libraries(seawall-bench-window PRIVATE seawall_shell)
add_dependencies(seawall-bench seawall seawall-bench-floor seawall-bench-empty seawall-bench-window)
