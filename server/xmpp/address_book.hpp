#pragma once

#include <map>
#include <string>

#include "server/coordinator/caller.hpp"

namespace stanze::server {

// Says who is behind a JID. An NPC's body goes only to the address that the host named for it, or
// to a client that shows the host's key for it.
class AddressBook {
public:
    void entrust(const EntityId& body, const std::string& jid, GameId game = open_game);
    void dismiss(const std::string& jid);
    bool is_entrusted(const std::string& jid) const;
    void set_key(const EntityId& body, const std::string& key);
    void forget_key(const EntityId& body) { key_hashes_.erase(body); }

    // False if it names a body and has no right to it.
    bool admit(const std::string& jid, const Hello& hello);

    Caller caller(Door door, const std::string& jid) const;

private:
    std::map<std::string, std::pair<GameId, EntityId>> bodies_;  // By bare JID.
    std::map<EntityId, std::string> key_hashes_;
    std::map<std::string, EntityId> claims_;  // By full JID; at most one for each body.
};

}  // namespace stanze::server
