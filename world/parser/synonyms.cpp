#include "world/parser/synonyms.hpp"

#include <algorithm>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"
#include "world/matching/spelling.hpp"
#include "world/model/endings.hpp"
#include "world/model/names.hpp"
#include "world/model/verb_words.hpp"
#include "world/parser/phrasing.hpp"
#include "world/verbs/counting.hpp"
#include "world/words/shown_verbs.hpp"

namespace stanze::world {
namespace {

void add_verb(Words& verbs, std::string verb) {
    if (std::ranges::count(verbs, verb) == 0) {
        verbs.push_back(std::move(verb));
    }
}

// Where two verbs have one translation, the later is filed under it with a line break added.
void add_translated(Words& verbs, const Translation& translation, const std::string& phrase,
                    bool with_thing) {
    const auto& synonyms = translation.synonyms;
    for (auto entry = synonyms.lower_bound(phrase);
         entry != synonyms.end() && entry->first.substr(0, entry->first.find('\n')) == phrase;
         ++entry) {
        add_verb(verbs, canonical_verb(entry->second, with_thing));
    }
}

struct EverydayPhrases {
    explicit EverydayPhrases(Language language) {
        for (const auto& [verb, phrases] : language.pack().table("everyday_verbs").rows) {
            for (const std::string& phrase : phrases) {
                add_verb(verbs[plain_phrase(phrase)], verb);
                by_verb[verb].push_back(plain_phrase(phrase));
            }
        }
        for (const auto& [verb, phrases] : language.pack().table("loose_verbs").rows) {
            for (const std::string& phrase : phrases) {
                add_verb(verbs[plain_phrase(phrase)], verb);
            }
        }
    }

    WordMap<Words> verbs;
    WordMap<Words> by_verb;
};

struct VerbsOfDeeds {
    explicit VerbsOfDeeds(Language language) {
        const Pack& pack = language.pack();
        for (const auto& [sort, entries] : pack.table("known_verbs").rows) {
            for (const std::string_view entry : each_word_of(entries)) {
                infinitives.insert(plain_phrase(entry.substr(0, entry.find('/'))));
            }
        }
        for (const std::string& verb : pack.table("plain_speech")["no_deeds"]) {
            infinitives.erase(plain_phrase(verb));
        }
        for (const std::string_view word : each_word_of(pack.table("conjugation")["particles"])) {
            particles.push_back(plain_phrase(word));
        }
    }

    Spellings infinitives;
    Words particles;
};

// "Key in" stands for the world's verb for giving a code, if it has just one that is no secret.
void add_verb_for_codes(Words& verbs, const World& world) {
    Words open;
    for (const Rule* rule : world.rules.with_answers()) {
        const std::string& verb = rule->on.verbs.front();
        if (find_verb(verb) == nullptr && !rule->is_secret_with(verb)) {
            add_verb(open, verb);
        }
    }
    if (open.size() == 1) {
        add_verb(verbs, open.front());
    }
}

void add_everyday(Words& verbs, const World& world, const std::string& phrase, Language language) {
    const auto& known = per_language<EverydayPhrases>(language).verbs;
    const auto found = known.find(phrase);
    for (const std::string& verb : found == known.end() ? WordSpan{} : WordSpan(found->second)) {
        if (verb == "key in") {
            add_verb_for_codes(verbs, world);
            continue;
        }
        add_verb(verbs, verb);
        // A player in another language cannot know which of its words the author has used.
        const auto& authors = per_language<EverydayPhrases>(world.language).by_verb;
        const auto words = language == world.language ? authors.end() : authors.find(verb);
        for (const std::string& word :
             words == authors.end() ? WordSpan{} : WordSpan(words->second)) {
            if (world.rules.takes_a_thing(word) && world.rules.may_show(word)) {
                add_verb(verbs, word);
            }
        }
    }
}

// Returns what the world's rules file the phrase under, or nothing if they have no use for it.
std::string filed_by_rules(const World& world, const std::string& phrase, Language language) {
    if (world.rules.knows(phrase)) {
        // An English word for a built-in verb is read with English grammar.
        return language == in_english || find_verb(phrase) == nullptr ? phrase : "";
    }
    if (language == in_english || phrase.find(' ') == std::string::npos) {
        return "";
    }
    std::string password = filed_verb(phrase, true, language);
    return password.starts_with("say ") && world.rules.knows(password) ? password : "";
}

// It is 1 for a verb without accents, and 2 or 0 as the line has all of the verb's or not.
int likeness_of_accents(std::string_view verb, const std::u32string& line) {
    int likeness = 1;
    for (const char32_t letter : text::decode(text::folded(verb))) {
        if (letter > U'~') {
            likeness = likeness > 0 && line.find(letter) != std::u32string::npos ? 2 : 0;
        }
    }
    return likeness;
}

}  // namespace

const std::string& meant_by(const World& world, const std::string& phrase) {
    const auto synonym = world.synonyms.find(phrase);
    return synonym == world.synonyms.end() ? phrase : synonym->second;
}

const Verb* built_in_verb(const State& state, std::string_view phrase) {
    const Verb* verb = find_verb(phrase);
    return verb != nullptr && is_known_in(state, *verb) ? verb : nullptr;
}

bool is_own_verb(const World& world, const std::string& phrase, Language language) {
    const Translation* translation = world.translation_into(language);
    return world.synonyms.contains(phrase) ||
           (translation != nullptr && translation->synonyms.contains(phrase)) ||
           !filed_by_rules(world, phrase, language).empty();
}

bool is_plain_verb(const State& state, const std::string& phrase, Language language) {
    if (language == in_english) {
        return built_in_verb(state, phrase) != nullptr ||
               is_own_verb(state.world(), phrase, language);
    }
    return is_own_verb(state.world(), phrase, language) ||
           std::ranges::any_of(verb_words_of(language).meanings_of(phrase),
                               [&](const VerbWords::Meaning& meaning) {
                                   return built_in_verb(state, meaning.verb) != nullptr ||
                                          state.world().rules.knows(meaning.verb);
                               });
}

bool is_everyday_phrase(std::string_view phrase, Language language) {
    return per_language<EverydayPhrases>(language).verbs.contains(phrase);
}

bool is_any_verb(const State& state, const std::string& phrase, Language language) {
    return is_plain_verb(state, phrase, language) || is_everyday_phrase(phrase, language);
}

bool is_verb_of_deeds(std::string_view phrase, Language language) {
    const auto& known = per_language<VerbsOfDeeds>(language);
    return known.infinitives.contains(phrase) ||
           std::ranges::any_of(known.particles, [&](const std::string& particle) {
               return phrase.starts_with(particle) &&
                      known.infinitives.contains(phrase.substr(particle.size()));
           });
}

bool is_idle(const State& state, const Action& action) {
    return is_everyday_phrase(action.verb, in_english) &&
           built_in_verb(state, action.verb) == nullptr &&
           state.world().rules.matching(action.verb, action.thing, action.target).empty();
}

Words verbs_meant_by(const State& state, const std::string& phrase, Language language,
                     bool with_thing) {
    const World& world = state.world();
    Words verbs;
    if (const Translation* translation = world.translation_into(language)) {
        add_translated(verbs, *translation, phrase, with_thing);
    }
    if (const std::string& meant = meant_by(world, phrase); &meant != &phrase) {
        add_verb(verbs, canonical_verb(meant, with_thing));
        return verbs;
    }
    if (const std::string filed = filed_by_rules(world, phrase, language); !filed.empty()) {
        add_verb(verbs, canonical_verb(filed, with_thing));
    } else if (language == in_english && built_in_verb(state, phrase) != nullptr) {
        add_verb(verbs, canonical_verb(phrase, with_thing));
    }
    if (language != in_english) {
        for (const auto& [verb, is_exact] : verb_words_of(language).meanings_of(phrase)) {
            if (built_in_verb(state, verb) != nullptr || world.rules.knows(verb)) {
                add_verb(verbs, canonical_verb(verb, with_thing));
            }
        }
    }
    if (language != in_english || verbs.empty() || world.language != in_english ||
        built_in_verb(state, phrase) == nullptr) {
        add_everyday(verbs, world, phrase, language);
    }
    return verbs;
}

std::string verb_as_spelt(const State& state, const std::string& verb, std::string_view line) {
    const auto& written = state.translation() != nullptr ? state.translation()->written_verbs
                                                         : state.world().written_verbs;
    const auto own = written.find(verb);
    if (own == written.end()) {
        return verb;
    }
    const std::u32string letters = text::decode(text::folded(line));
    const std::string plain = plain_phrase(own->second);
    auto best = own;
    for (auto other = written.begin(); other != written.end(); ++other) {
        if (text::count_characters(other->second) == text::count_characters(own->second) &&
            (!is_ascii(other->second) || !is_ascii(own->second)) &&
            plain_phrase(other->second) == plain &&
            likeness_of_accents(other->second, letters) >
                likeness_of_accents(best->second, letters)) {
            best = other;
        }
    }
    return best->first;
}

std::vector<std::string> verbs_to_suggest(const State& state) {
    const World& world = state.world();
    std::vector<std::string> known;
    for (const std::string_view verb : world.rules.verbs()) {
        if (world.rules.may_show(std::string(verb))) {
            known.push_back(shown_verb(state, verb).words);
        }
    }
    // Synonyms are kept without their accents, which only English can spare.
    for (const auto& [phrase, verb] : world.synonyms) {
        if (world.language == in_english && state.language() == in_english &&
            world.rules.may_show(verb)) {
            known.push_back(phrase);
        }
    }
    for (const Verb& verb : verbs()) {
        if (is_known_in(state, verb)) {
            known.push_back(state.language() == in_english ? std::string(verb.name)
                                                           : shown_verb(state, verb.name).words);
        }
    }
    return known;
}

std::vector<std::string> verbs_to_complete(const State& state) {
    std::vector<std::string> words;
    for (const Verb& verb : verbs()) {
        const std::string offered = offered_verb(state, verb.name);
        add_verb(words, state.language() == in_english ? std::string(verb.name)
                                                       : offered.substr(0, offered.find(' ')));
    }
    return words;
}

std::optional<std::string> as_plain_speech(const State& state, std::string_view line) {
    const auto& own = state.world().synonyms;
    const auto& translated = state.translation() != nullptr ? state.translation()->synonyms : own;
    std::optional<std::string> speech;
    std::size_t end = 0;
    for (std::size_t words = 0;
         !(own.empty() && translated.empty()) && words < most_words_in_a_verb && end < line.size();
         ++words) {
        end = std::min(line.find(' ', end + 1), line.size());
        const std::string phrase = plain_phrase(line.substr(0, end));
        const auto& synonyms = translated.contains(phrase) ? translated : own;
        if (const auto synonym = synonyms.find(phrase); synonym != synonyms.end()) {
            const Verb* verb = find_verb(synonym->second);
            speech = verb != nullptr && verb->is_speech()
                         ? std::optional(synonym->second + std::string(line.substr(end)))
                         : std::nullopt;
        }
    }
    return speech;
}

}  // namespace stanze::world
