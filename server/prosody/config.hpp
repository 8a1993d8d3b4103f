#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "server/prosody/web_site.hpp"

namespace stanze::server {

// The private Prosody keeps these from one start to the next, so that invitations stay valid.
struct ProsodySettings {
    std::string domain = "localhost";
    std::uint16_t port = 0;  // It is 0 until one is chosen.
    std::string secret;      // All other secrets are derived from it.
    std::uint16_t web_port = 0;

    std::string invitation_token() const;
    std::string own_token() const;  // No moderator can revoke it.
    std::string component_secret() const;
};

// This is a port for ordinary chat clients, with a certificate that they trust.
struct ChatPort {
    static constexpr std::uint16_t standard = 5222;

    std::uint16_t number = standard;
    std::filesystem::path certificate_file;
    std::filesystem::path key_file;
};

// These settings hold for one start only.
struct ProsodyRun {
    std::string listen_address;
    std::uint16_t component_port = 0;
    unsigned commands_per_second = 0;
    std::optional<ChatPort> chat_port;
    std::optional<WebSite> web;
};

// deploy/prosody/stanze.cfg.lua gives the reasons. Prosody 13 loses what does not fit its send
// buffer, so that is larger than what mod_stanze_limits lets a client leave unread.
inline constexpr std::string_view prosody_tuning =
    R"(gc = { mode = "incremental", threshold = 300, speed = (Lua or _G)._VERSION == "Lua 5.4" and 4 or 200 }
network_settings = { nagle = false, tcp_backlog = 1024, max_send_buffer_size = 128 * 1024 * 1024 }
)";

// This reads and writes the private Prosody's part of a data folder.
class ProsodyFolder {
public:
    // All else in it is made anew at a start.
    static constexpr std::array lasting_names{"settings.json", "server.key", "server.crt", "store"};

    explicit ProsodyFolder(const std::filesystem::path& data_folder);

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path key_file() const { return path_ / "server.key"; }
    std::filesystem::path certificate_file() const { return path_ / "server.crt"; }
    std::filesystem::path log_file() const { return path_ / "prosody.log"; }
    // mod_stanze_web writes this whenever it has opened its ports. It holds the fault, if any.
    std::filesystem::path web_report_file() const { return path_ / "data/web.report"; }

    // Returns new settings if there are none yet, without storing them.
    ProsodySettings read_settings() const;
    void write_settings(const ProsodySettings& settings) const;

    // Each writes a configuration, with all that it refers to, and returns its path.
    std::filesystem::path configure_server(const ProsodySettings& settings,
                                           const ProsodyRun& run) const;
    std::filesystem::path configure_tool(const ProsodySettings& settings) const;

private:
    std::string storage_config(const ProsodySettings& settings) const;
    void write_modules() const;

    std::filesystem::path path_;
};

// Quotes the text as a Lua string, whatever bytes it holds.
std::string lua_string(std::string_view text);

// Returns the Lua files of deploy/prosody, by their names without ".lua".
const std::map<std::string_view, std::string_view>& prosody_sources();

}  // namespace stanze::server
