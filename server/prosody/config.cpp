#include "server/prosody/config.hpp"

#include <cctype>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "agents/runtime/files.hpp"
#include "agents/runtime/secrets.hpp"
#include "schema/limits.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/protocol/invitation.hpp"

namespace stanze::server {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t secret_characters = 43;

// Prosody would cut the modules' path at a ";" or a backslash, so that goes from the data path,
// which is its working folder.
constexpr std::string_view storage_template = R"(-- Written anew at each start: edits are lost.
run_as_root = true
data_path = {data}
certificates = {modules}
plugin_paths = {{ "../modules" }}
authentication = "internal_hashed"
log = {{ warn = "*console" }}
)";

constexpr std::string_view server_template = R"({tuning}interfaces = {{ {address} }}
c2s_ports = {{ {ports} }}
component_interfaces = {{ "127.0.0.1" }}
component_ports = {{ {component_port} }}
c2s_require_encryption = true
c2s_max_child_elements = 200
ssl = {{ key = {key}, certificate = {certificate} }}
modules_enabled = {{ "tls", "saslauth", "roster", "disco", "ping", "pep", "bookmarks", "vcard_legacy" }}
modules_disabled = {{ "s2s", "s2s_auth_certs", "offline", "http_altconnect" }}
{http}
VirtualHost {domain}
  modules_enabled = {{
    "stanze_private", "stanze_fanout", "stanze_limits", "stanze_passwords", "stanze_health",
    "stanze_overheard"{chat_port_module}{web_module}
  }}
  stanze_components = {{ {component} }}
  stanze_upload_rate = {upload_rate}
  stanze_unread_bytes = {unread_bytes}
  stanze_own_token = {token}
  stanze_coordinator = {coordinator}
{chat_port}{web}
Component {component}
  component_secret = {secret}
  component_conflict_resolve = "kick_old"
)";

// mod_stanze_web opens the ports, and decides which proxy to believe.
constexpr std::string_view http_config = R"(http_ports = { }
https_ports = { }
trusted_proxies = { }
http_max_content_size = 1024
http_max_buffer_size = 65536
http_cors_override = { websocket = { enabled = false } }
consider_websocket_secure = true
)";

constexpr std::string_view web_template = R"(  stanze_web_folder = {}
  stanze_web_port = {}
  stanze_web_url = {}
  stanze_web_open = {}
  stanze_web_http = {}
  stanze_web_https = {}
  stanze_web_names = {}
)";

std::string escaped(std::string_view text, std::string_view kept, std::string_view format) {
    std::string result;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        const bool is_kept =
            (byte < 0x80 && std::isalnum(byte) != 0) || kept.find(c) != std::string_view::npos;
        result += is_kept ? std::string(1, c) : fmt::format(fmt::runtime(format), byte);
    }
    return result;
}

std::string chat_port_config(const ChatPort& port) {
    return fmt::format(
        "  stanze_chat_port = {}\n  stanze_chat_ssl = {{ key = {}, certificate = {} }}\n",
        port.number, lua_string(fs::absolute(port.key_file).string()),
        lua_string(fs::absolute(port.certificate_file).string()));
}

std::string lua_list(const std::vector<std::string>& texts) {
    std::string list = "{ ";
    for (const std::string& text : texts) {
        list += lua_string(text) + ", ";
    }
    return list + '}';
}

std::string web_config(const WebSite& site) {
    return fmt::format(web_template, lua_string(fs::absolute(site.folder).string()), site.port,
                       lua_string(site.proxy_url), !site.outer_address.empty(),
                       lua_list(site.http_addresses()), lua_list(site.https_addresses()),
                       lua_list(site.hostnames()));
}

std::size_t upload_rate(unsigned commands_per_second) {
    return commands_per_second == 0
               ? 0
               : std::max(limits::least_upload_bytes_per_second,
                          commands_per_second * limits::upload_bytes_per_command);
}

}  // namespace

std::string lua_string(std::string_view text) {
    return '"' + escaped(text, " ./_-@:", "\\{:03}") + '"';
}

std::string ProsodySettings::invitation_token() const {
    return agents::derived_word(secret, "invitation").substr(0, Invitation::token_characters);
}

std::string ProsodySettings::own_token() const {
    return agents::derived_word(secret, "own token");
}

std::string ProsodySettings::component_secret() const {
    return agents::derived_word(secret, "component");
}

ProsodyFolder::ProsodyFolder(const fs::path& data_folder)
    : path_(fs::absolute(data_folder) / "prosody") {}

ProsodySettings ProsodyFolder::read_settings() const {
    const fs::path file = path_ / "settings.json";
    if (!fs::exists(file)) {
        return {.secret = agents::random_word(secret_characters)};
    }
    try {
        const auto json = nlohmann::json::parse(agents::read_file(file));
        return {json.at("domain"), json.at("port"), json.at("secret"),
                json.value<std::uint16_t>("web_port", 0)};
    } catch (const nlohmann::json::exception&) {
        throw Failure(
            fmt::format("{} is damaged; restore it, or delete it and send out the new "
                        "invitation.",
                        file.string()));
    }
}

void ProsodyFolder::write_settings(const ProsodySettings& settings) const {
    const nlohmann::json json{{"domain", settings.domain},
                              {"port", settings.port},
                              {"secret", settings.secret},
                              {"web_port", settings.web_port}};
    agents::make_private_folder(path_);
    agents::replace_file(path_ / "settings.json", json.dump(2) + '\n');
}

// Prosody files accounts under their domain. A link from each domain to one folder lets it change.
std::string ProsodyFolder::storage_config(const ProsodySettings& settings) const {
    for (const char* name : {"", "data", "store", "modules"}) {
        agents::make_private_folder(path_ / name);
    }
    if (const auto link = path_ / "data" / escaped(settings.domain, "", "%{:02x}");
        !fs::exists(link)) {
        fs::create_directory_symlink("../store", link);
    }
    return fmt::format(storage_template, fmt::arg("data", lua_string((path_ / "data").string())),
                       fmt::arg("modules", lua_string((path_ / "modules").string())));
}

fs::path ProsodyFolder::configure_server(const ProsodySettings& settings,
                                         const ProsodyRun& run) const {
    using fmt::arg;
    const std::optional<ChatPort>& chat = run.chat_port;
    const std::string component = protocol::component_of(settings.domain);
    const fs::path file = path_ / "prosody.cfg.lua";
    agents::replace_file(
        file,
        storage_config(settings) +
            fmt::format(server_template, arg("tuning", prosody_tuning),
                        arg("address", lua_string(run.listen_address)),
                        arg("ports", chat ? fmt::format("{}, {}", settings.port, chat->number)
                                          : std::to_string(settings.port)),
                        arg("component_port", run.component_port),
                        arg("chat_port_module", chat ? R"(, "stanze_certificate")" : ""),
                        arg("chat_port", chat ? chat_port_config(*chat) : ""),
                        arg("http", run.web ? http_config : ""),
                        arg("web_module", run.web ? R"(, "stanze_web")" : ""),
                        arg("web", run.web ? web_config(*run.web) : ""),
                        arg("upload_rate", upload_rate(run.commands_per_second)),
                        arg("unread_bytes", limits::unread_bytes_of_a_client),
                        arg("key", lua_string(key_file().string())),
                        arg("certificate", lua_string(certificate_file().string())),
                        arg("domain", lua_string(settings.domain)),
                        arg("token", lua_string(settings.own_token())),
                        arg("coordinator", lua_string(protocol::direct_chat_address(component))),
                        arg("component", lua_string(component)),
                        arg("secret", lua_string(settings.component_secret()))));
    write_modules();
    return file;
}

void ProsodyFolder::write_modules() const {
    for (const auto& [name, source] : prosody_sources()) {
        const fs::path module = path_ / "modules" / fmt::format("{}.lua", name);
        if (name.starts_with("mod_") &&
            !(fs::exists(module) && agents::read_file(module) == source)) {
            agents::replace_file(module, source);
        }
    }
}

fs::path ProsodyFolder::configure_tool(const ProsodySettings& settings) const {
    const fs::path file = path_ / "prosodyctl.cfg.lua";
    agents::replace_file(file, fmt::format("{}VirtualHost {}\n", storage_config(settings),
                                           lua_string(settings.domain)));
    write_modules();
    return file;
}

}  // namespace stanze::server
