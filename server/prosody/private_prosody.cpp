#include "server/prosody/private_prosody.hpp"

#include <csignal>
#include <thread>

#include <dlfcn.h>
#include <fmt/core.h>

#include "agents/runtime/secrets.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "agents/xmpp/stream.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/text/text.hpp"
#include "server/log/log.hpp"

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

// Prosody spends a fifth of its time in the system's allocator, so it is lent ours, if we have one.
std::vector<std::string> launcher() {
    Dl_info library{};
    const void* allocator = ::dlsym(RTLD_DEFAULT, "mi_malloc");
    if (allocator == nullptr || ::dladdr(allocator, &library) == 0) {
        return {};
    }
    return {"/usr/bin/env", std::string("LD_PRELOAD=") + library.dli_fname,
            "MIMALLOC_LARGE_OS_PAGES=1"};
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

Result<std::string> missing_modules(agents::EventLoop& loop, const xmpp::ClientLogin& anonymous,
                                    agents::Clock::duration patience) {
    const xmpp::Element question =
        xmpp::iq_with({"modules", {{"xmlns", protocol::host_namespace}}}, "get", "", "");
    std::optional<Result<std::string>> outcome;
    const auto on_answer = [&](const xmpp::Element& answer) {
        const std::string condition = xmpp::error_condition(answer);
        if (condition == "item-not-found") {
            outcome = xmpp::error_text(answer);
        } else {
            outcome = std::string(condition.empty() ? "" : "mod_stanze_health");
        }
    };
    std::unique_ptr<xmpp::Stream> stream;
    stream =
        xmpp::Stream::open(loop, anonymous,
                           {[&] { stream->send(question); }, on_answer,
                            [&](const xmpp::Stream::End& end) { outcome = fail(end.message); }});
    loop.run_until([&] { return outcome.has_value(); }, patience);
    return outcome.value_or(
        fail(fmt::format("The server at {} does not answer.", anonymous.endpoint.to_string())));
}

PrivateProsody::PrivateProsody(agents::EventLoop& loop, const std::filesystem::path& data_folder,
                               Options options)
    : loop_(loop),
      folder_(data_folder),
      options_(std::move(options)),
      program_(require_prosody_program("prosody")),
      settings_(folder_.read_settings()) {
    settings_.domain = options_.domain.value_or(settings_.domain);
    check_certificate();
    choose_port();
}

// A certificate that has run out is no reason to keep Stanze's own clients from playing.
void PrivateProsody::check_certificate() const {
    if (const auto& chat = options_.chat_port;
        chat &&
        expiry_of(chat->key_file, chat->certificate_file, settings_.domain) < loop_.wall_time()) {
        log_warning(
            fmt::format("The certificate {} has run out.", chat->certificate_file.string()));
    }
}

Result<void> PrivateProsody::reload_certificate() {
    try {
        check_certificate();
    } catch (const Failure& failure) {
        return fail(failure.what());
    }
    if (process_) {
        process_->signal(SIGHUP);
    }
    return {};
}

// The Prosody of a server that was just killed may need a moment more to die.
std::uint16_t PrivateProsody::await_port(std::uint16_t port, std::string_view option) const {
    const auto deadline = agents::Clock::now() + 500ms;
    while (!usable_port(options_.listen_address, port) && agents::Clock::now() < deadline) {
        std::this_thread::sleep_for(10ms);
    }
    return value_of(usable_port(options_.listen_address, port, option));
}

void PrivateProsody::choose_port() {
    const std::uint16_t wanted = options_.port.value_or(settings_.port);
    settings_.port =
        await_port(wanted == 0 ? value_of(free_port(options_.listen_address)) : wanted, "--port");
    const std::uint16_t chat =
        options_.chat_port ? await_port(options_.chat_port->number, "--chat-port") : 0;
    if (chat == settings_.port) {
        throw Failure(
            fmt::format("Port {} cannot serve both invitations and the certificate; change --port "
                        "or --chat-port.",
                        chat));
    }
    while (component_port_ == 0 || component_port_ == settings_.port || component_port_ == chat) {
        component_port_ = value_of(free_port(loopback));
    }
}

void PrivateProsody::start() {
    folder_.write_settings(settings_);
    fingerprints_ =
        ensure_certificate(folder_.key_file(), folder_.certificate_file(), settings_.domain);
    std::filesystem::remove(folder_.log_file());
    config_ =
        folder_.configure_server(settings_, {options_.listen_address, component_port_,
                                             options_.commands_per_second, options_.chat_port});
    child_signal_ = loop_.on_signal(SIGCHLD, [this] { on_child_signal(); });
    launch();
}

void PrivateProsody::launch() {
    launched_at_ = loop_.now();
    std::vector<std::string> command = launcher();
    command.insert(command.end(), {program_, "-F", "--config", config_});
    process_.emplace(agents::Process::Options{command, folder_.log_file()});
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
    log_warning("Prosody has stopped; starting it again.");
    relaunch_ = loop_.after(100ms, [this] { launch(); });
}

// An open port proves nothing, since Prosody runs on without its key or a module.
void PrivateProsody::wait_until_ready() {
    const xmpp::ClientLogin anonymous{.endpoint = local_endpoint(),
                                      .jid = settings_.domain,
                                      .trust = xmpp::Trust::pinned(fingerprints_.key)};
    const auto deadline = loop_.now() + 20s;
    std::string trouble;
    while (loop_.now() < deadline) {
        const auto missing = missing_modules(loop_, anonymous, deadline - loop_.now());
        if (missing && missing->empty()) {
            return;
        }
        if (missing) {
            throw Failure(fmt::format("Prosody could not load {}; see {}.", *missing,
                                      folder_.log_file().string()));
        }
        trouble = missing.error();
        loop_.run_for(10ms);
    }
    throw Failure(
        fmt::format("Prosody did not start; see {}. {}", folder_.log_file().string(), trouble));
}

HostAndPort PrivateProsody::local_endpoint() const {
    return {reachable(options_.listen_address), settings_.port};
}

Invitation PrivateProsody::invitation() const {
    const std::string& address = options_.listen_address;
    const bool is_localhost = settings_.domain == "localhost";
    std::string hostname = address;
    if (!options_.public_hostname.empty()) {
        hostname = options_.public_hostname;
    } else if (address == every_address || address == "::") {
        hostname = is_localhost ? outward_address() : settings_.domain;
    } else if (address == loopback && is_localhost) {
        hostname = settings_.domain;
    }
    return {protocol::component_of(settings_.domain),
            Invitation::Server{settings_.domain,
                               {hostname, settings_.port},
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
