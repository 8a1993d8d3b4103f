#pragma once

#include <span>

#include "server/community/errand.hpp"

namespace stanze::server {

// Something that only moderators or owners can do.
struct Power {
    std::string_view word;
    std::string_view arguments;  // Those in brackets can be left out.
    std::string_view purpose;
    Rank needs;
    void (*use)(Errand& errand, std::string_view arguments);
};

std::span<const Power> powers();

// The line after "mod".
void moderation(Errand& errand, std::string_view line);

}  // namespace stanze::server
