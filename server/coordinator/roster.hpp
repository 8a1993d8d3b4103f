#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "schema/text/names.hpp"
#include "server/coordinator/allowance.hpp"
#include "server/coordinator/caller.hpp"

namespace stanze::server {

struct Member : Profile {
    std::string address;
    EntityId character;  // In the open game, once they have been there.
    std::set<AccountId> ignored;
    std::size_t ignored_by = 0;  // A count of players.

    // These are not stored.
    Allowance renames;
    Allowance transcripts;
    Allowance unwanted_lines;

    world::Persona persona() const { return {name, description, pronouns, avatar}; }
};

// Everybody who has ever played: their accounts, names and profiles.
class Roster {
public:
    Roster() = default;
    explicit Roster(const Saved& saved);

    // No player can take these. They replace those that were reserved before.
    void reserve(std::vector<std::string> names);

    // These give null for anybody else. A name may be a former one, and is in any case.
    Member* find(AccountId account);
    Member* find(const std::string& address);
    Member* named(std::string_view name);
    const std::map<AccountId, Member>& all() const { return members_; }
    std::string name_of(AccountId account) const;

    // Gives a newcomer an account, and a name that cannot be taken for another.
    Member& admit(const Caller& caller, Writes& writes);
    Result<void> rename(Member& member, const std::string& name);
    static void set_ignoring(Member& member, Member& other, bool ignores, Writes& writes);
    void erase(AccountId account, Writes& writes);

    // With a character of its own, unless a body is given. It is for the caller to store.
    Seat new_seat(GameId game, const EntityId& body = {});
    void give_character(Member& member, const EntityId& body, Writes& writes);

private:
    std::string free_name_near(const std::string& wish, AccountId account) const;
    void claim_names(const Member& member);
    void release_names(const Member& member);

    std::map<AccountId, Member> members_;
    std::unordered_map<std::string, AccountId> by_address_;
    std::unordered_map<std::string, AccountId> by_name_;
    LookAlikeSet names_;
    std::vector<std::string> reserved_names_;
    AccountId last_account_{};
    SeatId last_seat_{};
    CharacterId last_character_{};
};

}  // namespace stanze::server
