#pragma once

#include <deque>

#include "frontends/bench/chat/talker.hpp"

// What talkers say to get where they belong, and how they get there together.
namespace stanze::bench {

inline constexpr const char* game_room = "game@world.localhost";

std::string servers_own_room(int room);

Talker::Script xmpp_login(bool has_stream_management);
Talker::Step join(const std::string& room, int player);
std::string group_message(const std::string& room, const std::string& body);

// Makes them a few at a time, and returns when all are ready.
void assemble(agents::EventLoop& loop, std::deque<Talker>& talkers, int count,
              const std::function<void(int player)>& add);

}  // namespace stanze::bench
