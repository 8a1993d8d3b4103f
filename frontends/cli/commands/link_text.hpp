#pragma once

#include <string>
#include <string_view>

#include "schema/protocol/community.hpp"

// These write what standard output shows of the ways into a game.
namespace stanze::cli {

// Returns lines that say who can open the link, with its QR code if a phone can. Otherwise they
// advise to do `how_to_open`.
std::string remarks_and_code(const WebAddress& address, const std::string& link,
                             std::string_view how_to_open);

std::string qr_code(const std::string& text);

}  // namespace stanze::cli
