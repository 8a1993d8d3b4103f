#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "schema/ids.hpp"

namespace stanze {

// A keepsake is a thing that has been carried out of its world. Its state and contents wait there.
struct Keepsake {
    std::string home;  // It marks the game that owns the thing, and is empty in that game.
    EntityId id;       // This is its id in that game.
    std::string name;
    std::string description;

    bool operator==(const Keepsake&) const = default;
};

// One coordinator hands this to another when a player walks through a portal.
struct Traveller {
    std::uint64_t journey = 0;  // It rises, so that one who is handed over again arrives once.
    std::string address;
    std::string name;
    std::string description;
    std::string pronouns;
    std::vector<Keepsake> belongings;
    std::string language;  // It is their own choice, if they have made one.
    std::string locale;    // They read this language where they come from.

    bool operator==(const Traveller&) const = default;
};

}  // namespace stanze
