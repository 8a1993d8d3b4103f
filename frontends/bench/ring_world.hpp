#pragma once

#include <filesystem>
#include <string>

namespace stanze::bench {

// This is the world of all trials. Players start in a hub, whose exit "doorN" leads to "Room N".
// Those rooms form a ring from west to east, and each player has a "ballN" in one of them.
struct RingWorld {
    int players;

    int rooms() const;
    int room_of(int player) const { return player % rooms(); }
    int people_in(int room) const { return (players - room + rooms() - 1) / rooms(); }
    std::string source() const;
    std::filesystem::path written_in(const std::filesystem::path& folder) const;
};

}  // namespace stanze::bench
