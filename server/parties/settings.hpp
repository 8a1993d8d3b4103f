#pragma once

#include "server/community/errand.hpp"

// What a party's host can set.
namespace stanze::server {

void set_mode(Errand& errand, Party& party, std::string_view arguments);
void set_keyboard(Errand& errand, Party& party, std::string_view rule);
void set_seats(Errand& errand, Party& party, std::string_view count);
void set_spectators(Errand& errand, Party& party, std::string_view count);
void make_private(Errand& errand, Party& party, std::string_view arguments);
void make_public(Errand& errand, Party& party, std::string_view arguments);
void hand_over(Errand& errand, Party& party, std::string_view name);

std::optional<Mode> mode_called(std::string_view name);
std::string name_of(Mode mode);
std::string name_of(world::Keyboard::Rule rule);

// The server's limit may have been lowered since the party's was set.
int most_spectators(const House& house, const Party& party);

}  // namespace stanze::server
