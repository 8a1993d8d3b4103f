#pragma once

#include <map>

#include "schema/lookup.hpp"
#include "server/store/records.hpp"

namespace stanze::server {

// Describes a group that has a game of its own. A member with a seat is an actor, and one without
// is a spectator. Seats are made as they are needed, and stay when they are given up.
struct Party : PartySettings {
    std::vector<Seat> seats;
    std::vector<Membership> members;   // Whoever has waited longest for a change of seat is first.
    std::map<AccountId, bool> passes;  // True invites the account, and false expels it.
    std::vector<Save> saves;
    int seconds_into_turn = 0;
    bool has_ended = false;

    // These return null if there is none. A save's name may be in any case.
    const Membership* membership_of(AccountId account) const {
        return find_by(members, account, &Membership::account);
    }
    const Seat* seat_of(AccountId account) const { return find_by(seats, account, &Seat::account); }
    const Save* save_called(std::string_view wish) const;

    // A moderator has dealt it, and only moderators lead it.
    bool is_dealt() const { return leader == nobody; }
    int actors() const;
    int spectators() const { return static_cast<int>(members.size()) - actors(); }
    bool has_free_seat() const { return actors() < capacity; }
    bool welcomes(AccountId account) const;
    std::vector<AccountId> member_accounts() const;
    std::vector<AccountId> actor_accounts() const;
    std::vector<AccountId> spectator_accounts() const;
};

// Players know the modes and the keyboard's rules by these words.
inline constexpr EnumNames<Mode, 3> mode_names{{"tag", "king", "timed"}};
inline constexpr EnumNames<world::KeyboardPolicy::Rule, 3> keyboard_names{
    {"seat", "everybody", "vote"}};

}  // namespace stanze::server
