#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "server/store/records.hpp"

namespace stanze::server {

// What each player has yet to be told of an edit to the world. They are stored among the game's
// facts, so that one who is away learns it on coming back, once.
class Notices {
public:
    Notices() = default;
    explicit Notices(std::span<const Fact> facts);

    // It replaces one on the same topic.
    static Fact fact_for(const world::Upshot& upshot);

    // An old save may hold such a fact.
    bool is_told_already(const Fact& fact) const;

    std::vector<Event> take(GameId game, const EntityId& character, Writes& writes);

private:
    std::map<EntityId, std::map<std::string, std::string>> texts_;  // By topic.
};

}  // namespace stanze::server
