stanze_layer(world)
target_link_libraries(stanze_world PUBLIC stanze_schema Boost::headers
  PRIVATE ICU::uc nlohmann_json::nlohmann_json PkgConfig::polyclipping)
stanze_embed(stanze_world world/file/shape.hpp stanze::world::schema_source
  "${PROJECT_SOURCE_DIR}/schema/world.schema.json")
