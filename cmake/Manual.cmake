# Writes tickscope.1, with the commands and options as the program itself lists them.
execute_process(COMMAND ${PROGRAM} --manual-sections OUTPUT_VARIABLE SECTIONS OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
configure_file(${TEMPLATE} tickscope.1 @ONLY)
file(TOUCH tickscope.1)
