#include "agents/client/browser_link.hpp"

#include "schema/language/message.hpp"
#include "schema/protocol/web_link.hpp"

namespace stanze::agents {
namespace {

bool is_on_this_machine(const Invitation& invitation) {
    const std::string host = invitation.server ? invitation.server->endpoint.host : "";
    return host == "localhost" || host == "::1" || host.starts_with("127.");
}

}  // namespace

std::optional<BrowserLink> browser_link_of(const ViewMirror& mirror, const Invitation& invitation) {
    const WebAddress& address = mirror.web();
    const bool is_owner = mirror.standing().rank == "owner";
    const bool is_closed = address.reach == reaches::machine;
    if (address.url.empty() || (is_closed && !is_owner && !is_on_this_machine(invitation))) {
        return std::nullopt;
    }
    const auto say = [&](Key key) { return in_words(mirror.language(), key); };
    BrowserLink link{.url = web_link(address, invitation), .is_for_phones = !is_closed};
    if (is_closed) {
        link.explanation =
            is_owner ? say("client.link_for_host"_msg) : say("client.link_for_machine"_msg);
    } else if (address.reach == reaches::network) {
        link.explanation = say("client.link_for_network"_msg);
    } else {
        link.explanation = say("client.link_for_all"_msg);
    }
    if (address.url.starts_with("http:") && (is_owner || !is_closed)) {
        link.caution = say("client.caution_about_http"_msg);
    }
    if (is_owner && is_closed) {
        link.change = Option{say("client.open_to_phones"_msg), {.verb = "@mod", .text = "web on"}};
    } else if (is_owner && address.reach == reaches::network) {
        link.change =
            Option{say("client.close_to_phones"_msg), {.verb = "@mod", .text = "web off"}};
    }
    return link;
}

}  // namespace stanze::agents
