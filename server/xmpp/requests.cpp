#include "server/xmpp/requests.hpp"

#include <optional>

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/addresses.hpp"
#include "schema/text/text.hpp"
#include "server/xmpp/ad_hoc.hpp"

namespace stanze::server {
namespace {

using xmpp::Element;
namespace ns = xmpp::ns;

struct Identity {
    const char* category;
    const char* type;
    std::vector<std::string_view> features;
};

// The room is neither members-only nor non-anonymous, since clients would then encrypt by default.
std::optional<Identity> identity_of(const std::string& jid) {
    const std::string node = xmpp::node_of(jid);
    if (node.empty()) {
        return Identity{"conference", "text", {ns::muc, ns::commands, ns::occupant_ids}};
    }
    if (node == protocol::direct_chat_node) {
        return Identity{"client", "bot", {protocol::payload_namespace, ns::commands}};
    }
    if (node != protocol::group_chat_node) {
        return std::nullopt;
    }
    if (!xmpp::resource_of(jid).empty()) {
        return Identity{"client", "game", {}};
    }
    return Identity{
        "conference",
        "text",
        {ns::muc, ns::commands, ns::occupant_ids, ns::stanza_ids, ns::vcard,
         "http://jabber.org/protocol/muc#stable_id",
         "http://jabber.org/protocol/muc#self-ping-optimization", "muc_open", "muc_persistent",
         "muc_public", "muc_semianonymous", "muc_unmoderated", "muc_unsecured"}};
}

Element describe(Identity identity, const std::string& name) {
    Element query{"query", {{"xmlns", ns::disco_info}}};
    query.children.push_back(
        {"identity", {{"category", identity.category}, {"type", identity.type}, {"name", name}}});
    identity.features.insert(identity.features.end(), {ns::disco_info, ns::disco_items, ns::ping});
    for (const std::string_view feature : identity.features) {
        query.children.push_back({"feature", {{"var", std::string(feature)}}});
    }
    return query;
}

Element list_items(const std::string& jid, const std::string& name) {
    Element query{"query", {{"xmlns", ns::disco_items}}};
    if (xmpp::node_of(jid).empty()) {
        const std::string component = xmpp::domain_of(jid);
        query.children = {
            {"item", {{"jid", protocol::group_chat_address(component)}, {"name", name}}},
            {"item", {{"jid", protocol::direct_chat_address(component)}, {"name", name}}}};
    }
    return query;
}

std::optional<Element> about_node(const EndpointContext& context, const Element& request,
                                  const Element& query) {
    const std::string& node = query["node"];
    if (query["xmlns"] == ns::disco_items) {
        return node == ns::commands ? std::optional(list_of_commands(context, request))
                                    : std::nullopt;
    }
    if (node != "x-roomuser-item") {
        return std::nullopt;
    }
    Element reserved_nick{"query", query.attributes};
    if (const Member* member = context.state().roster.find(xmpp::bare(request["from"]))) {
        reserved_nick.children.push_back(
            {"identity", {{"category", "conference"}, {"type", "text"}, {"name", member->name}}});
    }
    return reserved_nick;
}

}  // namespace

Element reply_to_request(const EndpointContext& context, const Element& request,
                         bool is_from_occupant) {
    const std::string& to = request["to"];
    const auto identity = identity_of(to);
    if (!identity) {
        return xmpp::error_for(request, "cancel", "service-unavailable");
    }
    const bool is_to_occupant =
        xmpp::node_of(to) == protocol::group_chat_node && !xmpp::resource_of(to).empty();
    if (is_to_occupant && !is_from_occupant) {
        // The first tells a client to join again (XEP-0410).
        return xmpp::is_ping(request) ? xmpp::error_for(request, "cancel", "not-acceptable")
                                      : xmpp::error_for(request, "modify", "bad-request");
    }
    if (xmpp::is_ping(request)) {
        return xmpp::result_for(request);
    }
    const Element* info = request.find("query", ns::disco_info);
    const Element* query = info != nullptr ? info : request.find("query", ns::disco_items);
    if (query == nullptr || request["type"] != "get") {
        return xmpp::error_for(request, "cancel", "service-unavailable");
    }
    if (!(*query)["node"].empty()) {
        auto answer = about_node(context, request, *query);
        return answer ? result_with(request, std::move(*answer))
                      : xmpp::error_for(request, "cancel", "item-not-found");
    }
    constexpr std::size_t longest_name_bytes = 200;
    const std::string title = context.coordinator.games().title(context.language_for(request));
    const std::string name(text::head(title, longest_name_bytes));
    return result_with(request, info != nullptr ? describe(*identity, name) : list_items(to, name));
}

}  // namespace stanze::server
