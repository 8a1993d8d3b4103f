#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/coordinator/roster.hpp"

namespace stanze::server {

// The character that a visitor plays or watches. A spectator with nobody to watch has none.
struct Place {
    static constexpr GameId nowhere{-1};

    GameId game = nowhere;
    EntityId character;
    bool is_watching = false;
    AccountId actor{};  // Who plays the character that is watched.

    bool operator==(const Place&) const = default;
};

// What a visitor is told on being shown to a place.
enum class Greeting : std::uint8_t { opening, resumption, move };

// Somebody who is connected, on one screen or more, which all show the same.
struct Visitor {
    std::string address;
    Member* member = nullptr;     // Null for a mind in a party.
    Place body;                   // For a mind.
    std::vector<Screen> screens;  // The oldest first.
    Place place;
    Greeting greeting = Greeting::move;  // The next one.
    Standing standing;                   // As they last heard it.

    bool is_player() const { return body.character.empty(); }
    bool ignores(AccountId other) const {
        return member != nullptr && member->ignored.contains(other);
    }
};

// Who is connected. A visitor stays where it is in memory until it is removed.
class Presence {
public:
    Visitor& open(const Screen& screen, const std::string& address);
    void close(const Screen& screen);
    void remove(const Visitor& visitor);

    // Null if there is none.
    Visitor* on(const Screen& screen);
    Visitor* at(const std::string& address);
    bool has(const std::string& address) const { return visitors_.contains(address); }

    std::vector<OpenScreen> screens() const;
    std::vector<Visitor*> players();

private:
    std::map<Screen, Visitor*> screens_;
    std::unordered_map<std::string, Visitor> visitors_;
};

}  // namespace stanze::server
