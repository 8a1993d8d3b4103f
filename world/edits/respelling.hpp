#pragma once

#include <string>
#include <string_view>

#include "schema/fact.hpp"
#include "world/model/world.hpp"

// These functions apply one renaming to what a game has saved. Whatever had the new id before
// becomes "ID (replaced)" until the id is free again, so the reverse renaming undoes it exactly.
namespace stanze::world {

// An id of another kind or owner stays as it is.
std::string respelt(const Renaming& renaming, std::string_view kind, const std::string& id,
                    std::string_view owner = "");

void respell(const Renaming& renaming, Fact& fact);

}  // namespace stanze::world
