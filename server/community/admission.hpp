#pragma once

#include "server/community/errand.hpp"

// The powers over the gate.
namespace stanze::server {

void ban(Errand& errand, std::string_view arguments);
void unban(Errand& errand, std::string_view whom);
void list_bans(Errand& errand, std::string_view arguments);

void allow(Errand& errand, std::string_view whom);
void disallow(Errand& errand, std::string_view whom);
void switch_allow_list(Errand& errand, std::string_view state);

void invite(Errand& errand, std::string_view time);
void list_invitations(Errand& errand, std::string_view arguments);
void revoke(Errand& errand, std::string_view which);

}  // namespace stanze::server
