#pragma once

#include <map>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/store/records.hpp"

namespace stanze::server {

// Which screens are open, and on which character.
class Presence {
public:
    void open(const OpenScreen& open, const EntityId& character);
    void close(const Screen& screen);

    bool is_open(const Screen& screen) const { return screens_.contains(screen); }
    EntityId character_on(const Screen& screen) const { return screens_.at(screen).character; }
    std::vector<OpenScreen> all() const;

    // The oldest first.
    std::span<const Screen> screens_of(const EntityId& character) const;

private:
    struct Owner {
        std::string address;
        EntityId character;
    };

    std::map<Screen, Owner> screens_;
    std::unordered_map<EntityId, std::vector<Screen>> by_character_;
};

}  // namespace stanze::server
