#include "server/games/notices.hpp"

#include "server/state/wordings.hpp"
#include "world/capabilities.hpp"

namespace stanze::server {
namespace {

constexpr const char* notice_aspect = "notice";
constexpr const char* hint_topic = "@hint";

}  // namespace

Notices::Notices(Journal& journal, GameId game, std::span<const Fact> facts)
    : journal_(&journal), game_(game) {
    for (const Fact& fact : facts) {
        if (fact.aspect == notice_aspect && fact.value) {
            texts_[{fact.subject}][fact.item] = *fact.value;
        }
    }
}

Fact Notices::fact_for(const world::ReloadNote& reload_note) {
    const auto word = [&](Language language) {
        return in_words(language, reload_note.for_player, {{"thing", reload_note.thing}});
    };
    return {notice_aspect, reload_note.player.value, reload_note.topic,
            wordings_of(Language::all(), word)};
}

bool Notices::is_told_already(const Fact& fact) const {
    if (fact.aspect != notice_aspect) {
        return false;
    }
    const auto own = texts_.find({fact.subject});
    return own == texts_.end() || !own->second.contains(fact.item);
}

void Notices::leave_hint(const EntityId& character, const std::string& words) {
    texts_[character][hint_topic] = words;
    journal_->add(GameFact{game_, {notice_aspect, character.value, hint_topic, words}});
}

std::vector<Event> Notices::take(const EntityId& character, Language language) {
    std::vector<Event> events;
    if (const auto own = texts_.extract(character)) {
        for (const auto& [topic, wordings] : own.mapped()) {
            const std::string text = best_wording(wordings, language);
            events.push_back(topic == hint_topic ? world::hint_event(text, language)
                                                 : notice(text));
            journal_->add(GameFact{game_, {notice_aspect, character.value, topic}});
        }
    }
    return events;
}

}  // namespace stanze::server
