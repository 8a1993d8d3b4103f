#include "server/state/presence.hpp"

namespace stanze::server {

std::map<Language, std::vector<Connection>> connections_by_language(
    const std::vector<const OnlineUser*>& users) {
    std::map<Language, std::vector<Connection>> all;
    for (const OnlineUser* user : users) {
        std::vector<Connection>& connections = all[user->language];
        connections.insert(connections.end(), user->connections.begin(), user->connections.end());
    }
    return all;
}

const OnlineUser& Presence::open(const OpenConnection& opened, const Member* member,
                                 const Position& body) {
    const OnlineUser& user = reopen(opened, member, body);
    if (user.is_player()) {  // A mind may have lost its body by the next start.
        journal_.add(opened);
    }
    return user;
}

const OnlineUser& Presence::reopen(const OpenConnection& opened, const Member* member,
                                   const Position& body) {
    const auto& [connection, address] = opened;
    OnlineUser& user = users_.try_emplace(address, OnlineUser{address, member, body}).first->second;
    user.connections.push_back(connection);
    connections_[connection] = &user;
    return user;
}

void Presence::close(const Connection& connection) {
    const auto entry = connections_.extract(connection);
    std::erase(entry.mapped()->connections, entry.key());
    if (entry.mapped()->is_player()) {
        journal_.add(ClosedConnection{entry.key()});
    }
}

void Presence::remove(const OnlineUser& user, std::int64_t now) {
    if (user.is_player()) {
        last_seen_[user.member->account] = now;
    }
    users_.erase(users_.find(user.address));
}

void Presence::clear() {
    connections_.clear();
    users_.clear();
}

std::vector<OpenConnection> Presence::connections() const {
    std::vector<OpenConnection> open;
    open.reserve(connections_.size());
    for (const auto& [connection, user] : connections_) {
        open.push_back({connection, user->address});
    }
    return open;
}

std::vector<const OnlineUser*> Presence::players() const {
    std::vector<const OnlineUser*> players;
    for (const auto& [address, user] : users_) {
        if (user.is_player()) {
            players.push_back(&user);
        }
    }
    return players;
}

}  // namespace stanze::server
