#include "world/matching/loose_names.hpp"

#include <algorithm>
#include <array>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "world/matching/details.hpp"
#include "world/matching/qualities.hpp"
#include "world/matching/spelling.hpp"

namespace stanze::world {
namespace {

// This turns typed words into those of one entity's names, in one language.
class NameMatcher {
public:
    NameMatcher(const Entity& entity, Leniency leniency)
        : entity_(entity), lexicon_(lexicon_of(entity.language)), leniency_(leniency) {}

    // The test says whether a description has two words side by side.
    Fit fit(WordSpan typed, const auto& is_described) const {
        if (is_given_form(typed)) {
            return Fit::whole;
        }
        Words own;
        std::vector<std::size_t> others;
        for (std::size_t at = 0; at < typed.size(); ++at) {
            const bool is_last = at + 1 == typed.size();
            if (has(typed[at])) {
                own.push_back(typed[at]);
            } else if (!is_last && has(typed[at] + typed[at + 1])) {
                own.push_back(typed[at] + typed[at + 1]);
                ++at;
            } else if (!is_last && (own.empty() ? is_owner(typed[at]) : is_slight(typed[at]))) {
                continue;
            } else if (!add_own_words(typed[at], own)) {
                if (!may_be_adjective(typed, at, own.empty())) {
                    return Fit::no;
                }
                others.push_back(at);
            }
        }
        const Fit found = fit_of(entity_, own);
        if (leniency_ == Leniency::guesses && is_as_good(found, Fit::noun)) {
            return guessed_fit(typed, others);
        }
        const auto is_adjective = [&](std::size_t at) {
            return is_described(typed.subspan(lexicon_.puts_nouns_first() ? at - 1 : at, 2));
        };
        return is_as_good(found, Fit::noun) && std::ranges::all_of(others, is_adjective) ? found
                                                                                         : Fit::no;
    }

private:
    // Only an adjective may be new, and "bell rope" is no bell.
    bool may_be_adjective(WordSpan typed, std::size_t at, bool is_first) const {
        if (lexicon_.is_grammar(typed[at])) {
            return false;
        }
        if (leniency_ != Leniency::guesses) {
            return lexicon_.puts_nouns_first() != is_first;
        }
        if (!lexicon_.puts_nouns_first() || is_first) {
            return at + 1 < typed.size() &&
                   (!lexicon_.puts_nouns_first() || is_quality(typed[at], entity_.language));
        }
        // "trozo de pan" is no "trozo de queso", and one "señora" is not another.
        const auto is_of = [&](const std::string& word) {
            return lexicon_.is(word, WordClass::of);
        };
        return is_quality(typed[at], entity_.language) ||
               (entity_.kind == Kind::thing &&
                (std::ranges::none_of(typed.first(at), is_of) ||
                 std::ranges::none_of(entity_.phrases.front(), is_of)));
    }

    // An adjective that means the same as one in the name settles a doubt.
    Fit guessed_fit(WordSpan typed, const std::vector<std::size_t>& others) const {
        constexpr std::size_t most_adjectives = 3;
        const auto speaks_against = [&](std::size_t at) {
            return is_stop_word(typed[at], entity_.language) ||
                   lexicon_.number_of(typed[at]) >= 0 ||
                   typed[at].find_first_of("0123456789") != std::string::npos ||
                   contradicts_name(typed[at], entity_);
        };
        if (others.size() > most_adjectives || std::ranges::any_of(others, speaks_against)) {
            return Fit::no;
        }
        const auto agrees = [&](std::size_t at) { return agrees_with_name(typed[at], entity_); };
        return std::ranges::any_of(others, agrees) ? Fit::whole : Fit::noun;
    }

    bool has(const std::string& word) const {
        return std::ranges::any_of(entity_.phrases, [&](const Words& phrase) {
            return std::ranges::count(phrase, word) > 0;
        });
    }

    bool is_slight(const std::string& word) const {
        return lexicon_.is(word, WordClass::article) || lexicon_.is(word, WordClass::of);
    }

    // "her notebook", "the professor's notebook". A name that has an owner in it keeps to that one.
    bool is_owner(const std::string& word) const {
        const WordTable& nouns = entity_.language.pack().table("typed_nouns");
        const std::string& ending = nouns.first("owners_ending");
        return std::ranges::count(nouns["owners"], word) > 0 ||
               (!ending.empty() && word.ends_with(ending) &&
                entity_.name.find(ending) == std::string::npos && entity_.kind == Kind::thing);
    }

    bool is_given_form(WordSpan typed) const {
        return entity_.forms && std::ranges::any_of(*entity_.forms, [&](const auto& form) {
                   return std::ranges::equal(noun_phrase(form.second, entity_.language), typed);
               });
    }

    // An adjective may trade one ending for another. A noun may not, since Kelle is not Keller.
    bool is_form(const std::string& typed, const std::string& own, bool is_noun) const {
        if (!lexicon_.is_form_of(typed, own)) {
            return typed == own;
        }
        return !is_noun || typed.starts_with(own) ||
               own.starts_with(typed) == (entity_.kind == Kind::thing);
    }

    // A short word, or one that starts with a vowel, ends too many others by chance.
    bool is_last_part(const std::string& typed, const std::string& own) const {
        constexpr std::size_t shortest_start = 3;
        constexpr std::size_t shortest_part = 4;
        if (!lexicon_.has_compounds() || own.size() < typed.size() + shortest_start ||
            !own.ends_with(typed)) {
            return false;
        }
        const WordTable& nouns = entity_.language.pack().table("typed_nouns");
        return (typed.size() >= shortest_part &&
                nouns.first("vowels").find(typed.front()) == std::string::npos) ||
               std::ranges::count(nouns["last_parts"], typed) > 0;
    }

    bool add_own_words(const std::string& word, Words& own) const {
        const std::string typed = lexicon_.respelt(word);
        for (const Words& phrase : entity_.phrases) {
            for (std::size_t at = 0; at < phrase.size(); ++at) {
                const std::string known = lexicon_.respelt(phrase[at]);
                const bool is_last = at + 1 == phrase.size();
                const bool is_noun = is_last || lexicon_.is(phrase[at + 1], WordClass::of);
                if (is_form(typed, known, is_noun) || (is_noun && is_last_part(typed, known)) ||
                    (leniency_ == Leniency::slips && is_easy_slip(word, phrase[at]))) {
                    own.push_back(phrase[at]);
                    return true;
                }
                if (!is_last && word.starts_with(phrase[at]) &&
                    is_form(word, phrase[at] + phrase[at + 1], true)) {
                    own.insert(own.end(), {phrase[at], phrase[at + 1]});
                    return true;
                }
            }
        }
        return false;
    }

    const Entity& entity_;
    const Lexicon& lexicon_;
    Leniency leniency_;
};

}  // namespace

Fit loose_fit_of(const State& state, Ref what, WordSpan typed, Ref room, Leniency leniency) {
    const World& world = state.world();
    const auto is_described = [&](WordSpan words) {
        return std::ranges::any_of(std::array{what, room}, [&](Ref ref) {
            return text::has_phrase(text::plain_words(state.translated(state[ref].description)),
                                    {words.begin(), words.end()});
        });
    };
    Fit best = NameMatcher(state[what], leniency).fit(typed, is_described);
    const std::size_t kind = index_of(state.kind_of(what));
    if (best != Fit::no || world.translations.empty() || kind >= world.entities.size()) {
        return best;
    }
    // A thing that a rule has renamed keeps its old names too, so these give nothing away.
    const auto never = [](WordSpan /*words*/) { return false; };
    best = NameMatcher(world.entities[kind], Leniency::forms).fit(typed, never);
    const Translation* english = world.translation_into(in_english);
    return best != Fit::no || english == nullptr
               ? best
               : NameMatcher(english->entities[kind], Leniency::forms).fit(typed, never);
}

}  // namespace stanze::world
