#include "world/model/secrets.hpp"

#include <algorithm>

#include "world/model/rule.hpp"
#include "world/model/verb_words.hpp"

namespace stanze::world {
namespace {

bool in_any_language(const auto& holds) {
    return std::ranges::any_of(Language::all(),
                               [&](Language language) { return holds(lexicon_of(language)); });
}

}  // namespace

bool is_particle(std::string_view word) {
    return in_any_language([&](const Lexicon& lexicon) {
        return lexicon.is(word, WordClass::preposition) || lexicon.is(word, WordClass::particle);
    });
}

// A world need not say which language it is in, so every pack has a say.
bool is_an_answer_in_words(std::string_view verb) {
    const std::size_t space = verb.find(' ');
    if (space == std::string_view::npos) {
        return false;
    }
    const std::string_view first = verb.substr(0, space);
    const std::string_view last = verb.substr(verb.rfind(' ') + 1);
    return in_any_language([&](const Lexicon& lexicon) {
        const auto is_answer = [&](std::string_view doing, std::string_view other) {
            return lexicon.is(doing, WordClass::answering) &&
                   !lexicon.is(other, WordClass::preposition) &&
                   !lexicon.is(other, WordClass::particle);
        };
        return is_answer(first, last) ||
               (verb_words_of(lexicon.language()).may_come_last() && is_answer(last, first));
    });
}

bool is_secret_by_default(std::string_view verb) {
    return verb.starts_with("say ") || verb.find_first_of("0123456789") != std::string_view::npos ||
           is_an_answer_in_words(verb);
}

bool Rule::is_secret_with(const std::string& verb) const {
    return secret ? *secret
                  : is_secret_by_default(verb) || (verb == verb::say && !on.answers.empty());
}

}  // namespace stanze::world
