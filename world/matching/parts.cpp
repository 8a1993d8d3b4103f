#include "world/matching/parts.hpp"

#include <algorithm>
#include <string>

#include "world/verbs/everyday_verbs.hpp"

namespace stanze::world {

bool names_only_a_part(const State& state, Ref thing, WordSpan rest) {
    const Entity& entity = state[thing];
    const Words& name = entity.phrases.front();
    const Lexicon& lexicon = lexicon_of(entity.language);
    const bool has_helpings = entity.nourishment && entity.nourishment->count > 1;
    const auto link = std::ranges::find_if(
        name, [&](const std::string& word) { return lexicon.is(word, WordClass::of); });
    if (!has_helpings && link == name.end()) {
        return false;
    }
    const WordSpan vessel(name.begin(), link == name.end() ? name.begin() : link);
    if (std::ranges::find_first_of(rest, vessel) != rest.end()) {
        return false;
    }
    const auto is_one_of_them = [&](const std::string& plural) {
        return std::ranges::count(rest, plural) == 0 &&
               std::ranges::find_first_of(rest, lexicon.singulars_of(plural)) != rest.end();
    };
    if (std::ranges::any_of(link, name.end(), is_one_of_them)) {
        return true;
    }
    const Tongues tongues(state.language(), state.world().language);
    const auto is_one = [&](const std::string& word) { return tongues.is(word, WordClass::a); };
    const auto is_typed = [&](const std::string& word) {
        return std::ranges::count(rest, word) > 0;
    };
    const auto article = std::ranges::find_if(rest, is_one);
    const bool is_one_helping = article != rest.end() && article + 1 != rest.end() &&
                                fit_of(entity, WordSpan(article + 1, 1)) != Fit::no &&
                                !std::ranges::all_of(name, is_typed);
    return has_helpings && (is_one_helping || has_noun_of_sort(state, rest, "portion"));
}

}  // namespace stanze::world
