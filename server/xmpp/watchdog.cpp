#include "server/xmpp/watchdog.hpp"

#include <algorithm>

#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/addresses.hpp"

namespace stanze::server {
namespace {

using namespace std::chrono_literals;

constexpr auto time_between_rounds = 2s;
constexpr auto longest_silence = 150s;

// Through the other endpoints a client sends presence, so its server reports when it goes.
agents::Clock::duration time_between_pings(EndpointKind endpoint) {
    return endpoint == EndpointKind::direct_chat ? 6s : 60s;
}

bool means_gone(const std::string& condition) {
    return condition == "service-unavailable" || condition == "recipient-unavailable" ||
           condition == "remote-server-not-found" || condition == "remote-server-timeout" ||
           condition == "item-not-found" || condition == "gone" || condition == "not-allowed";
}

}  // namespace

void Watchdog::start() {
    signs_.clear();
    make_round(/*ask_all=*/true);
}

void Watchdog::observe(const xmpp::Element& stanza) {
    const std::string& jid = stanza["from"];
    if (const auto signs = signs_.find(jid); signs != signs_.end()) {
        signs->second.heard = context_.scheduler.now();
    }
    if (!means_gone(xmpp::error_condition(stanza))) {
        return;
    }
    if (stanza.name == "message") {
        close_all(jid);
    } else if (stanza.name == "iq" && signs_.contains(jid)) {
        // A client that knows no pings gives the same error. An empty group chat message tells the
        // two apart: a client ignores it, and a server that has no such client bounces it.
        context_.sender.send(xmpp::stanza("message", "groupchat",
                                          protocol::group_chat_address(context_.component), jid));
    }
}

void Watchdog::make_round(bool ask_all) {
    const auto now = context_.scheduler.now();
    std::unordered_map<std::string, Signs> kept;
    for (const auto& [connection, address] : context_.state().presence.connections()) {
        Signs& signs = signs_.try_emplace(connection.jid(), Signs{now, now}).first->second;
        if (now - signs.heard >= longest_silence) {
            close_all(connection.jid());
        } else if (ask_all || now - std::max(signs.heard, signs.asked) >=
                                  time_between_pings(connection.endpoint())) {
            signs.asked = now;
            context_.sender.send(xmpp::ping(connection.endpoint() == EndpointKind::group_chat
                                                ? protocol::group_chat_address(context_.component)
                                                : protocol::direct_chat_address(context_.component),
                                            connection.jid()));
        }
        kept[connection.jid()] = signs;
    }
    signs_ = std::move(kept);
    timer_ =
        context_.scheduler.after(time_between_rounds, [this] { make_round(/*ask_all=*/false); });
}

void Watchdog::close_all(const std::string& jid) {
    for (const EndpointKind endpoint :
         {EndpointKind::agent, EndpointKind::direct_chat, EndpointKind::group_chat}) {
        context_.close(endpoint, jid);
    }
}

}  // namespace stanze::server
