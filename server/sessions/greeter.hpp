#pragma once

#include "server/games/games.hpp"

namespace stanze::server {

// Says why a user is shown a game: they have connected, have reconnected, have been moved, or read
// another language now.
enum class Greeting : std::uint8_t { opening, resumption, move, new_language };

// Writes what a user is shown on coming to a game. It moves nobody.
class Greeter {
public:
    struct Arrival {
        Greeting greeting = Greeting::opening;
        bool is_newcomer = false;
        std::int64_t missed_since = for_ever;  // The user has been away since this serial.
    };

    using CommandWords = std::vector<std::string> (*)(Language);

    // A welcome lists the words of the server's own commands among its verbs.
    Greeter(const ServerState& state, Games& games, Outbox& outbox, CommandWords command_words)
        : state_(state), games_(games), outbox_(outbox), command_words_(command_words) {}

    void greet(const OnlineUser& user, const std::vector<Connection>& connections,
               const Arrival& arrival);

    // Returns all that a client needs in order to be in step, with no text.
    Update full_update_for(const OnlineUser& user);
    // Returns what the player has yet to hear of edits to the world, and then their room. It then
    // counts as told.
    std::vector<Event> take_notices(const OnlineUser& user);
    std::vector<Event> opening_for_spectator(const OnlineUser& user, bool is_newcomer);

private:
    void add_recap(const OnlineUser& user, const Arrival& arrival, Update& update);

    const ServerState& state_;
    Games& games_;
    Outbox& outbox_;
    CommandWords command_words_;
};

}  // namespace stanze::server
