#pragma once

#include <map>
#include <optional>
#include <string>

#include "server/sessions/caller.hpp"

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

    // Returns false if the hello names a body and has no right to it.
    bool admit(const std::string& jid, const Hello& hello);

    // An anonymous login has a new JID each time, so its secret gives it an address that lasts.
    static std::string address_of_guest(const std::string& secret, const std::string& domain);
    void set_guest(const std::string& jid, std::optional<std::string> address);

    Caller caller(EndpointKind endpoint, const std::string& jid) const;

private:
    std::map<std::string, std::pair<GameId, EntityId>> bodies_;  // The key is a bare JID.
    std::map<EntityId, std::string> key_hashes_;
    std::map<std::string, EntityId> claims_;     // The key is a full JID. A body has one at most.
    std::map<std::string, std::string> guests_;  // The key is a full JID.
};

}  // namespace stanze::server
