#pragma once

#include "server/community/errand.hpp"

// What players decide about themselves.
namespace stanze::server {

void profile(Errand& errand, std::string_view rest);
void ignore(Errand& errand, std::string_view name);
void unignore(Errand& errand, std::string_view name);
void recap(Errand& errand, std::string_view rest);

// Tells the member's room. The profile is still to be published.
void rename(Errand& errand, Member& member, const std::string& name);

// Stores the profile, and shows it to whoever can see its player.
void publish_profile(Errand& errand, Member& member);

}  // namespace stanze::server
