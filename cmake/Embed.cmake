# Adds `std::vector<std::string_view> FUNCTION()` to a target; it returns the texts of the files.
function(stanze_embed target header function)
  set(texts "")
  foreach(file IN LISTS ARGN)
    file(READ "${file}" text)
    string(APPEND texts "R\"embedded(${text})embedded\",\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  endforeach()
  string(MAKE_C_IDENTIFIER "${function}" name)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT
    "#include \"@header@\"\nstd::vector<std::string_view> @function@() { return {\n@texts@}; }\n")
  target_sources(${target} PRIVATE "${source}")
endfunction()
