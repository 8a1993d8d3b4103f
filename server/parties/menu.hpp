#pragma once

#include "server/coordinator/house.hpp"

namespace stanze::server {

// The line is what follows "party".
Option party_option(std::string text, std::string line);

// What a member can do in the party, for those who would rather click than type.
std::vector<Option> menu_of(House& house, Party& party, AccountId account);

}  // namespace stanze::server
