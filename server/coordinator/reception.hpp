#pragma once

#include "server/coordinator/house.hpp"

// Opening screens.
namespace stanze::server {

// The caller is shown in, or told why not. One who is new gets an account.
void receive(House& house, const Caller& caller, Greeting greeting, Entry& entry);

// For the screens that were open before the house was reset.
void receive_again(House& house, const std::vector<OpenScreen>& screens, Entry& entry);

}  // namespace stanze::server
