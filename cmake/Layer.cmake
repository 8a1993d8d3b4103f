# A static library of every .cpp file below the current folder, named stanze_NAME, but for
# those of the programs themselves.
function(stanze_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/cli/window/")
  add_library(stanze_${name} STATIC ${sources})
  target_include_directories(stanze_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
endfunction()
