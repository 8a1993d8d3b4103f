#include "world/parser/company.hpp"

#include <algorithm>
#include <tuple>

#include "world/minds/occupation.hpp"
#include "world/parser/conversation.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/listeners.hpp"
#include "world/verbs/topics.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {

// Players come after the world's characters, so a crowd costs nothing.
Company::Company(const State& state, Ref player) {
    for (const Ref ref : state.maybe_characters_at(state.place_of(player))) {
        if (ref == player || state[ref].kind != Kind::character) {
            continue;
        }
        if (state.is_player(ref)) {
            has_players = true;
            return;
        }
        if (is_in_sight(state, player, ref)) {
            characters.push_back(ref);
        }
    }
}

Ref character_mentioned(const State& state, Ref player, const Idiom& idiom, WordSpan words) {
    for (const std::string& word : words) {
        const Ref ref = person_called(state, player, idiom, {&word, 1});
        if (ref != none && is_in_sight(state, player, ref)) {
            return ref;
        }
    }
    return none;
}

Ref likeliest_hearer(const State& state, Ref player, const ParserMemory& memory,
                     const Company& company, const Idiom& idiom, WordSpan words) {
    Ref best = none;
    std::tuple<bool, bool, bool, bool> best_rank;
    for (const Ref ref : company.characters) {
        const std::tuple rank{
            company.characters.size() > 1 && topic_in(state, player, ref, idiom, words).has_value(),
            ref == memory.person, ref == dialogue_partner(state, player), !is_asleep(state, ref)};
        if (is_talkative(state, ref) && (best == none || rank > best_rank)) {
            best = ref;
            best_rank = rank;
        }
    }
    return best;
}

bool is_name_of_character(const State& state, WordSpan name) {
    return std::ranges::any_of(state.world().entities, [&](const Entity& entity) {
        const Ref ref = entity.kind == Kind::character ? state.find(entity.id) : none;
        return ref != none && fit_of(state[ref], name) != Fit::no;
    });
}

bool is_worlds_own(const State& state, Ref player, WordSpan words) {
    const World& world = state.world();
    for (std::size_t size = 1; size <= std::min(words.size(), most_words_in_a_verb); ++size) {
        const std::string start = joined(words.first(size));
        if (world.rules.knows(start) || world.synonyms.contains(start) ||
            (state.translation() != nullptr && state.translation()->synonyms.contains(start))) {
            return true;
        }
    }
    return std::ranges::any_of(state[state.place_of(player)].exits, [&](const Exit& exit) {
        return exit.compass == nullptr && std::ranges::equal(exit.words, words);
    });
}

}  // namespace stanze::world
