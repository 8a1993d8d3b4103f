#pragma once

#include "server/commands/context.hpp"

namespace stanze::server {

// Shows the link for browsers, after opening or closing the game to the local network if asked to.
void switch_web(CommandContext& context, std::string_view wish);

// Says who can open a link of this reach, and what the host should know about that.
std::string remark_on(const WebAddress& address, Language language = in_english);

}  // namespace stanze::server
