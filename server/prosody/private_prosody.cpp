#include "server/prosody/private_prosody.hpp"

#include <csignal>
#include <thread>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "agents/runtime/secrets.hpp"
#include "agents/xmpp/stream.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/text/text.hpp"

namespace stanze::server {
namespace {

using namespace std::chrono_literals;

constexpr int most_early_ends = 5;
constexpr auto early_end = 5s;

std::uint16_t value_of(const Result<std::uint16_t>& port) {
    if (!port) {
        throw Failure(port.error());
    }
    return *port;
}

}  // namespace

std::filesystem::path require_prosody_program(std::string_view name) {
    auto program = agents::find_program(name);
    if (program.empty()) {
        throw Failure(
            fmt::format("Prosody is not installed (there is no \"{}\" on the PATH); on "
                        "Debian or Ubuntu, run: sudo apt install prosody",
                        name));
    }
    return program;
}

PrivateProsody::PrivateProsody(agents::EventLoop& loop, const std::filesystem::path& data_folder,
                               Options options)
    : loop_(loop),
      folder_(data_folder),
      options_(std::move(options)),
      program_(require_prosody_program("prosody")),
      settings_(folder_.read_settings()) {
    settings_.domain = options_.domain.value_or(settings_.domain);
    choose_port();
}

void PrivateProsody::choose_port() {
    const std::string& address = options_.listen_address;
    std::uint16_t wanted = options_.port.value_or(settings_.port);
    wanted = wanted == 0 ? value_of(free_port(address)) : wanted;
    // The Prosody of a server that was just killed may need a moment more to die.
    const auto deadline = agents::Clock::now() + 500ms;
    while (!usable_port(address, wanted) && agents::Clock::now() < deadline) {
        std::this_thread::sleep_for(10ms);
    }
    settings_.port = value_of(usable_port(address, wanted));
    while (component_port_ == 0 || component_port_ == settings_.port) {
        component_port_ = value_of(free_port(loopback));
    }
}

void PrivateProsody::start() {
    folder_.write_settings(settings_);
    fingerprints_ =
        ensure_certificate(folder_.key_file(), folder_.certificate_file(), settings_.domain);
    std::filesystem::remove(folder_.log_file());
    child_signal_ = loop_.on_signal(SIGCHLD, [this] { on_child_signal(); });
    launch();
}

void PrivateProsody::launch() {
    const auto config =
        folder_.configure_server(settings_, options_.listen_address, component_port_);
    launched_at_ = loop_.now();
    process_.emplace(
        agents::Process::Options{{program_, "-F", "--config", config}, folder_.log_file()});
}

void PrivateProsody::on_child_signal() {
    if (!process_ || process_->is_running()) {
        return;
    }
    process_.reset();
    early_ends_ = loop_.now() - launched_at_ < early_end ? early_ends_ + 1 : 0;
    if (early_ends_ >= most_early_ends) {
        throw Failure(fmt::format("Prosody keeps stopping; see {}.", folder_.log_file().string()));
    }
    spdlog::warn("Prosody has stopped; starting it again.");
    relaunch_ = loop_.after(100ms, [this] { launch(); });
}

// An open port proves nothing, since Prosody runs on without its key. A finished handshake does.
void PrivateProsody::wait_until_ready() {
    const xmpp::ClientLogin visitor{.endpoint = local_endpoint(),
                                    .jid = settings_.domain,
                                    .trust = xmpp::Trust::pinned(fingerprints_.key)};
    const auto deadline = loop_.now() + 20s;
    std::string trouble;
    while (loop_.now() < deadline) {
        bool is_ready = false;
        bool has_ended = false;
        const auto ended = [&](const xmpp::Stream::End& end) {
            has_ended = true;
            trouble = end.message;
        };
        const auto stream = xmpp::Stream::open(
            loop_, visitor, {[&] { is_ready = true; }, [](const xmpp::Element&) {}, ended});
        loop_.run_until([&] { return is_ready || has_ended; }, deadline - loop_.now());
        if (is_ready) {
            return;
        }
        loop_.run_until([] { return false; }, 10ms);
    }
    throw Failure(
        fmt::format("Prosody did not start; see {}. {}", folder_.log_file().string(), trouble));
}

Endpoint PrivateProsody::local_endpoint() const {
    const std::string& address = options_.listen_address;
    return {address == every_address ? loopback
            : address == "::"        ? "::1"
                                     : address,
            settings_.port};
}

Invitation PrivateProsody::invitation() const {
    const std::string& address = options_.listen_address;
    const bool is_localhost = settings_.domain == "localhost";
    std::string host = address;
    if (!options_.public_host.empty()) {
        host = options_.public_host;
    } else if (address == every_address || address == "::") {
        host = is_localhost ? outward_address() : settings_.domain;
    } else if (address == loopback && is_localhost) {
        host = settings_.domain;
    }
    return {protocol::component_of(settings_.domain),
            Invitation::Server{settings_.domain,
                               {host, settings_.port},
                               fingerprints_.key,
                               settings_.invitation_token()}};
}

xmpp::ComponentLogin PrivateProsody::component_login() const {
    return {{loopback, component_port_},
            protocol::component_of(settings_.domain),
            settings_.component_secret()};
}

xmpp::ClientLogin PrivateProsody::login_for(const std::string& purpose) const {
    const std::string user =
        text::folded(agents::derived_word(settings_.secret, "user " + purpose));
    return {.endpoint = local_endpoint(),
            .jid = fmt::format("{}@{}/stanze", user, settings_.domain),
            .password = agents::derived_word(settings_.secret, "password " + purpose),
            .trust = xmpp::Trust::pinned(fingerprints_.key),
            .invitation_token = settings_.own_token()};
}

}  // namespace stanze::server
