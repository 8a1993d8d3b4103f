# These use gnu::flatten. In a unit it would inline the other files too, which takes minutes.
set_source_files_properties(
  story/glulx/accelerator.cpp story/glulx/op.cpp story/glulx/printing.cpp story/zcode/processor.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

stanze_layer(world)
target_link_libraries(stanze_world PUBLIC stanze_schema Boost::headers
  PRIVATE ICU::uc nlohmann_json::nlohmann_json PkgConfig::polyclipping)
stanze_embed(stanze_world world/file/shape.hpp stanze::world::schema_source
  "${PROJECT_SOURCE_DIR}/schema/world.schema.json")
