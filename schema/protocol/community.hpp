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
    std::string rank;      // It is "moderator" or "owner", or empty for a player.
    bool paused = false;   // A moderator has paused every game.

    bool operator==(const Standing&) const = default;
};

// A preview is what somebody may know before they join.
struct Preview {
    std::string title;
    std::string name;       // The account already plays under this name.
    std::string objection;  // It says why the name that was asked about will not do.
    Catalogue avatars;      // A new player can wear each of these costumes.
    std::string language;   // These two are as in a welcome.
    std::vector<std::string> languages;

    bool operator==(const Preview&) const = default;
};

// Browsers open the game here. A link is this address with an invitation as its fragment.
struct WebAddress {
    std::string url;
    std::string reach;      // It is "machine", "network" or "internet".
    std::string anonymous;  // Guests log in at this domain of a shared server.

    bool operator==(const WebAddress&) const = default;
};

}  // namespace stanze
