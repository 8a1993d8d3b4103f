#pragma once

#include "server/community/errand.hpp"

// What players decide about themselves.
namespace stanze::server {

void profile(Errand& errand, std::string_view rest);
void ignore(Errand& errand, std::string_view name);
void unignore(Errand& errand, std::string_view name);
void recap(Errand& errand, std::string_view rest);

// Stores the profile, and shows it to whoever can see its player.
void publish_profile(Errand& errand, Member& member);

}  // namespace stanze::server
