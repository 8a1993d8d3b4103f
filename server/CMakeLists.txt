stanze_layer(server)
target_link_libraries(stanze_server
  PUBLIC stanze_agents stanze_world
  PRIVATE Boost::headers GnuTLS::GnuTLS nlohmann_json::nlohmann_json PkgConfig::libzip
    PkgConfig::utf8proc PNG::PNG spdlog::spdlog SQLiteCpp)

stanze_embed(stanze_server server/prosody/config.hpp stanze::server::private_module_source
  "${PROJECT_SOURCE_DIR}/deploy/prosody/mod_stanze_private.lua")
