function(stanze_read_literal file result)
  file(READ "${file}" text)
  set(${result} "R\"embedded(${text})embedded\"" PARENT_SCOPE)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
endfunction()

function(stanze_add_function target header function definition)
  string(MAKE_C_IDENTIFIER "${function}" name)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT "#include \"@header@\"\n@definition@\n")
  target_sources(${target} PRIVATE "${source}")
endfunction()

# Adds `std::vector<std::string_view> FUNCTION()` to a target; it returns the texts of the files.
function(stanze_embed target header function)
  set(texts "")
  foreach(file IN LISTS ARGN)
    stanze_read_literal("${file}" literal)
    string(APPEND texts "${literal},\n")
  endforeach()
  stanze_add_function(${target} ${header} ${function}
    "std::vector<std::string_view> ${function}() { return {\n${texts}}; }")
endfunction()

# The same for a folder's files of one kind, as a map from their paths without the extension.
function(stanze_embed_folder target header function folder extension)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.${extension}")
  set(entries "")
  foreach(file IN LISTS files)
    stanze_read_literal("${folder}/${file}" literal)
    cmake_path(REMOVE_EXTENSION file)
    string(APPEND entries "{\"${file}\", ${literal}},\n")
  endforeach()
  set(type "const std::map<std::string_view, std::string_view>")
  stanze_add_function(${target} ${header} ${function}
    "${type}& ${function}() { static ${type} all{\n${entries}}; return all; }")
endfunction()
