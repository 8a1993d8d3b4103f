#pragma once

#include <unordered_map>

#include "schema/text/names.hpp"
#include "server/state/party.hpp"
#include "server/state/roster.hpp"

namespace stanze::server {

// Owns every party, awake or asleep. An account is a member of one at most. It changes records
// only; Placement then moves the players to match them.
class Parties {
public:
    Parties(Journal& journal, Roster& roster, const Saved& saved = {});

    // These return null if there is no such party. A name may be in any case.
    const Party* find(GameId game) const { return find_under(parties_, game); }
    const Party* named(std::string_view name) const;
    const Party* of(AccountId account) const { return find(value_under(by_member_, account)); }
    const std::map<GameId, Party>& all() const { return parties_; }
    bool could_pass_for_another(const std::string& name) const { return names_.contains(name); }

    // Makes a party with no members, and chooses the id of its game.
    const Party& found(PartySettings settings);
    // Changes any setting but the game and the name.
    template <class Value>
    void set(const Party& party, Value PartySettings::* field, std::type_identity_t<Value> value) {
        own(party).*field = value;
        store(party);
    }
    // Removes all members, and takes the party off the lists.
    void disband(const Party& party);
    // Deletes a disbanded party with its game, of which nothing may be written afterwards.
    void erase(const Party& party);

    // With a home, the account only looks in.
    void add(const Party& party, AccountId account, GameId home = {});
    void remove(const Party& party, AccountId account);
    // If the account is the leader, the member who is first in line follows, if there is one.
    void replace_leader(const Party& party, AccountId account);
    void give_pass(const Party& party, AccountId account, bool is_welcome);
    // Drops the passes of an erased account, as the store does by itself.
    void forget_passes(AccountId account);
    void set_role(const Party& party, AccountId account, std::string role);
    void follow(const Party& party, AccountId account, SeatId seat);

    // Whoever had the seat gets the account's own, or becomes a spectator who follows it. Null
    // stands for a free seat: the account's last, or else one that has been played, or a new one.
    void give_seat(const Party& party, AccountId account, const Seat* seat = nullptr);
    void unseat(const Party& party, AccountId account);

    // Counts a second of a timed turn, and returns true if that ends it.
    bool count_second(const Party& party);
    void restart_turn(const Party& party) { own(party).seconds_into_turn = 0; }
    // Those who have waited longest get the seats that are free, those of the absent, and then
    // those that have been held longest. Returns the newly seated.
    std::vector<AccountId> rotate(const Party& party,
                                  const std::function<bool(AccountId)>& is_present);

    // The store copies the game's facts to a save and back. A load can first keep them as a save.
    void save(const Party& party, std::string_view name, std::int64_t now);
    void load(const Party& party, std::string name, std::string_view keep_as, std::int64_t now);
    void delete_save(const Party& party, const Save& save);

private:
    Party& own(const Party& party) { return parties_.at(party.game); }
    Membership& own(const Party& party, AccountId account);
    void store(const PartySettings& settings) { journal_->add(settings); }
    const Party& insert(const PartySettings& settings);
    const Seat& free_seat_for(const Party& party, AccountId account);
    void put(const Party& party, const Seat& seat, AccountId account, AccountId last_account);
    void send_to_back(const Party& party, AccountId account);
    const Save& list_save(const Party& party, std::string_view name, std::int64_t now);

    Journal* journal_;
    Roster* roster_;
    std::map<GameId, Party> parties_;
    std::unordered_map<std::string, GameId> by_name_;
    std::unordered_map<AccountId, GameId> by_member_;
    LookAlikeSet names_;
    GameId last_game_ = open_game;
};

}  // namespace stanze::server
