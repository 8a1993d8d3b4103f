#pragma once

#include <optional>
#include <string>

#include "agents/runtime/event_loop.hpp"
#include "agents/runtime/process.hpp"
#include "agents/xmpp/credentials.hpp"
#include "server/prosody/certificate.hpp"
#include "server/prosody/config.hpp"
#include "server/prosody/ports.hpp"
#include "server/prosody/web_opening.hpp"

namespace stanze::server {

// This runs a Prosody of our own as a child process, and starts it again whenever it ends.
class PrivateProsody {
public:
    struct Options {
        std::optional<std::string> domain;  // These two default to what they were last time.
        std::optional<std::uint16_t> port;  // 0 asks for any free port.
        std::string listen_address = loopback;
        std::string public_hostname;  // It goes into the invitation, and has a default.
        std::optional<ChatPort> chat_port;
        unsigned commands_per_second = 0;
        std::optional<WebOptions> web;
    };

    // The constructor only checks that Prosody could start, and changes nothing.
    PrivateProsody(agents::EventLoop& loop, const std::filesystem::path& data_folder,
                   Options options);

    void start();

    // Throws a Failure if no client gets through to it in time, or if it lacks a module of ours.
    void wait_until_ready();

    // Has Prosody read the chat port's certificate again. Nobody is disconnected.
    Result<void> reload_certificate();

    // Lets other machines' browsers in, or puts them out. This machine's stay connected. An opening
    // outlasts a short break.
    Result<void> open_web(bool is_open);

    Invitation invitation() const;
    xmpp::ComponentLogin component_login() const;

    // Returns an account for the server's own use, which no player can guess or register first.
    xmpp::ClientLogin login_for(const std::string& purpose) const;

    const std::string& domain() const { return settings_.domain; }
    const std::optional<ChatPort>& chat_port() const { return options_.chat_port; }
    const std::optional<WebSite>& web_site() const { return web_site_; }
    const Fingerprints& fingerprints() const { return fingerprints_; }
    std::filesystem::path certificate_file() const { return folder_.certificate_file(); }

private:
    void choose_port();
    void choose_web_port(const WebOptions& wishes, std::uint16_t chat_port);
    WebSite site_at(const WebOptions& wishes, const std::string& outer_address) const;
    Result<void> await_web_report() const;
    void take_up_web_opening();
    void configure();
    void check_certificate() const;
    void launch();
    void on_child_signal();
    HostAndPort local_endpoint() const;

    agents::EventLoop& loop_;
    ProsodyFolder folder_;
    Options options_;
    std::filesystem::path program_;
    ProsodySettings settings_;
    std::optional<WebSite> web_site_;
    WebOpening web_opening_{loop_, folder_.path() / "web.open"};
    Fingerprints fingerprints_;
    std::uint16_t component_port_ = 0;
    std::filesystem::path config_;
    std::optional<agents::Process> process_;
    std::shared_ptr<void> child_signal_;
    agents::Timer relaunch_;
    agents::Clock::time_point launched_at_;
    int early_ends_ = 0;
};

// Asks a running Prosody, without logging in, which of our modules it lacks.
Result<std::string> missing_modules(agents::EventLoop& loop, const xmpp::ClientLogin& anonymous,
                                    agents::Clock::duration patience);

// Finds one of Prosody's programs, or throws a Failure that says how to install it.
std::filesystem::path require_prosody_program(std::string_view name);

}  // namespace stanze::server
