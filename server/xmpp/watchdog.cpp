#include "server/xmpp/watchdog.hpp"

#include <algorithm>

#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/addresses.hpp"

namespace stanze::server {
namespace {

using namespace std::chrono_literals;

constexpr auto time_between_rounds = 2s;
constexpr auto longest_silence = 150s;

// Through the other doors a client sends presence, so its server reports when it goes.
agents::Clock::duration time_between_pings(Door door) {
    return door == Door::direct_chat ? 6s : 60s;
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
        signs->second.heard = scheduler_.now();
    }
    if (!means_gone(xmpp::error_condition(stanza))) {
        return;
    }
    if (stanza.name == "message") {
        close_all(jid);
    } else if (stanza.name == "iq" && signs_.contains(jid)) {
        // A client that knows no pings gives the same error. An empty group chat message tells the
        // two apart: a client ignores it, and a server that has no such client bounces it.
        context_.post.send(xmpp::stanza("message", "groupchat",
                                        protocol::group_chat_address(context_.component), jid));
    }
}

void Watchdog::make_round(bool ask_all) {
    const auto now = scheduler_.now();
    std::unordered_map<std::string, Signs> kept;
    for (const auto& [screen, address] : context_.coordinator.screens()) {
        Signs& signs = signs_.try_emplace(screen.jid(), Signs{now, now}).first->second;
        if (now - signs.heard >= longest_silence) {
            close_all(screen.jid());
        } else if (ask_all ||
                   now - std::max(signs.heard, signs.asked) >= time_between_pings(screen.door())) {
            signs.asked = now;
            context_.post.send(xmpp::ping(screen.door() == Door::group_chat
                                              ? protocol::group_chat_address(context_.component)
                                              : protocol::direct_chat_address(context_.component),
                                          screen.jid()));
        }
        kept[screen.jid()] = signs;
    }
    signs_ = std::move(kept);
    timer_ = scheduler_.after(time_between_rounds, [this] { make_round(/*ask_all=*/false); });
}

void Watchdog::close_all(const std::string& jid) {
    for (const Door door : {Door::agent, Door::direct_chat, Door::group_chat}) {
        context_.coordinator.close(context_.addresses.caller(door, jid));
    }
}

}  // namespace stanze::server
