#include "server/coordinator/notices.hpp"

namespace stanze::server {
namespace {

constexpr const char* notice_aspect = "notice";

}  // namespace

Notices::Notices(std::span<const Fact> facts) {
    for (const Fact& fact : facts) {
        if (fact.aspect == notice_aspect && fact.value) {
            texts_[{fact.subject}][fact.item] = *fact.value;
        }
    }
}

Fact Notices::fact_for(const world::Upshot& upshot) {
    return {notice_aspect, upshot.player.value, upshot.topic, upshot.for_player};
}

bool Notices::is_told_already(const Fact& fact) const {
    if (fact.aspect != notice_aspect) {
        return false;
    }
    const auto own = texts_.find({fact.subject});
    return own == texts_.end() || !own->second.contains(fact.item);
}

std::vector<Event> Notices::take(GameId game, const EntityId& character, Writes& writes) {
    std::vector<Event> events;
    if (const auto own = texts_.extract(character)) {
        for (const auto& [topic, text] : own.mapped()) {
            events.push_back(notice(text));
            writes.emplace_back(GameFact{game, {notice_aspect, character.value, topic}});
        }
    }
    return events;
}

}  // namespace stanze::server
