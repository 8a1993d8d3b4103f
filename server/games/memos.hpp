#pragma once

#include <span>
#include <string>
#include <unordered_map>

#include "schema/lookup.hpp"
#include "server/state/journal.hpp"

namespace stanze::server {

// Keeps what each NPC's mind last left for its next self, among the game's facts.
class Memos {
public:
    Memos(Journal& journal, GameId game, std::span<const Fact> facts = {})
        : journal_(&journal), game_(game) {
        for (const Fact& fact : facts) {
            if (fact.aspect == memo_aspect && fact.value) {
                texts_[{fact.subject}] = *fact.value;
            }
        }
    }

    std::string of(const EntityId& body) const { return value_under(texts_, body); }
    void keep(const EntityId& body, const std::string& text) {
        if (!text.empty() && !body.is_player()) {
            texts_[body] = text;
            journal_->add(GameFact{game_, {memo_aspect, body.value, "", text}});
        }
    }

private:
    static constexpr const char* memo_aspect = "memo";

    Journal* journal_;
    GameId game_;
    std::unordered_map<EntityId, std::string> texts_;
};

}  // namespace stanze::server
