#pragma once

#include "server/community/errand.hpp"

namespace stanze::server {

// The line after "party".
void party_command(Errand& errand, std::string_view line);

}  // namespace stanze::server
