#pragma once

#include <map>
#include <string>

#include "server/coordinator/caller.hpp"

namespace stanze::server {

// Says who is behind a JID. An NPC's body goes only to the address that the host named for it.
class AddressBook {
public:
    void entrust(const EntityId& body, const std::string& jid);
    Caller caller(Door door, const std::string& jid) const;

private:
    std::map<std::string, EntityId> bodies_;
};

}  // namespace stanze::server
