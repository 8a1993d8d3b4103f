#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace stanze::server {

// What the private Prosody keeps from one start to the next, so that invitations stay good.
struct ProsodySettings {
    std::string domain = "localhost";
    std::uint16_t port = 0;  // 0: not chosen yet.
    std::string secret;      // All other secrets are derived from it.

    std::string invitation_token() const;
    std::string own_token() const;  // No moderator can revoke it.
    std::string component_secret() const;
};

// The private Prosody's part of a data folder.
class ProsodyFolder {
public:
    explicit ProsodyFolder(const std::filesystem::path& data_folder);

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path key_file() const { return path_ / "server.key"; }
    std::filesystem::path certificate_file() const { return path_ / "server.crt"; }
    std::filesystem::path log_file() const { return path_ / "prosody.log"; }

    // New settings if there are none yet. This changes nothing.
    ProsodySettings read_settings() const;
    void write_settings(const ProsodySettings& settings) const;

    // Each writes a configuration, with all that it refers to, and returns its path.
    std::filesystem::path configure_server(const ProsodySettings& settings,
                                           const std::string& listen_address,
                                           std::uint16_t component_port) const;
    std::filesystem::path configure_tool(const ProsodySettings& settings) const;

private:
    std::string storage_config(const ProsodySettings& settings) const;

    std::filesystem::path path_;
};

// The text as a string literal, whatever bytes it holds.
std::string lua_string(std::string_view text);

// deploy/prosody/mod_stanze_private.lua, as the only item.
std::vector<std::string_view> private_module_source();

}  // namespace stanze::server
