#pragma once

#include <deque>

#include "frontends/bench/chat/raw_client.hpp"

// These write the XMPP that raw clients send to log in, join a room and speak.
namespace stanze::bench {

inline constexpr const char* game_room = "game@world.localhost";

std::string servers_own_room(int room);

RawClient::Script xmpp_login(bool has_stream_management);
RawClient::Step join(const std::string& room, int player);
std::string group_message(const std::string& room, const std::string& body);

// Adds the clients a few at a time, and returns when all have finished their scripts.
void connect_all(agents::EventLoop& loop, std::deque<RawClient>& clients, int count,
                 const std::function<void(int player)>& add);

}  // namespace stanze::bench
