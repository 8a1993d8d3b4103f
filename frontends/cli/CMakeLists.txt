stanze_layer(cli)
target_link_libraries(stanze_cli
  PUBLIC stanze_server stanze_terminal
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json stanze_sharing)
target_compile_definitions(stanze_cli PRIVATE STANZE_VERSION="${PROJECT_VERSION}")
stanze_embed(stanze_cli frontends/cli/commands/commands.hpp stanze::cli::starter_world
  "${PROJECT_SOURCE_DIR}/examples/starter/world.json")

add_executable(stanze main.cpp)
target_link_libraries(stanze PRIVATE stanze_cli)
add_custom_command(TARGET stanze POST_BUILD COMMAND stanze manual "${PROJECT_BINARY_DIR}/manual")

add_executable(stanze-bench bench/main.cpp)
target_link_libraries(stanze-bench PRIVATE stanze_cli stanze_bench)
add_dependencies(stanze-bench stanze)

# A busy coordinator spends a quarter of its time in the system's allocator. Sanitizers bring their own.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  find_package(mimalloc REQUIRED)
  target_link_libraries(stanze PRIVATE mimalloc)
  target_link_libraries(stanze-bench PRIVATE mimalloc)
endif()

if(STANZE_WINDOW)
  add_executable(stanze-gui window/main.cpp)
  target_link_libraries(stanze-gui PRIVATE stanze_cli stanze_editor)
endif()
