# tickscope_embed(TARGET FUNCTION GLOB...) compiles text files from resources/ into TARGET and defines
#   std::span<const tickscope::EmbeddedFile> tickscope::FUNCTION();
if(CMAKE_SCRIPT_MODE_FILE)
  set(entries "")
  foreach(file IN LISTS FILES)
    get_filename_component(name ${file} NAME)
    # As characters, since MSVC takes no long string literal.
    string(MAKE_C_IDENTIFIER "file_${name}" array)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE ".." "'\\\\x\\0'," bytes "${bytes}")
    string(APPEND arrays "    static constexpr char ${array}[] = {${bytes}};\n")
    string(APPEND entries "        {\"${name}\", {${array}, sizeof ${array}}},\n")
  endforeach()
  file(WRITE ${OUTPUT} "#include \"core/support/embedded_file.h\"\n\nnamespace tickscope {\n"
       "std::span<const EmbeddedFile> ${FUNCTION}() {\n${arrays}    static constexpr EmbeddedFile files[] = {\n${entries}    };\n"
       "    return files;\n}\n} // namespace tickscope\n")
  return()
endif()

function(tickscope_embed target function)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${function}.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DFUNCTION=${function} -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
