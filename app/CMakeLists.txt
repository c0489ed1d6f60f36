file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(seawall ${cli_sources})
compile_in_batches(seawall ${cli_sources})
target_link_libraries(seawall PRIVATE seawall_drawing seawall_compare seawall_prove seawall_reports)
target_precompile_headers(seawall REUSE_FROM seawall_theme)

add_executable(seawall-studio WIN32 studio/main.cpp)
target_link_libraries(seawall-studio PRIVATE seawall_shell)
