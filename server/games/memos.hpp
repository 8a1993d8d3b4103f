#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include "server/state/journal.hpp"
#include "server/state/lookup.hpp"

namespace stanze::server {

// Keeps what each NPC's mind last left for its next self, among the game's facts.
class Memos {
public:
    Memos(Journal& journal, GameId game, std::span<const Fact> facts = {});

    std::string of(const EntityId& body) const { return value_under(texts_, body); }
    void keep(const EntityId& body, const std::string& text);

private:
    Journal* journal_;
    GameId game_;
    std::unordered_map<EntityId, std::string> texts_;
};

}  // namespace stanze::server
