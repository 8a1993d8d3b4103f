#include <iostream>

#include <fmt/chrono.h>
#include <sys/resource.h>
#include <unistd.h>

#include "frontends/cli/commands/commands.hpp"
#include "frontends/cli/hosting/folder_owner.hpp"
#include "frontends/cli/hosting/options.hpp"
#include "frontends/cli/hosting/saved_games.hpp"
#include "frontends/cli/input/loaded_world.hpp"
#include "schema/text/text.hpp"
#include "server/commands/web.hpp"
#include "server/host/probes.hpp"
#include "server/store/database_file.hpp"

namespace stanze::cli {
namespace {

namespace fs = std::filesystem;
using server::Host;

constexpr std::uintmax_t little_space = 100 * limits::mebibyte;
constexpr auto little_time = std::chrono::days(14);
constexpr rlim_t few_files = 8192;

// A check throws this about something that works, but that the host should know.
struct Warning : Failure {
    using Failure::Failure;
};

// This runs the checks in turn. Each returns what it has found to be well, or throws what is not.
class Doctor {
public:
    explicit Doctor(const ServeArguments& arguments)
        : world_(arguments.world),
          options_(serve_options(arguments)),
          status_(server::ControlSocket::ask(options_.data_folder, Host::status_request)) {}

    int count_faults() {
        become_owner_of(options_.data_folder);
        check("World", [this] { return world(); });
        check("Data folder", [this] { return data_folder(); });
        check("Server", [this] { return server(); });
        std::visit([this](const auto& xmpp) { check_xmpp(xmpp); }, options_.xmpp);
        if (const auto port = options_.metrics_port; port && !status_) {
            check("Metrics", [&] { return free_port(server::loopback, *port, "--metrics"); });
        }
        check("Open files", open_files);
        return faults_;
    }

private:
    void check(std::string_view topic, const std::function<std::string()>& test) {
        const auto print = [&](std::string_view mark, std::string_view finding) {
            std::cout << text::printable(fmt::format("{:<5} {}: {}\n", mark, topic, finding));
        };
        try {
            print("ok", test());
        } catch (const Warning& warning) {
            print("note", warning.what());
        } catch (const std::runtime_error& fault) {
            print("MEND", fault.what());
            ++faults_;
        }
    }

    std::string world() {
        if (world_.empty()) {
            throw Warning("None was named, so none was checked.");
        }
        loaded_.emplace(world_);
        return "It loads.";
    }

    std::string data_folder() const {
        fs::path folder = fs::absolute(options_.data_folder);
        for (std::error_code unreadable; !fs::exists(folder, unreadable) && !unreadable;) {
            folder = folder.parent_path();
        }
        if (::access(folder.c_str(), R_OK | W_OK | X_OK) != 0) {
            throw Failure(
                fmt::format("This user cannot write to {}; run this as the server's user, or give "
                            "it the folder.",
                            folder.string()));
        }
        check_access(options_.data_folder);
        const fs::path database = options_.data_folder / server::DataFolder::database_name;
        server::DataFolder::check(options_.data_folder);
        if (loaded_) {
            server::check_database(database, identity_expected_in(options_.data_folder, *loaded_));
        }
        const std::uintmax_t space = fs::space(folder).available;
        const std::string left = fmt::format("{} MiB are free", space / limits::mebibyte);
        if (space < little_space) {
            throw Failure(fmt::format("Only {} on its disk; make room.", left));
        }
        return fmt::format("{}, and {}.",
                           fs::exists(database) ? "The database is whole" : "It has no game yet",
                           left);
    }

    std::string server() const {
        if (!status_) {
            return "It is not running.";
        }
        if (const auto [word, report] = text::first_word(*status_); word != Host::success) {
            throw Failure(std::string(text::split(report, '\n').back()));
        }
        return "It is running, linked to its XMPP server, and saving.";
    }

    static std::string free_port(const std::string& address, std::uint16_t port,
                                 const char* option) {
        if (const auto usable = server::usable_port(address, port, option); !usable) {
            throw Failure(usable.error());
        }
        return fmt::format("Port {} is free.", port);
    }

    void check_xmpp(const server::PrivateProsody::Options& options) {
        server::ProsodySettings settings;
        check("Prosody", [&] {
            settings = server::ProsodyFolder(options_.data_folder).read_settings();
            return fmt::format("It is at {}.", server::require_prosody_program("prosody").string());
        });
        const std::string domain = options.domain.value_or(settings.domain);
        check("Port", [&] { return client_port(options, options.port.value_or(settings.port)); });
        check("Browsers", [&] { return browsers(options, settings.web_port); });
        if (const auto& chat = options.chat_port) {
            check("Certificate", [&] { return certificate(*chat, domain); });
            check("Chat port", [&] { return chat_port(options.listen_address, *chat, domain); });
        } else {
            check("Certificate", []() -> std::string {
                throw Warning(
                    "It is self-signed, so chat clients will ask; --certificate mends that.");
            });
        }
    }

    std::string browsers(const server::PrivateProsody::Options& options,
                         std::uint16_t last_port) const {
        if (const auto running = Host::ask_for_web_addresses(options_.data_folder)) {
            return fmt::format("The page is at {}. {}", running->shared.url,
                               server::remark_on(running->shared));
        }
        if (!options.web || status_) {
            throw Warning("No page is served, so they cannot join.");
        }
        const server::WebOptions& web = *options.web;
        const std::string address =
            web.listen_address.empty() ? server::loopback : web.listen_address;
        const std::uint16_t port = web.port.value_or(last_port);
        if (!web.port && port != 0 && !server::usable_port(server::loopback, port)) {
            throw Warning(
                fmt::format("Port {} of last time is in use, so their link will change.", port));
        }
        const std::string state = free_port(address, port, "--web-port");
        std::string finding = port == 0 ? "A free port will be chosen." : state;
        if (web.listen_address.empty() && web.proxy_url.empty()) {
            throw Warning(finding +
                          " Without --web-listen or --web-url, only this machine's can join.");
        }
        if (!web.listen_address.empty() && !options.chat_port) {
            throw Warning(finding +
                          " Without --certificate it is plain http, for the local network only.");
        }
        return finding;
    }

    void check_modules(const xmpp::ClientLogin& anonymous) {
        const auto missing = server::missing_modules(loop_, anonymous, std::chrono::seconds(10));
        if (!missing) {
            throw Failure(missing.error());
        }
        if (!missing->empty()) {
            throw Failure(
                fmt::format("Prosody is running without {}; start the server again.", *missing));
        }
    }

    std::string client_port(const server::PrivateProsody::Options& options, std::uint16_t port) {
        const auto word = Host::ask_for_invitation(options_.data_folder);
        const auto running = Invitation::parse(word.value_or("")).value_or(Invitation{}).server;
        std::string finding = "A free one will be chosen.";
        if (running) {
            check_modules(
                {.endpoint = {server::reachable(options.listen_address), running->endpoint.port},
                 .jid = running->domain,
                 .trust = xmpp::Trust::pinned(running->fingerprint)});
            finding =
                fmt::format("Port {} answers with the invitation's key.", running->endpoint.port);
        } else if (port != 0) {
            finding = free_port(options.listen_address, port, "--port");
        }
        if (options.listen_address == server::loopback) {
            throw Warning(finding + " Without --listen, only this machine can join.");
        }
        return finding;
    }

    std::string certificate(const server::ChatPort& chat, const std::string& domain) const {
        const auto expiry = server::expiry_of(chat.key_file, chat.certificate_file, domain);
        const std::string day =
            fmt::format("{:%Y-%m-%d}", fmt::gmtime(expiry.time_since_epoch().count()));
        if (expiry < loop_.wall_time()) {
            throw Failure(
                fmt::format("It ran out on {}; renew it, and send the server SIGHUP.", day));
        }
        if (expiry < loop_.wall_time() + little_time) {
            throw Warning(
                fmt::format("It runs out on {}; renew it, and send the server SIGHUP.", day));
        }
        return fmt::format("It is for {}, until {}.", domain, day);
    }

    std::string chat_port(const std::string& address, const server::ChatPort& chat,
                          const std::string& domain) {
        if (!status_) {
            return free_port(address, chat.number, "--chat-port");
        }
        try {
            server::try_login(loop_, {.endpoint = {server::reachable(address), chat.number},
                                      .jid = domain,
                                      .trust = xmpp::Trust::authorities()});
        } catch (const Failure& failure) {
            throw Warning(fmt::format("{} Give --certificate the full chain.", failure.what()));
        }
        return fmt::format("Port {} answers with a certificate that this machine trusts.",
                           chat.number);
    }

    // A second login would push the running server off its link.
    void check_xmpp(xmpp::ComponentLogin login) {
        std::vector<HostAndPort> nodes = std::exchange(login.spares, {});
        nodes.insert(nodes.begin(), login.endpoint);
        for (const HostAndPort& node : status_ ? std::vector<HostAndPort>{} : nodes) {
            login.endpoint = node;
            check("Link to " + node.to_string(), [&] { return link(login); });
        }
    }

    std::string link(const xmpp::ComponentLogin& login) {
        const Result<server::FanOutService> route = server::try_component(loop_, login);
        if (!route) {
            throw Failure(
                fmt::format("{} The XMPP server has to listen there for the component {}, with the "
                            "same secret.",
                            route.error(), login.domain));
        }
        if (route->kind == server::FanOutService::Kind::none) {
            throw Warning(
                "It works, but no fan-out was found, so rooms cost over twice as much. Enable "
                "mod_stanze_fanout or mod_multicast for this component.");
        }
        return fmt::format("It works, with {}.", route->description());
    }

    static std::string open_files() {
        rlimit files{};
        ::getrlimit(RLIMIT_NOFILE, &files);
        if (files.rlim_cur < few_files) {
            throw Warning(
                fmt::format("The limit is {}, and each player takes one; raise it with ulimit -n "
                            "or LimitNOFILE.",
                            files.rlim_cur));
        }
        return fmt::format("The limit is {}.", files.rlim_cur);
    }

    agents::EventLoop loop_;
    std::string world_;
    Host::Options options_;
    std::optional<std::string> status_;  // Only a running server has one.
    std::optional<LoadedWorld> loaded_;
    int faults_ = 0;
};

}  // namespace

void run_doctor(const ServeArguments& arguments) {
    if (const int faults = Doctor(arguments).count_faults(); faults > 0) {
        std::cout << std::flush;
        throw Failure(fmt::format("{} to mend.",
                                  faults == 1 ? "One thing" : fmt::format("{} things", faults)));
    }
}

}  // namespace stanze::cli
