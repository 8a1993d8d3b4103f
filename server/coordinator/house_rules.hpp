#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "server/parties/programme.hpp"

namespace stanze::server {

// What the host has decided.
struct HouseRules {
    unsigned commands_per_second = 0;
    Programme programme;  // With no way to make a game, there are no parties, recaps or moderators.

    // By default there is one if the world is for parties, and its open game has no players.
    std::optional<bool> has_lobby;
    int most_spectators = limits::spectators_of_a_party;

    std::map<std::string, std::string> portals;  // By name, the coordinator at the other side.
    // What this game's things are known by abroad. It must be the same in every backup.
    std::string portal_mark;

    // Whether an exception in a command is logged and undone. Tests and fuzzers want to see it.
    bool survives_faults = false;

    // These are for a private XMPP server.
    std::string home_domain;
    std::string first_token;
    std::function<std::string(const std::string& token)> invitation_with;
    int most_signups = limits::signups_from_one_address.burst;  // 0 for no limit.

    bool has_community() const { return programme.make_game != nullptr; }
};

}  // namespace stanze::server
