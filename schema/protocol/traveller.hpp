#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "schema/ids.hpp"

namespace stanze {

// A thing that has been carried out of its world. Its state and contents wait for it there.
struct Keepsake {
    std::string home;  // Marks the game that it belongs to. A game's own things have none.
    EntityId id;       // In that game.
    std::string name;
    std::string description;

    bool operator==(const Keepsake&) const = default;
};

// What one coordinator hands to another when a player walks through a portal.
struct Traveller {
    std::uint64_t journey = 0;  // It rises, so that one who is handed over again arrives once.
    std::string address;
    std::string name;
    std::string description;
    std::string pronouns;
    std::vector<Keepsake> belongings;

    bool operator==(const Traveller&) const = default;
};

}  // namespace stanze
