find_program(RSVG_CONVERT rsvg-convert REQUIRED)

# Draws an SVG file as a square PNG, in the current build folder.
function(draw_icon drawing pixels output)
    add_custom_command(OUTPUT ${output} DEPENDS ${drawing}
        COMMAND ${RSVG_CONVERT} --width ${pixels} --height ${pixels} --output ${output} ${drawing} VERBATIM)
endfunction()
