#include "server/games/memos.hpp"

namespace stanze::server {
namespace {

constexpr const char* memo_aspect = "memo";

}  // namespace

Memos::Memos(Journal& journal, GameId game, std::span<const Fact> facts)
    : journal_(&journal), game_(game) {
    for (const Fact& fact : facts) {
        if (fact.aspect == memo_aspect && fact.value) {
            texts_[{fact.subject}] = *fact.value;
        }
    }
}

void Memos::keep(const EntityId& body, const std::string& text) {
    if (!text.empty() && !body.is_player()) {
        texts_[body] = text;
        journal_->add(GameFact{game_, {memo_aspect, body.value, "", text}});
    }
}

}  // namespace stanze::server
