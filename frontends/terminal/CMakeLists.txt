stanze_layer(terminal)
target_link_libraries(stanze_terminal PUBLIC stanze_agents PRIVATE PkgConfig::ncursesw)
