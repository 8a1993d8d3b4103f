#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "schema/language/message.hpp"
#include "schema/lookup.hpp"
#include "schema/result.hpp"
#include "schema/text/names.hpp"
#include "server/state/journal.hpp"
#include "server/state/name_spotter.hpp"
#include "server/state/token_bucket.hpp"

namespace stanze::server {

// Describes one account in the roster. A mind of the open game has one too, with no name.
struct Member : Profile {
    // These limit how often a member does certain things, and are not stored.
    struct Limits {
        TokenBucket renames;
        TokenBucket transcripts;
        TokenBucket unwanted_lines;
    };

    std::string address;
    EntityId character;  // It is in the open game, and is empty until they have been there.
    std::set<AccountId> ignored;
    std::size_t ignored_by = 0;  // So many players ignore this one.
    Limits rates;

    bool is_moderator() const { return is_at_least(rank, Rank::moderator); }
    world::PlayerAppearance appearance() const { return {name, description, pronouns, avatar}; }
};

// Owns the accounts, names and profiles of everybody who has ever played. A member stays at its
// place in memory until it is erased.
class Roster {
public:
    explicit Roster(Journal& journal, const Saved& saved = {});

    // These return null if there is no such member. A name may be a former one, and in any case.
    const Member* find(AccountId account) const { return find_under(members_, account); }
    const Member* find(const std::string& address) const {
        return find(value_under(by_address_, address));
    }
    const Member* named(std::string_view name) const;
    const std::map<AccountId, Member>& all() const { return members_; }
    std::string name_of(AccountId account) const;
    Message label_of(AccountId account) const;  // Use this where the account may have been erased.
    // A name is taken if it could pass for a member's or a reserved one.
    bool is_taken(const std::string& name) const { return names_.contains(name); }
    const NameSpotter& name_spotter() const { return name_spotter_; }

    // Keeps players from taking these names, in place of those that were reserved before.
    void reserve(std::vector<std::string> names);

    // Makes an account. A player gets the wished name, or one near it that passes for no other.
    const Member& admit(const std::string& address, const std::optional<std::string>& wished_name);
    Result<void, Message> rename(const Member& member, const std::string& name);
    // Changes any field of the profile but the name.
    template <class Value>
    void set(const Member& member, Value Profile::* field, std::type_identity_t<Value> value) {
        members_.at(member.account).*field = std::move(value);
        store(member);
    }
    void set_ignoring(const Member& member, const Member& other, bool ignores);
    void erase(AccountId account);
    Member::Limits& rates_of(const Member& member) { return members_.at(member.account).rates; }

    // Gives the member a seat in the open game: that of an NPC's body, or else a new character.
    void give_character(const Member& member, const EntityId& body);
    // Makes up the ids of a seat, which Parties stores once somebody takes it.
    Seat new_seat(GameId game, const EntityId& body = {});

private:
    void store(const Profile& profile) { journal_->add(profile); }
    std::string free_name_near(const std::string& wish, AccountId account) const;
    void claim_names(const Member& member);
    void release_names(const Member& member);

    Journal* journal_;
    std::map<AccountId, Member> members_;
    std::unordered_map<std::string, AccountId> by_address_;
    std::unordered_map<std::string, AccountId> by_name_;
    LookAlikeSet names_;
    NameSpotter name_spotter_;
    std::vector<std::string> reserved_names_;
    AccountId last_account_{};
    SeatId last_seat_{};
    CharacterId last_character_{};
};

}  // namespace stanze::server
