#pragma once

#include "server/community/errand.hpp"

// How seats and roles change hands.
namespace stanze::server {

void sit(Errand& errand, Party& party, std::string_view last_actor);
void stand(Errand& errand, Party& party, std::string_view arguments);
void pass_seat(Errand& errand, Party& party, std::string_view name);
void assign_seat(Errand& errand, Party& party, std::string_view arguments);
void unseat(Errand& errand, Party& party, std::string_view name);
void choose_role(Errand& errand, std::string_view wish);

// The end of a turn in timed mode.
void rotate_seats(Errand& errand, Party& party);

// Anybody else is a denial.
const Member& member_called(Errand& errand, Party& party, std::string_view name);

}  // namespace stanze::server
