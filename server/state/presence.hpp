#pragma once

#include <unordered_map>

#include "server/state/roster.hpp"

namespace stanze::server {

// Names the character that a user plays or watches. A spectator with nobody to watch has none.
struct Position {
    static constexpr GameId nowhere{-1};

    GameId game = nowhere;
    EntityId character;
    bool is_watching = false;
    AccountId actor{};  // This account plays the character that is watched.

    bool operator==(const Position&) const = default;
};

// Describes a player or an NPC's mind that is connected. All its connections show the same.
struct OnlineUser {
    std::string address;
    const Member* member = nullptr;       // It is null for a mind in a party.
    Position body;                        // It is set only for a mind.
    std::vector<Connection> connections;  // The oldest is first.
    Position place;
    Standing standing;  // This is what the user was last told.
    Language language;  // The user reads and types it, on every connection.

    bool is_player() const { return body.character.empty(); }
    bool ignores(AccountId other) const {
        return member != nullptr && member->ignored.contains(other);
    }
};

std::map<Language, std::vector<Connection>> connections_by_language(
    const std::vector<const OnlineUser*>& users);

// Knows who is connected, and where. Players' connections are stored, because an XMPP server does
// not tell clients that the coordinator has restarted. A user stays at its place in memory until it
// is removed.
class Presence {
public:
    explicit Presence(Journal& journal) : journal_(journal) {}

    // These return null if there is no such user.
    const OnlineUser* on(const Connection& connection) const {
        return value_under(connections_, connection);
    }
    const OnlineUser* at(const std::string& address) const { return find_under(users_, address); }
    bool has(const std::string& address) const { return users_.contains(address); }
    std::vector<OpenConnection> connections() const;
    std::vector<const OnlineUser*> players() const;
    // Returns when the account was last connected, or 0 if it has not been since the start.
    std::int64_t last_seen(AccountId account) const { return value_under(last_seen_, account); }

    // The member and the body count only with a user's first connection.
    const OnlineUser& open(const OpenConnection& opened, const Member* member,
                           const Position& body);
    // Does the same for a connection that is stored already.
    const OnlineUser& reopen(const OpenConnection& opened, const Member* member,
                             const Position& body);
    void close(const Connection& connection);
    void remove(const OnlineUser& user, std::int64_t now);
    // Forgets all users, whose connections stay in the store.
    void clear();

    void set_place(const OnlineUser& user, Position place) {
        users_.at(user.address).place = std::move(place);
    }
    void set_language(const OnlineUser& user, Language language) {
        users_.at(user.address).language = language;
    }
    void set_standing(const OnlineUser& user, Standing standing) {
        users_.at(user.address).standing = std::move(standing);
    }

private:
    Journal& journal_;
    std::map<Connection, OnlineUser*> connections_;
    std::unordered_map<std::string, OnlineUser> users_;
    std::unordered_map<AccountId, std::int64_t> last_seen_;
};

}  // namespace stanze::server
