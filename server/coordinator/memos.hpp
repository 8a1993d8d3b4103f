#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include "server/store/records.hpp"

namespace stanze::server {

// What each NPC's mind last left for its next self. They are stored among the game's facts.
class Memos {
public:
    Memos() = default;
    explicit Memos(std::span<const Fact> facts);

    std::string of(const EntityId& body) const;
    void keep(GameId game, const EntityId& body, const std::string& text, Writes& writes);

private:
    std::unordered_map<EntityId, std::string> texts_;
};

}  // namespace stanze::server
