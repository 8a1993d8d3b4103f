stanze_layer(editor_model)
target_link_libraries(stanze_editor_model PUBLIC stanze_server
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::polyclipping)
stanze_embed_folder(stanze_editor_model frontends/editor/model/recipes/recipe.hpp
  stanze::editor::recipe_files "${PROJECT_SOURCE_DIR}/frontends/editor/recipes" json)
