add_subdirectory(terminal)
add_subdirectory(cli)
