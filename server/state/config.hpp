#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "schema/limits.hpp"
#include "schema/protocol/community.hpp"
#include "schema/result.hpp"
#include "server/state/game_info.hpp"

namespace stanze::server {

// Holds what the host has decided about the server. None of it is stored.
struct ServerConfig {
    unsigned commands_per_second = 0;
    GameInfo game_info;
    // By default there is a lobby if the world is for parties, and its open game has no players.
    std::optional<bool> has_lobby;
    int most_spectators = limits::spectators_of_a_party;
    // Maps a portal's name to the domain of the coordinator at its other side.
    std::map<std::string, std::string> portals;
    // Other worlds know this game's things by this mark, so it is the same in every backup.
    std::string portal_mark;
    // An exception in a command is then logged and undone. Tests and fuzzers want to see it.
    bool survives_faults = false;
    // This is the address of a player who hosts the world from their own front-end.
    std::string owner;
    // An existing server gives guests a new address of this domain at each login.
    std::string anonymous_domain;
    // These two are set if browsers can play.
    std::function<WebAddress()> web_address;
    std::function<std::string(const std::string& token)> web_link_with;

    // The rest is set only with a private XMPP server.
    std::string home_domain;
    std::string first_token;
    std::function<std::string(const std::string& token)> invitation_with;
    std::function<Result<void>(bool is_open)> open_web;  // It is for other machines' browsers.
    int most_signups = limits::signups_from_one_address.burst;  // 0 lifts the limit.

    // Without a way to make games there are no parties, recaps or moderators, as in solo play.
    bool has_community() const { return game_info.make_game != nullptr; }
};

}  // namespace stanze::server
