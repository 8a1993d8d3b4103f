#pragma once

#include <string>
#include <vector>

#include "schema/protocol/event.hpp"

namespace stanze {

struct ActorView {
    std::string name;
    std::string role;

    bool operator==(const ActorView&) const = default;
};

// The lobby lists each party like this.
struct PartyView {
    std::string name;
    std::string host;
    std::string mode;
    int seats = 0;
    std::vector<ActorView> actors;
    int spectators = 0;
    bool started = false;
    bool is_private = false;
    std::vector<Option> options;  // These are the ways for an outsider to come in.

    bool operator==(const PartyView&) const = default;
};

struct LobbyView {
    std::vector<PartyView> parties;  // The reader's own comes first.
    std::vector<Option> options;     // The reader can do these in that one.

    bool operator==(const LobbyView&) const = default;
};

// A standing says who a player is and where they belong, whatever their view shows.
struct Standing {
    std::string name;
    std::string party;
    bool lobby = false;
    bool spectator = false;
    std::string watching;  // They get this actor's view.

    bool operator==(const Standing&) const = default;
};

}  // namespace stanze
