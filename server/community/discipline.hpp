#pragma once

#include "server/community/errand.hpp"

// The powers over one player.
namespace stanze::server {

void kick(Errand& errand, std::string_view arguments);
void mute(Errand& errand, std::string_view arguments);
void unmute(Errand& errand, std::string_view name);
void teleport(Errand& errand, std::string_view arguments);
void rename_player(Errand& errand, std::string_view arguments);
void set_rank(Errand& errand, std::string_view arguments);
void erase(Errand& errand, std::string_view name);

std::string name_of(Rank rank);

// Anybody of the caller's rank or above is a denial.
void require_power_over(const Errand& errand, const Member& member);
void change_rank(Errand& errand, Member& member, Rank rank);

// From "[TIME] [REASON]".
struct Sentence {
    std::int64_t until = for_ever;
    std::string reason;

    Sentence(std::string_view arguments, std::int64_t now);

    std::string term() const;

    // " until ...: reason", or a full stop.
    std::string text() const;
};

}  // namespace stanze::server
