#include "server/prosody/private_prosody.hpp"

#include <csignal>
#include <thread>
#include <tuple>

#include <dlfcn.h>
#include <fmt/core.h>

#include "agents/runtime/files.hpp"
#include "agents/runtime/secrets.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "agents/xmpp/stream.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/protocol/web_link.hpp"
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

// The Prosody of a server that was just killed may need a moment more to die.
Result<std::uint16_t> await_port(const std::string& address, std::uint16_t port,
                                 std::string_view option) {
    const auto deadline = agents::Clock::now() + 500ms;
    while (!usable_port(address, port) && agents::Clock::now() < deadline) {
        std::this_thread::sleep_for(10ms);
    }
    return usable_port(address, port, option);
}

Result<std::uint16_t> await_port_of(const WebSite& site) {
    for (const auto& addresses : {site.http_addresses(), site.https_addresses()}) {
        for (const std::string& address : addresses) {
            if (auto port = await_port(address, site.port, "--web-port"); !port) {
                return port;
            }
        }
    }
    return site.port;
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

void PrivateProsody::choose_port() {
    const std::uint16_t wanted = options_.port.value_or(settings_.port);
    const std::string& address = options_.listen_address;
    settings_.port =
        value_of(wanted == 0 ? free_port(address) : await_port(address, wanted, "--port"));
    const std::uint16_t chat =
        options_.chat_port
            ? value_of(await_port(address, options_.chat_port->number, "--chat-port"))
            : 0;
    if (chat == settings_.port) {
        throw Failure(
            fmt::format("Port {} cannot serve both invitations and the certificate; change --port "
                        "or --chat-port.",
                        chat));
    }
    if (options_.web) {
        choose_web_port(*options_.web, chat);
    }
    while (component_port_ == 0 || component_port_ == settings_.port || component_port_ == chat ||
           component_port_ == settings_.web_port) {
        component_port_ = value_of(free_port(loopback));
    }
}

// Only a port that was asked for can keep the server from starting.
void PrivateProsody::choose_web_port(const WebOptions& wishes, std::uint16_t chat_port) {
    const auto is_taken = [&](std::uint16_t port) {
        return port == 0 || port == settings_.port || port == chat_port;
    };
    const std::uint16_t wanted = wishes.port.value_or(settings_.web_port);
    const bool is_left_to_owner = wishes.listen_address.empty() && wishes.proxy_url.empty();
    WebSite site = site_at(
        wishes, is_left_to_owner ? web_opening_.address_to_reopen() : wishes.listen_address);
    site.port = wanted;
    if (wishes.port.value_or(0) != 0 && is_taken(wanted)) {
        throw Failure(fmt::format(
            "Port {} cannot serve both browsers and other clients; change --web-port.", wanted));
    }
    if (wishes.port.value_or(0) == 0 && (is_taken(wanted) || !await_port_of(site))) {
        site.port = 0;
        while (is_taken(site.port)) {
            site.port = value_of(free_port(loopback));
        }
    }
    settings_.web_port = value_of(await_port_of(site));
    if (wanted != 0 && wanted != site.port) {
        log_warning(fmt::format(
            "Port {0}, which browsers used last time, is in use, so their link has changed. To "
            "have the old one back, free the port and start with --web-port {0}.",
            wanted));
    }
    if (is_every_address(site.outer_address) && site.address().reach == reaches::machine) {
        log_warning(
            "This machine is on no local network, so the link for browsers works only here. "
            "Connect it, and give \"mod web on\".");
    }
    web_site_ = site;
}

WebSite PrivateProsody::site_at(const WebOptions& wishes, const std::string& outer_address) const {
    WebSite site{wishes.folder, settings_.web_port, wishes.proxy_url, outer_address};
    if (!wishes.listen_address.empty()) {
        site.is_https = options_.chat_port && !outer_address.empty();
        site.public_hostname = options_.public_hostname;
    }
    // The certificate is known to be for the domain.
    if (site.is_https && site.public_hostname.empty() &&
        (settings_.domain != "localhost" || is_loopback(outer_address))) {
        site.public_hostname = settings_.domain;
    }
    if (site.public_hostname.empty() && is_every_address(outer_address)) {
        site.public_hostname = local_network_address();
    }
    return site;
}

Result<void> PrivateProsody::open_web(bool is_open) {
    if (!options_.web || !process_) {
        return fail("The page is not being served just now.");
    }
    const WebOptions& wishes = *options_.web;
    if (!wishes.proxy_url.empty()) {
        return fail(
            fmt::format("Browsers come through {}, so open or close the game at that proxy.",
                        wishes.proxy_url));
    }
    std::string outer_address;
    if (is_open) {
        outer_address =
            wishes.listen_address.empty() ? local_network_address() : wishes.listen_address;
        if (outer_address.empty()) {
            return fail(
                "This machine is on no local network. Connect it to the same Wi-Fi as the "
                "phones, and try again.");
        }
    }
    const auto apply = [this, &process = *process_](const std::optional<WebSite>& site) {
        web_site_ = site;
        configure();
        process.signal(SIGHUP);
        return await_web_report();
    };
    if (!is_open) {
        web_opening_.forget();
    }
    const std::optional<WebSite> before = web_site_;
    Result<void> result = apply(site_at(wishes, outer_address));
    if (!result && is_open) {
        std::ignore = apply(before);
    } else if (is_open && wishes.listen_address.empty()) {
        web_opening_.remember(outer_address);
    }
    return result;
}

void PrivateProsody::take_up_web_opening() {
    if (!web_opening_.is_remembered()) {
        return;
    }
    const bool is_left_to_owner =
        options_.web && options_.web->listen_address.empty() && options_.web->proxy_url.empty();
    if (is_left_to_owner && web_site_ && !web_site_->outer_address.empty()) {
        web_opening_.remember(web_site_->outer_address);
        log_warning(fmt::format(
            R"(The game is open to phones at {}, as it was when it last ran. "mod web off" closes it.)",
            web_site_->outer_address));
        return;
    }
    web_opening_.forget();
    if (is_left_to_owner) {
        log_warning(
            "The game is no longer open to phones, since it has not run for 12 hours or this "
            "machine has another address. \"mod web on\" opens it again.");
    }
}

// It blocks, for the few milliseconds that Prosody needs, so that no link is shown before it works.
Result<void> PrivateProsody::await_web_report() const {
    const auto deadline = agents::Clock::now() + 5s;
    while (!std::filesystem::exists(folder_.web_report_file())) {
        if (agents::Clock::now() > deadline) {
            return fail(
                fmt::format("Prosody does not answer; see {}.", folder_.log_file().string()));
        }
        std::this_thread::sleep_for(2ms);
    }
    if (std::string fault = agents::read_file(folder_.web_report_file()); !fault.empty()) {
        return fail(std::move(fault));
    }
    return {};
}

void PrivateProsody::configure() {
    std::filesystem::remove(folder_.web_report_file());
    config_ = folder_.configure_server(
        settings_, {options_.listen_address, component_port_, options_.commands_per_second,
                    options_.chat_port, web_site_});
}

void PrivateProsody::start() {
    folder_.write_settings(settings_);
    fingerprints_ =
        ensure_certificate(folder_.key_file(), folder_.certificate_file(), settings_.domain);
    std::filesystem::remove(folder_.log_file());
    take_up_web_opening();
    configure();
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
            if (const auto report = web_site_ ? await_web_report() : Result<void>{}; !report) {
                throw Failure(report.error());
            }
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
    } else if (is_every_address(address)) {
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
