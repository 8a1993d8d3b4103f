#include "server/coordinator/memos.hpp"

namespace stanze::server {
namespace {

constexpr const char* memo_aspect = "memo";

}  // namespace

Memos::Memos(std::span<const Fact> facts) {
    for (const Fact& fact : facts) {
        if (fact.aspect == memo_aspect && fact.value) {
            texts_[{fact.subject}] = *fact.value;
        }
    }
}

std::string Memos::of(const EntityId& body) const {
    const auto found = texts_.find(body);
    return found == texts_.end() ? "" : found->second;
}

void Memos::keep(GameId game, const EntityId& body, const std::string& text, Writes& writes) {
    if (!text.empty() && !body.is_player()) {
        texts_[body] = text;
        writes.emplace_back(GameFact{game, {memo_aspect, body.value, "", text}});
    }
}

}  // namespace stanze::server
