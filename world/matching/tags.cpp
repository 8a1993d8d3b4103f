#include "world/matching/tags.hpp"

#include <algorithm>

#include "schema/text/text.hpp"
#include "world/matching/navigation.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

Ref player_called(const State& state, Ref room, std::string_view name) {
    const std::string folded = text::folded(name);
    const Words plain = text::plain_words(name);
    std::vector<Ref> alike;
    for (const Ref ref : state.maybe_characters_at(room)) {
        if (state.is_player(ref) && state[ref].phrases.front() == plain) {
            if (text::folded(state[ref].name) == folded) {
                return ref;
            }
            alike.push_back(ref);
        }
    }
    return alike.size() == 1 ? alike.front() : none;
}

// The "2" of "ada-2" is no word of anybody's.
bool has_any_word(const Tongues& tongues, WordSpan name, const auto& is_taken) {
    return std::ranges::any_of(name, [&](const std::string& word) {
        const bool is_number = word.find_first_not_of("0123456789") == std::string::npos;
        return (name.size() == 1 || !is_number) && (tongues.is_grammar(word) || is_taken(word));
    });
}

bool names_any(const State& state, const std::string& word, const auto& counts) {
    const WordSpan typed(&word, 1);
    return std::ranges::any_of(state.maybe_called(typed), [&](Ref ref) {
        const Fit fit = state.is_player(ref) ? Fit::no : fit_of(state[ref], typed);
        return fit != Fit::no && counts(ref, fit);
    });
}

}  // namespace

std::string tag_of(const State& state, Ref what) {
    if (state.is_player(what)) {
        return '@' + state[what].name;
    }
    std::string tag = '#' + state[what].id.value;
    std::ranges::replace(tag, ' ', '#');
    return tag;
}

Ref find_tagged(const State& state, Ref actor, std::string_view word) {
    if (word.starts_with('@')) {
        return player_called(state, state.place_of(actor), word.substr(1));
    }
    if (!word.starts_with('#')) {
        return none;
    }
    EntityId id{std::string(word.substr(1))};
    if (state.find(id) == none) {
        std::ranges::replace(id.value, '#', ' ');
    }
    return state.find(id);
}

// What is out of sight counts, or a command for somebody who has just left would reach the player.
bool is_name_taken(const State& state, Ref actor, WordSpan name) {
    const auto counts = [&](Ref ref, Fit fit) {
        return is_as_good(fit, Fit::noun) || state[ref].kind == Kind::character ||
               is_in_sight(state, actor, ref);
    };
    const Tongues tongues(state.language(), state.world().language);
    return has_any_word(tongues, name, [&](const std::string& word) {
        return direction_named(state, state.place_of(actor), WordSpan(&word, 1), tongues) ||
               names_any(state, word, counts) ||
               std::ranges::any_of(tongues.singulars_of(word), [&](const std::string& singular) {
                   return names_any(state, singular, [&](Ref ref, Fit fit) {
                       return is_as_good(fit, Fit::noun) && state[ref].kind == Kind::thing;
                   });
               });
    });
}

bool is_name_taken_by_character(const State& state, WordSpan name) {
    return has_any_word(Tongues(state.language()), name, [&](const std::string& word) {
        return names_any(state, word,
                         [&](Ref ref, Fit /*fit*/) { return state[ref].kind == Kind::character; });
    });
}

}  // namespace stanze::world
