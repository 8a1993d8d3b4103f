#pragma once

#include <map>
#include <unordered_map>

#include "server/parties/party.hpp"

namespace stanze::server {

// Every party, awake or asleep. An account is a member of one at most.
class Parties {
public:
    Parties() = default;
    explicit Parties(const Saved& saved);

    // Null if there is none. A name is in any case.
    Party* find(GameId game);
    Party* named(std::string_view name);
    Party* of(AccountId account);
    std::map<GameId, Party>& all() { return parties_; }

    bool could_pass_for_another(const std::string& name) const { return names_.contains(name); }

    // The charter's game is chosen here.
    Party& found(Charter charter, Writes& writes);
    void add(Party& party, AccountId account, Writes& writes);

    // A host who leaves is followed by whoever has been there longest, if anybody is left.
    void remove(Party& party, AccountId account, Writes& writes);

    // It must have no members, and nothing of it may be written afterwards.
    void end(const Party& party, Writes& writes);

private:
    Party& insert(const Charter& charter);

    std::map<GameId, Party> parties_;
    std::unordered_map<std::string, GameId> by_name_;
    std::unordered_map<AccountId, GameId> by_member_;
    LookAlikeSet names_;
    GameId last_game_ = open_game;
};

}  // namespace stanze::server
