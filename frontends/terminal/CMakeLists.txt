# The macros of ncurses would break the files that follow this one in a unit.
set_source_files_properties(display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

stanze_layer(terminal)
target_link_libraries(stanze_terminal PUBLIC stanze_agents stanze_sharing PRIVATE PkgConfig::ncursesw)
