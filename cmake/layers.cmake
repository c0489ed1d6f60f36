# add_layer(FOLDER [USES folder…] [PUBLIC library…] [PRIVATE library…] [PRECOMPILE header…])
#
# Makes a folder a library, named after it: core/io is seawall_io. A layer may include only from the layers that it
# uses, and from theirs; these must already exist, so there can be no circle. It shares the precompiled headers of the
# first layer that it uses, unless it names its own.
function(add_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "USES;PUBLIC;PRIVATE;PRECOMPILE")
    string(MAKE_C_IDENTIFIER seawall_${folder} target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    file(RELATIVE_PATH reaches ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    add_library(${target} STATIC ${sources})
    compile_in_batches(${target} ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${target} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})

    set(precompiled "")
    if(ARG_PRECOMPILE)
        set(precompiled ${target})
        target_precompile_headers(${target} PRIVATE ${SEAWALL_COMMON_HEADERS} ${ARG_PRECOMPILE})
    endif()
    foreach(used IN LISTS ARG_USES)
        get_target_property(theirs seawall_${used} REACHES)
        list(APPEND reaches ${theirs})
        target_link_libraries(${target} PUBLIC seawall_${used})
        if(NOT precompiled)
            get_target_property(precompiled seawall_${used} PRECOMPILED_BY)
            target_precompile_headers(${target} REUSE_FROM ${precompiled})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES reaches)
    set_target_properties(${target} PROPERTIES REACHES "${reaches}" PRECOMPILED_BY ${precompiled})

    set(checker ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake)
    add_custom_command(OUTPUT ${target}.checked DEPENDS ${sources} ${checker}
        COMMAND ${CMAKE_COMMAND} "-DSOURCES=${sources}" "-DALLOWED=${reaches}" -P ${checker}
        COMMAND ${CMAKE_COMMAND} -E touch ${target}.checked
        COMMENT "Checking what ${folder} includes" VERBATIM)
    # In a target of its own: as a source of the library, it would wait until all the libraries below were built.
    add_custom_target(${target}_includes DEPENDS ${target}.checked)
    add_dependencies(${target} ${target}_includes)
endfunction()
