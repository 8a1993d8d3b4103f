#pragma once

#include <optional>
#include <string>

#include "agents/client/view_mirror.hpp"
#include "schema/protocol/invitation.hpp"

namespace stanze::agents {

// This is what a front-end shows of the link that opens the game in a browser.
struct BrowserLink {
    std::string url;
    bool is_for_phones = false;  // Otherwise it works on this machine alone.
    std::string explanation;
    std::string caution;
    std::optional<Option> change;  // With this, an owner opens or closes the game to phones.

    bool operator==(const BrowserLink&) const = default;
};

// Returns nothing if the game has no page, or if this player's machine cannot reach it.
std::optional<BrowserLink> browser_link_of(const ViewMirror& mirror, const Invitation& invitation);

}  // namespace stanze::agents
