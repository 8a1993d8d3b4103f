#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "schema/ids.hpp"
#include "world/game.hpp"

// These records hold parties, with their saves and transcripts. The numbers behind the enumerations
// are stored, so those only grow at the end.
namespace stanze::server {

// Says who hands a party's seats on: their actors, the leader, or the clock.
enum class Mode : std::uint8_t { tag, king, timed };

struct PartySettings {
    GameId game{};
    std::string name;
    AccountId leader{};  // Players know the leader as the party's host. A dealt group has none.
    Mode mode = Mode::tag;
    world::KeyboardPolicy::Rule keyboard = world::KeyboardPolicy::Rule::seat;
    int turn_seconds = 0;
    int capacity = 0;  // The party has at most so many actors.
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
    std::string role;  // It has been chosen, and not yet given to a character.
    GameId home{};     // A moderator who only looks in goes back to this game.

    bool is_visit() const { return home != GameId{}; }
};

struct EndedMembership {
    AccountId account{};
};

// Invites an account to a party, or expels it.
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

// The game's facts become those of a save, and what they were can be kept as another.
struct LoadedSave {
    GameId game{};
    std::string name;
    std::optional<Save> kept;
};

// Holds one piece of a party's transcript.
struct Passage {
    static constexpr const char* every_member = "*";

    GameId game{};
    std::int64_t number = 0;  // The transcript has so many bytes up to the end of this passage.
    AccountId account{};      // This account caused it.
    std::string readers;      // It lists accounts, with a space before and after each.
    bool is_in_full_record = true;
    std::string text;  // It has a wording for each language that was in use.
};

// From now on, every member can read the full record of all that has happened so far.
struct RevealedTranscript {
    GameId game{};
};

// A story does not say whether its ending is a good one.
enum class Ending : std::uint8_t { none, won, lost, ended };

// Holds how one game has gone.
struct GameTally {
    GameId game{};
    int seconds = 0;  // It has been played for so long, without its pauses.
    int seconds_at_progress = 0;
    int goals_done = 0;
    Ending ending = Ending::none;
    int losses = 0;
    int hints = 0;
    int aids = 0;  // Moderators have given so many things and goals.
};

struct PlayerTally {
    GameId game{};
    AccountId account{};
    int commands = 0;
    int refusals = 0;
    int goals_done = 0;
    std::string room;  // This is the name of the last one, in the world's own language.
};

}  // namespace stanze::server
