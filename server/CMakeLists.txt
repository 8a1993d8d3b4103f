stanze_layer(server)
target_link_libraries(stanze_server
  PUBLIC stanze_agents stanze_world
  PRIVATE Boost::headers GnuTLS::GnuTLS nlohmann_json::nlohmann_json PkgConfig::libzip
    PNG::PNG spdlog::spdlog SQLiteCpp)

stanze_embed_folder(stanze_server server/prosody/config.hpp stanze::server::prosody_sources
  "${PROJECT_SOURCE_DIR}/deploy/prosody" lua)
