#include "server/host/probes.hpp"

#include <fmt/core.h>

#include "agents/xmpp/server_link.hpp"
#include "agents/xmpp/stanzas.hpp"

namespace stanze::server {
namespace {

using namespace std::chrono_literals;

struct Probe final : xmpp::LinkListener {
    Probe(agents::EventLoop& loop, const auto& login) : link(loop, login) {
        link.start(*this);
        if (!loop.run_until([this] { return is_up || !trouble.empty(); }, 10s)) {
            trouble = fmt::format("The server at {} does not answer.", login.endpoint.to_string());
        }
    }

    void on_link_up() override { is_up = true; }
    void on_link_down(const xmpp::LinkError& error) override { trouble = error.message; }
    void on_stanza(const xmpp::Element& stanza) override {
        if (!(routes && routes->on_stanza(stanza)) && xmpp::is_request(stanza)) {
            link.send(xmpp::error_for(stanza, "cancel", "service-unavailable"));
        }
    }

    xmpp::ServerLink link;
    std::optional<Routes> routes;
    bool is_up = false;
    std::string trouble;
};

}  // namespace

void try_login(agents::EventLoop& loop, const xmpp::ClientLogin& login) {
    if (const Probe probe(loop, login); !probe.is_up) {
        throw Failure(probe.trouble);
    }
}

Result<FanOutService> try_component(agents::EventLoop& loop, const xmpp::ComponentLogin& login) {
    Probe probe(loop, login);
    if (!probe.is_up) {
        return fail(probe.trouble);
    }
    Routes& routes = probe.routes.emplace(probe.link, login.domain);
    routes.start_over();
    loop.run_until([&] { return !routes.found().empty(); }, 2s);
    return routes.found().empty() ? FanOutService{} : routes.found().front();
}

}  // namespace stanze::server
