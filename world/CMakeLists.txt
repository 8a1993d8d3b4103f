stanze_layer(world)
target_link_libraries(stanze_world PUBLIC stanze_schema PRIVATE nlohmann_json::nlohmann_json)
