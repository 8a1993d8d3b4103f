stanze_layer(cli)
target_link_libraries(stanze_cli
  PUBLIC stanze_bench stanze_server stanze_terminal
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::qrencode spdlog::spdlog)
stanze_embed(stanze_cli frontends/cli/inputs.hpp stanze::cli::starter_world
  "${PROJECT_SOURCE_DIR}/examples/starter/world.json")
set_source_files_properties(parsing/command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS STANZE_VERSION="${PROJECT_VERSION}")

add_executable(stanze main.cpp)
target_link_libraries(stanze PRIVATE stanze_cli)
# A busy coordinator spends a quarter of its time in the system's allocator. Sanitizers bring their own.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  find_package(mimalloc REQUIRED)
  target_link_libraries(stanze PRIVATE mimalloc)
endif()
add_custom_command(TARGET stanze POST_BUILD COMMAND stanze manual "${PROJECT_BINARY_DIR}/manual")

if(STANZE_WINDOW)
  add_executable(stanze-gui window/main.cpp window/editing.cpp)
  target_link_libraries(stanze-gui PRIVATE stanze_cli stanze_editor)
endif()
