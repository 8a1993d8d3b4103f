#include "server/xmpp/common/address_book.hpp"

#include <tuple>

#include "agents/runtime/secrets.hpp"
#include "agents/xmpp/jid.hpp"
#include "schema/text/text.hpp"

namespace stanze::server {

void AddressBook::entrust(const EntityId& body, const std::string& jid, GameId game) {
    bodies_[xmpp::bare(jid)] = {game, body};
}

void AddressBook::dismiss(const std::string& jid) {
    bodies_.erase(xmpp::bare(jid));
}

bool AddressBook::is_entrusted(const std::string& jid) const {
    return bodies_.contains(xmpp::bare(jid));
}

// Hashes are compared, so that the time it takes tells nothing of the key.
void AddressBook::set_key(const EntityId& body, const std::string& key) {
    key_hashes_[body] = agents::hash_of(key);
}

bool AddressBook::admit(const std::string& jid, const Hello& hello) {
    if (hello.body.empty()) {
        claims_.erase(jid);
        return true;
    }
    const auto hash = key_hashes_.find(hello.body);
    if (hash == key_hashes_.end() || hash->second != agents::hash_of(hello.key)) {
        return false;
    }
    std::erase_if(claims_, [&](const auto& claim) { return claim.second == hello.body; });
    claims_[jid] = hello.body;
    return true;
}

// Moderators see addresses, so the secret must not follow from one. A JID has no capitals.
std::string AddressBook::address_of_guest(const std::string& secret, const std::string& domain) {
    constexpr std::size_t characters = 24;
    return "guest-" + text::folded(agents::derived_word(secret, "guest").substr(0, characters)) +
           '@' + domain;
}

void AddressBook::set_guest(const std::string& jid, std::optional<std::string> address) {
    if (address) {
        guests_[jid] = std::move(*address);
    } else {
        guests_.erase(jid);
    }
}

Caller AddressBook::caller(EndpointKind endpoint, const std::string& jid) const {
    Caller caller{
        .connection = {endpoint, jid}, .address = xmpp::bare(jid), .name = xmpp::node_of(jid)};
    if (const auto claim = claims_.find(jid);
        claim != claims_.end() && endpoint == EndpointKind::agent) {
        caller.body = claim->second;
        caller.has_key = true;
    } else if (const auto mind = bodies_.find(caller.address); mind != bodies_.end()) {
        std::tie(caller.game, caller.body) = mind->second;
    } else if (const auto guest = guests_.find(jid); guest != guests_.end()) {
        caller.address = guest->second;
    }
    caller.address =
        caller.body.empty() ? caller.address : Caller::address_of(caller.body, caller.game);
    return caller;
}

}  // namespace stanze::server
