stanze_layer(world)
target_link_libraries(stanze_world PUBLIC stanze_schema Boost::headers
  PRIVATE ICU::uc nlohmann_json::nlohmann_json PkgConfig::polyclipping PkgConfig::utf8proc)
