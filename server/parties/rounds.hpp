#pragma once

#include "server/coordinator/house.hpp"

namespace stanze::server {

// To be called once a second: it rotates timed seats, and brings the lobby's lists up to date.
void make_rounds(House& house, Entry& entry);

}  // namespace stanze::server
