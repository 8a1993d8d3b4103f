#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "schema/text/names.hpp"
#include "server/coordinator/caller.hpp"

namespace stanze::server {

struct Member {
    AccountId account{};
    std::string name;
    EntityId character;
};

// Everybody who has ever played: their accounts, names and seats.
class Roster {
public:
    Roster() = default;
    Roster(const Saved& saved, const std::vector<std::string>& npc_names);

    const Member* find(const std::string& address) const;

    // Gives a newcomer an account, a seat, and a name that cannot be taken for another.
    const Member& admit(const Caller& caller, Writes& writes);

private:
    std::string free_name_near(const std::string& wish, AccountId account) const;

    std::unordered_map<std::string, Member> members_;
    LookAlikeSet names_;
    AccountId last_account_{};
    SeatId last_seat_{};
    CharacterId last_character_{};
};

}  // namespace stanze::server
