#include "agents/client/browser_link.hpp"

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
    BrowserLink link{.url = web_link(address, invitation), .is_for_phones = !is_closed};
    if (is_closed) {
        link.explanation =
            is_owner
                ? "For now, the link works only on the machine that hosts the game."
                : "The link works only on this machine, until the host opens the game to phones.";
    } else if (address.reach == reaches::network) {
        link.explanation = "To join, scan the code or open the link on the same network.";
    } else {
        link.explanation = "To join, scan the code or open the link.";
    }
    if (address.url.starts_with("http:") && (is_owner || !is_closed)) {
        link.caution = caution_about_http;
    }
    if (is_owner && is_closed) {
        link.change = Option{"Open to phones", {.verb = "@mod", .text = "web on"}};
    } else if (is_owner && address.reach == reaches::network) {
        link.change = Option{"Close to phones", {.verb = "@mod", .text = "web off"}};
    }
    return link;
}

}  // namespace stanze::agents
