# What makes the first build quick. docs/development.md explains it, and docs/speed.md has the figures.

# The sub-folders of these are small, so they are compiled together with it.
set(stanze_whole_folders agents/xmpp frontends/bench frontends/editor/model server/xmpp)

# No hot loop lies in these folders, so they are compiled with -O1. Less than that could slow the
# others too, since the linker keeps any one copy of an inline function.
set(stanze_cold_folders
  agents/runtime frontends/cli frontends/editor frontends/graphical/lobby frontends/graphical/story
  frontends/terminal server/archives server/assets server/commands server/host server/log
  server/prosody server/sessions server/simulation world/edits world/translation)

# Adds sources to a target. Those of one folder are included in one file, their unit, so that the
# headers which they share are compiled once. A source with settings of its own stays alone.
function(stanze_sources target)
  list(JOIN stanze_whole_folders "|" whole)
  set(folders "")
  foreach(source IN LISTS ARGN)
    get_source_file_property(options "${source}" COMPILE_OPTIONS)
    get_source_file_property(is_alone "${source}" SKIP_UNITY_BUILD_INCLUSION)
    if(options OR is_alone OR NOT STANZE_UNITY)
      target_sources(${target} PRIVATE "${source}")
    else()
      cmake_path(RELATIVE_PATH source BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
      cmake_path(GET source PARENT_PATH folder)
      string(REGEX REPLACE "^(${whole})/.*" "\\1" folder "${folder}")
      list(APPEND folders "${folder}")
      string(APPEND "includes_of_${folder}" "#include \"${source}\"\n")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES folders)
  list(JOIN stanze_cold_folders "|" cold)
  foreach(folder IN LISTS folders)
    string(MAKE_C_IDENTIFIER "${folder}" name)
    set(unit "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    file(CONFIGURE OUTPUT "${unit}" CONTENT "${includes_of_${folder}}")
    target_sources(${target} PRIVATE "${unit}")
    if(folder MATCHES "^(${cold})(/|$)")
      set_source_files_properties("${unit}" PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
    endif()
  endforeach()
endfunction()

# Clang would refuse a header that was precompiled with other flags than those of the source.
if(STANZE_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # SDL and ncurses ask for these, and a precompiled header fits only where they are the same.
  add_compile_definitions(_DEFAULT_SOURCE _REENTRANT _XOPEN_SOURCE=600)
  # From GCC 13, -O2 implies these on x86, and the units at -O1 must agree with the header.
  include(CheckCXXCompilerFlag)
  check_cxx_compiler_flag(-munroll-only-small-loops stanze_unrolls_small_loops)
  if(stanze_unrolls_small_loops)
    add_compile_options(-munroll-only-small-loops -mvzeroupper)
  endif()
  # Below 512 MiB, GCC is not to spend time on collecting its garbage.
  add_compile_options(--param=ggc-min-heapsize=524288)
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  foreach(header common serving)
    add_library(precompiled_${header} OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
    target_precompile_headers(precompiled_${header} PRIVATE cmake/${header}.hpp)
    target_include_directories(precompiled_${header} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_link_libraries(precompiled_${header} PRIVATE Boost::headers fmt::fmt tl::expected)
  endforeach()
endif()

# A static library of every .cpp file below the current folder, named stanze_NAME, but for
# those of the programs themselves.
function(stanze_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/cli/window/")
  add_library(stanze_${name} STATIC)
  target_include_directories(stanze_${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
  stanze_sources(stanze_${name} ${sources})
  if(TARGET precompiled_serving AND name MATCHES "^(server|bench|cli|editor|editor_model)$")
    target_precompile_headers(stanze_${name} REUSE_FROM precompiled_serving)
  elseif(TARGET precompiled_common)
    target_precompile_headers(stanze_${name} REUSE_FROM precompiled_common)
  endif()
endfunction()
