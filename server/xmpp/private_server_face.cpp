#include "server/xmpp/private_server_face.hpp"

#include <fmt/core.h>

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/addresses.hpp"
#include "server/coordinator/entries.hpp"

namespace stanze::server {
namespace {

using xmpp::Element;
using List = Listing::List;

Element refusal_of_token(const Element& request) {
    return xmpp::error_for(request, "cancel", "forbidden",
                           "the invitation is not valid: it may have run out or been revoked");
}

}  // namespace

void PrivateServerFace::send_erasures() {
    const std::vector<Listing> erasures = house().gate.listed(List::erasures, house().now());
    if (erasures.empty()) {
        return;
    }
    next_try_ = scheduler_.after(std::chrono::seconds(1), [this] { send_erasures(); });
    context_.coordinator.act([&](Entry& entry) {
        for (const Listing& erasure : erasures) {
            Element request =
                xmpp::stanza("iq", "set", protocol::direct_chat_address(context_.component),
                             house().rules.home_domain);
            request.children.push_back(
                {"erase",
                 {{"xmlns", protocol::host_namespace}, {"user", xmpp::node_of(erasure.key)}}});
            entry.deliveries.push_back(
                once_stored([this, request] { context_.post.send(request); }));
        }
    });
}

bool PrivateServerFace::on_iq(const Element& iq) {
    const std::string& home = house().rules.home_domain;
    if (home.empty() || iq["from"] != home || iq.children.empty() ||
        iq.children.front()["xmlns"] != protocol::host_namespace) {
        return false;
    }
    const Element& content = iq.children.front();
    if (iq["type"] == "result" && content.name == "erased") {
        context_.coordinator.act([&](Entry& entry) {
            house().gate.put({List::erasures, content["user"] + '@' + home, 0}, entry.writes);
        });
    } else if (!xmpp::is_request(iq)) {
        return true;
    } else if (content.name == "contact") {
        context_.post.send(may_write(content["sender"], content["recipient"])
                               ? xmpp::result_for(iq)
                               : xmpp::error_for(iq, "cancel", "forbidden"));
    } else if (!house().gate.accepts(content["token"], house().now())) {
        context_.post.send(refusal_of_token(iq));
    } else {
        context_.post.send(content.name == "registration" ? answer_registration(iq, content)
                                                          : xmpp::result_for(iq));
    }
    return true;
}

// The server asks only about names that it does not have, so if we know one, it has been lost
// there.
Element PrivateServerFace::answer_registration(const Element& request, const Element& question) {
    const std::string& user = question["user"];
    const std::string address = user + '@' + house().rules.home_domain;
    if (house().roster.find(address) != nullptr) {
        return xmpp::error_for(
            request, "cancel", "not-allowed",
            fmt::format(
                R"(a player here has the name {0}. If that is you, ask the host to run "stanze account add {0}")",
                user));
    }
    if (house().gate.find(List::erasures, address, house().now()) != nullptr) {
        return xmpp::error_for(request, "wait", "not-allowed",
                               "an account of that name is being deleted; try again in a moment");
    }
    if (!signups_.admit(question["token"], question["address"], house().now())) {
        return xmpp::error_for(request, "wait", "policy-violation",
                               "this invitation has made too many accounts lately; try again in a "
                               "minute, or ask the host for another");
    }
    return xmpp::result_for(request);
}

bool PrivateServerFace::may_write(const std::string& sender, const std::string& recipient) {
    const Member* from = house().roster.find(sender);
    const Member* to = house().roster.find(recipient);
    const bool is_silenced =
        from != nullptr &&
        (house().is_muted(*from) || (to != nullptr && to->ignored.contains(from->account)));
    return !is_silenced && !house().objection_to(sender);
}

}  // namespace stanze::server
