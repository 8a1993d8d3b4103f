#pragma once

#include <cstdint>
#include <string>

#include "schema/ids.hpp"
#include "world/game.hpp"

// The numbers behind the enumerations are stored, so they only grow at the end.
namespace stanze::server {

enum class Mode : std::uint8_t { tag, king, timed };

struct Charter {
    GameId game{};
    std::string name;
    AccountId host{};
    Mode mode = Mode::tag;
    world::Keyboard::Rule keyboard = world::Keyboard::Rule::seat;
    int turn_seconds = 0;
    int capacity = 0;  // Of seats.
    int most_spectators = 0;
    bool is_private = false;
    bool has_started = false;
};

struct EndedParty {
    GameId game{};
};

struct Membership {
    AccountId account{};
    GameId game{};
    std::int64_t position = 0;
    SeatId follows{};
    std::string role;  // Chosen, and not yet given to a character.
};

struct EndedMembership {
    AccountId account{};
};

struct Pass {
    GameId game{};
    AccountId account{};
    bool is_welcome = false;
};

// Writing one copies the game's facts as they are then.
struct Save {
    GameId game{};
    std::string name;
    std::int64_t time = 0;
};

struct DeletedSave {
    GameId game{};
    std::string name;
};

struct ClearedGame {
    GameId game{};
};

struct Passage {
    GameId game{};
    std::int64_t number = 0;
    AccountId account{};
    std::string text;
};

}  // namespace stanze::server
