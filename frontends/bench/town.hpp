#pragma once

#include <string>

// The world of all trials. Players start in a hub, whose exit "doorN" leads to "Room N". Those
// rooms form a ring from west to east, and each player has a "ballN" in the one that is meant for
// them.
namespace stanze::bench {

struct Town {
    int players;

    int rooms() const;
    int room_of(int player) const { return player % rooms(); }
    int people_in(int room) const { return (players - room + rooms() - 1) / rooms(); }
    std::string source() const;
};

}  // namespace stanze::bench
