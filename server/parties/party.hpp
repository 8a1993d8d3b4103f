#pragma once

#include <functional>
#include <map>
#include <vector>

#include "server/coordinator/roster.hpp"

namespace stanze::server {

// A party's members and seats. A member with no seat is a spectator. Seats are made as they are
// needed, and stay when they are given up.
struct Party : Charter {
    std::vector<Seat> seats;
    std::vector<Membership> members;  // By position.
    std::map<AccountId, bool> passes;
    std::vector<Save> saves;
    int seconds_into_turn = 0;
    bool has_ended = false;  // It is about to go.

    // Null if there is none.
    Membership* membership_of(AccountId account);
    Seat* seat_of(AccountId account);

    int actors() const;
    int audience() const { return static_cast<int>(members.size()) - actors(); }
    bool has_free_seat() const { return actors() < capacity; }
    bool welcomes(AccountId account) const;
    std::vector<AccountId> member_accounts() const;
    std::vector<AccountId> actor_accounts() const;
    std::vector<AccountId> spectator_accounts() const;

    // There must be one. It is the account's last if that is free, or else one that has been
    // played.
    Seat& free_seat_for(AccountId account, Roster& roster);

    // Whoever had the seat gets the account's own, or becomes a spectator who follows it.
    void give(Seat& seat, AccountId account, Writes& writes);
    void give_free_seat(AccountId account, Roster& roster, Writes& writes);
    void unseat(AccountId account, Writes& writes);

    // Those who have waited longest get the seats that are free, those of the absent, and then
    // those that have been held longest. Returns the newly seated.
    std::vector<AccountId> rotate(const std::function<bool(AccountId)>& is_present, Roster& roster,
                                  Writes& writes);

    // If the account is the host, whoever has been there longest follows, if anybody is left.
    void replace_host(AccountId account, Writes& writes);

    void give_pass(AccountId account, bool is_welcome, Writes& writes);
    void send_to_back(AccountId account, Writes& writes);
    void store_charter(Writes& writes) const {
        writes.emplace_back(static_cast<const Charter&>(*this));
    }
};

}  // namespace stanze::server
