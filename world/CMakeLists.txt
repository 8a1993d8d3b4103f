stanze_layer(world)
target_link_libraries(stanze_world PUBLIC stanze_schema PRIVATE Boost::headers nlohmann_json::nlohmann_json PkgConfig::polyclipping)
