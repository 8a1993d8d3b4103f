#include "frontends/bench/chat/peers.hpp"

#include <fmt/core.h>

#include "agents/runtime/secrets.hpp"
#include "server/prosody/config.hpp"
#include "server/prosody/ports.hpp"

namespace stanze::bench {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using fmt::arg;

constexpr const char* tinymux_program = "/usr/lib/tinymux/game/bin/netmux";

constexpr std::string_view prosody_template = R"(run_as_root = true
data_path = {folder}
certificates = {folder}
plugin_paths = {{ {folder} }}
log = {{ warn = "*console" }}
{tuning}smacks_max_unacked_stanzas = 10
interfaces = {{ "127.0.0.1" }}
c2s_ports = {{ {port} }}
component_interfaces = {{ "127.0.0.1" }}
component_ports = {{ {component_port} }}
c2s_require_encryption = false
modules_enabled = {{ "saslauth", "disco", "smacks" }}
modules_disabled = {{ "s2s", "s2s_auth_certs", "offline" }}
VirtualHost "localhost"
  authentication = "anonymous"
  modules_enabled = {{ "stanze_fanout" }}
  stanze_components = {{ "world.localhost" }}
Component "rooms.localhost" "muc"
  storage = "memory"
  muc_room_locking = false
  muc_room_cache_size = 10000
  max_history_messages = 0
Component "world.localhost"
  component_secret = "{secret}"
)";

constexpr std::string_view ejabberd_template = R"(hosts: [localhost]
loglevel: warning
acme: {{auto: false}}
s2s_access: none
auth_method: [anonymous]
anonymous_protocol: sasl_anon
listen:
  - {{module: ejabberd_c2s, ip: 127.0.0.1, port: {port}, backlog: 1024}}
  - {{module: ejabberd_service, ip: 127.0.0.1, port: {component_port},
     hosts: {{world.localhost: {{password: "{secret}"}}}}}}
modules:
  mod_disco: {{}}
  mod_stream_mgmt: {{}}
  mod_multicast: {{}}
  mod_muc: {{host: rooms.localhost, history_size: 0}}
)";

constexpr std::string_view tinymux_template = R"(input_database netmux.db
output_database netmux.db.new
crash_database netmux.db.CRASH
game_dir_file netmux.dir
game_pag_file netmux.pag
mail_database mail.db
comsys_database comsys.db
ip_address 127.0.0.1
port {port}
hostnames no
max_players -1
command_quota_max 1000000
command_quota_increment 1000000
pcreate_per_hour 1000000
output_limit 10000000
)";

// Debian keeps it in the folder of the machine's architecture.
fs::path ejabberd_libraries() {
    for (const fs::path& folder : fs::directory_iterator("/usr/lib")) {
        std::error_code no_folder;
        for (const fs::path& entry : fs::directory_iterator(folder, no_folder)) {
            if (entry.filename().native().starts_with("ejabberd-")) {
                return folder;
            }
        }
    }
    return {};
}

}  // namespace

bool Peer::is_installed(Kind kind) {
    if (kind == Kind::prosody) {
        return !agents::find_program("prosody").empty();
    }
    return fs::exists(kind == Kind::tinymux ? fs::path(tinymux_program) : ejabberd_libraries());
}

Peer::Peer(agents::EventLoop& loop, Kind kind)
    : port_(server::free_port(server::loopback).value()) {
    while (component_port_ == 0 || component_port_ == port_) {
        component_port_ = server::free_port(server::loopback).value();
    }
    agents::replace_file(folder_ / "secret", agents::random_word(32));
    std::vector<std::string> command{agents::find_program("env"), "-C", folder_.path()};
    std::ranges::copy(kind == Kind::prosody    ? prepare_prosody()
                      : kind == Kind::ejabberd ? prepare_ejabberd()
                                               : prepare_tinymux(),
                      std::back_inserter(command));
    process_ =
        std::make_unique<agents::Process>(agents::Process::Options{command, folder_ / "output"});

    const auto is_listening = [](std::uint16_t port) {
        return agents::read_file("/proc/net/tcp")
                   .find(fmt::format(":{:04X} 00000000:0000 0A", port)) != std::string::npos;
    };
    for (const auto deadline = loop.now() + 60s;
         !is_listening(port_) || (kind != Kind::tinymux && !is_listening(component_port_));
         loop.run_for(50ms)) {
        if (loop.now() > deadline || !process_->is_running()) {
            throw Failure("A peer did not start: " + agents::read_file(folder_ / "output"));
        }
    }
}

HostAndPort Peer::endpoint() const {
    return {server::loopback, port_};
}

std::vector<std::string> Peer::options() const {
    return {"--component",   "world.localhost",
            "--connect",     HostAndPort{server::loopback, component_port_}.to_string(),
            "--secret-file", folder_ / "secret",
            "--max-rate",    "0"};
}

std::vector<std::string> Peer::prepare_prosody() const {
    agents::replace_file(folder_ / "mod_stanze_fanout.lua",
                         server::prosody_sources().at("mod_stanze_fanout"));
    agents::replace_file(
        folder_ / "prosody.cfg.lua",
        fmt::format(prosody_template, arg("folder", server::lua_string(folder_.path().string())),
                    arg("tuning", server::prosody_tuning), arg("port", port_),
                    arg("component_port", component_port_),
                    arg("secret", agents::read_file(folder_ / "secret"))));
    return {"prosody", "-F", "--config", folder_ / "prosody.cfg.lua"};
}

// With no node name, Erlang opens no port of its own. Its schedulers are kept from spinning, which
// would take the other programs' time.
std::vector<std::string> Peer::prepare_ejabberd() const {
    agents::replace_file(
        folder_ / "ejabberd.yml",
        fmt::format(ejabberd_template, arg("port", port_), arg("component_port", component_port_),
                    arg("secret", agents::read_file(folder_ / "secret"))));
    return {"ERL_LIBS=" + ejabberd_libraries().string(),
            "HOME=" + folder_.path().string(),
            "EJABBERD_CONFIG_PATH=ejabberd.yml",
            "EJABBERD_LOG_PATH=ejabberd.log",
            "erl",
            "+sbwt",
            "none",
            "+sbwtdcpu",
            "none",
            "+sbwtdio",
            "none",
            "-noinput",
            "-s",
            "ejabberd"};
}

std::vector<std::string> Peer::prepare_tinymux() const {
    agents::replace_file(folder_ / "netmux.conf",
                         fmt::format(tinymux_template, arg("port", port_)));
    fs::create_directory_symlink(fs::path(tinymux_program).parent_path(), folder_ / "bin");
    return {"LD_LIBRARY_PATH=bin",
            tinymux_program,
            "-s",
            "-c",
            "netmux.conf",
            "-p",
            "netmux.pid",
            "-e",
            "."};
}

}  // namespace stanze::bench
