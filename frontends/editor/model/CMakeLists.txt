stanze_layer(editor_model)
target_link_libraries(stanze_editor_model PUBLIC stanze_server
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::polyclipping)
