# Compiles each folder of a target as one file, so that the headers which its files share are read
# once. A name that is local to a file must therefore be unique in its folder.
function(stanze_unity target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${STANZE_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# A static library of every .cpp file below the current folder, named stanze_NAME, but for
# those of the programs themselves.
function(stanze_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/cli/window/")
  add_library(stanze_${name} STATIC ${sources})
  target_include_directories(stanze_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
  stanze_unity(stanze_${name})
endfunction()
