#include "server/xmpp/private_server_endpoint.hpp"

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/addresses.hpp"

namespace stanze::server {
namespace {

using xmpp::Element;
using List = Listing::List;

// Nothing is known of the newcomer's language yet.
Element refusal_of_signup(const ServerState& state, const Element& request, const char* type,
                          const char* condition, const Message& reason) {
    return xmpp::error_for(request, type, condition, reason.in(state.own_language()));
}

}  // namespace

void PrivateServerEndpoint::send_erasures() {
    const std::vector<Listing> erasures = state().access.listed(List::erasures, state().now());
    if (erasures.empty()) {
        return;
    }
    next_try_ = context_.scheduler.after(std::chrono::seconds(1), [this] { send_erasures(); });
    for (const Listing& erasure : erasures) {
        Element request =
            xmpp::stanza("iq", "set", protocol::direct_chat_address(context_.component),
                         state().config.home_domain);
        request.children.push_back(
            {"erase", {{"xmlns", protocol::host_namespace}, {"user", xmpp::node_of(erasure.key)}}});
        context_.coordinator.once_stored([this, request] { context_.sender.send(request); });
    }
}

bool PrivateServerEndpoint::on_iq(const Element& iq) {
    const std::string& home = state().config.home_domain;
    if (home.empty() || iq["from"] != home || iq.children.empty() ||
        iq.children.front()["xmlns"] != protocol::host_namespace) {
        return false;
    }
    const Element& content = iq.children.front();
    if (iq["type"] == "result" && content.name == "erased") {
        context_.coordinator.confirm_erasure(content["user"] + '@' + home);
    } else if (!xmpp::is_request(iq)) {
        return true;
    } else if (content.name == "contact") {
        context_.sender.send(may_write(content["sender"], content["recipient"])
                                 ? xmpp::result_for(iq)
                                 : xmpp::error_for(iq, "cancel", "forbidden"));
    } else if (!state().access.accepts(content["token"], state().now())) {
        context_.sender.send(
            refusal_of_signup(state(), iq, "cancel", "forbidden", "signup.invalid"_msg));
    } else {
        context_.sender.send(content.name == "registration" ? answer_registration(iq, content)
                                                            : xmpp::result_for(iq));
    }
    return true;
}

// The server asks only about names that it lacks, so one that we know has been lost there.
Element PrivateServerEndpoint::answer_registration(const Element& request,
                                                   const Element& question) {
    const std::string& user = question["user"];
    const std::string address = user + '@' + state().config.home_domain;
    if (state().roster.find(address) != nullptr) {
        return refusal_of_signup(state(), request, "cancel", "not-allowed",
                                 {"signup.name_lost"_msg, {{"name", user}}});
    }
    if (state().access.find(List::erasures, address, state().now()) != nullptr) {
        return refusal_of_signup(state(), request, "wait", "not-allowed",
                                 "signup.being_deleted"_msg);
    }
    if (!signups_.admit(question["token"], question["address"], state().now())) {
        return refusal_of_signup(state(), request, "wait", "policy-violation",
                                 "signup.too_many"_msg);
    }
    return xmpp::result_for(request);
}

bool PrivateServerEndpoint::may_write(const std::string& sender, const std::string& recipient) {
    const Member* from = state().roster.find(sender);
    const Member* to = state().roster.find(recipient);
    const bool is_silenced =
        from != nullptr &&
        (state().is_muted(*from) || (to != nullptr && to->ignored.contains(from->account)));
    return !is_silenced && !state().objection_to(sender);
}

}  // namespace stanze::server
