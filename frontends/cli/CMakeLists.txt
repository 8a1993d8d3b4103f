stanze_layer(cli)
target_link_libraries(stanze_cli
  PUBLIC stanze_server stanze_terminal
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::qrencode spdlog::spdlog)
stanze_embed(stanze_cli frontends/cli/inputs.hpp stanze::cli::starter_world
  "${PROJECT_SOURCE_DIR}/examples/starter/world.json")
set_source_files_properties(command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS STANZE_VERSION="${PROJECT_VERSION}")

add_executable(stanze main.cpp)
target_link_libraries(stanze PRIVATE stanze_cli)

if(STANZE_WINDOW)
  add_executable(stanze-gui window/main.cpp window/editing.cpp)
  target_link_libraries(stanze-gui PRIVATE stanze_cli stanze_editor)
endif()
