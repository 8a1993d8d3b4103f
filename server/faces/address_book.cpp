#include "server/faces/address_book.hpp"

#include "agents/xmpp/jid.hpp"

namespace stanze::server {

void AddressBook::entrust(const EntityId& body, const std::string& jid) {
    bodies_[xmpp::bare(jid)] = body;
}

Caller AddressBook::caller(Door door, const std::string& jid) const {
    Caller caller{.screen = {door, jid}, .address = xmpp::bare(jid), .name = xmpp::node_of(jid)};
    if (const auto mind = bodies_.find(caller.address); mind != bodies_.end()) {
        caller.body = mind->second;
        caller.address = "mind:" + caller.body.value;
    }
    return caller;
}

}  // namespace stanze::server
