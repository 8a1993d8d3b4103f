#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "agents/client/browser_link.hpp"
#include "frontends/terminal/cells.hpp"

namespace stanze::terminal {

// The terminal answers this line itself.
inline constexpr std::string_view link_command = "@web";

struct PlacedLine {
    int row = 0;
    int column = 0;
    StyledLine line;
};

// Lays out the link with its QR code on a whole screen. The remark answers the player's last key.
std::vector<PlacedLine> draw_link_page(const agents::BrowserLink& link, const std::string& remark,
                                       int width, int height);

// Says the same in sentences, with the link on a line of its own.
std::string link_in_words(const std::optional<agents::BrowserLink>& link);

}  // namespace stanze::terminal
