#pragma once

#include <functional>
#include <map>
#include <set>
#include <vector>

#include <boost/circular_buffer.hpp>

#include "server/state/roster.hpp"

namespace stanze::server {

// Keeps what players lately said and did in public in one game, and who was where. A player who
// goes offline is later told of that room's deeds and their party's talk, but no other speech.
class RecapLog {
public:
    // This stands for the room of what the whole game hears.
    static EntityId everywhere() { return {"(everywhere)"}; }

    // Each call gives a higher number, in any game.
    using Serials = std::function<std::int64_t(std::int64_t above)>;

    RecapLog(Journal& journal, GameId game, const SavedGame& saved, Serials serials);

    // Gives the event its serial, if it is of a kind that is kept.
    void note(Event& event, const EntityId& room, const Member& doer, Language language);
    // Adds another wording to the remark that has just been given the event's serial.
    void reword(const Event& event, const EntityId& room, Language language);

    // With no room, the account is in another game from now on.
    void place(AccountId account, const EntityId& room, bool is_away = false);
    void forget(AccountId account);

    bool knows(AccountId account) const { return stays_.contains(account); }

    // Returns `for_ever` unless the account is away.
    std::int64_t away_since(AccountId account) const;

    // Returns the last speech that the member was there for, with the deeds from that serial on.
    std::vector<Event> recap(const Member& member, std::int64_t deeds_since,
                             Language language) const;

    // Writes what has changed. That is put off, so that a busy room costs little; Coordinator calls
    // it each second.
    void flush();

private:
    using Remarks = boost::circular_buffer_space_optimized<Remark>;

    Remarks& remarks_of(const EntityId& room);
    std::ranges::subrange<Remarks::const_iterator> remarks_during(const Stay& stay,
                                                                  const EntityId& room) const;

    Journal* journal_;
    GameId game_;
    Serials serials_;
    std::int64_t last_stored_ = 0;
    std::map<EntityId, Remarks> remarks_;
    std::map<AccountId, std::vector<Stay>> stays_;
    std::set<EntityId> changed_rooms_;
    std::set<AccountId> changed_accounts_;
};

// Returns a notice, with what was missed under its own heading. It has no text if there is nothing.
Event worded_recap(const std::vector<Event>& recap, std::int64_t missed_since, Language language);

}  // namespace stanze::server
