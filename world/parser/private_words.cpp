#include "world/parser/private_words.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <unordered_set>
#include <utility>

#include <unicode/uchar.h>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"
#include "world/model/names.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

struct PrivateWords {
    explicit PrivateWords(Language language) {
        const WordTable& table = language.pack().table("privacy");
        for (const auto& [row, words] : {std::pair("conversation", &of_conversation),
                                         {"codes", &before_secrets},
                                         {"speech", &before_secrets}}) {
            for (const std::string& word : table[row]) {
                words->insert(plain_phrase(word));
            }
        }
    }

    std::unordered_set<std::string> of_conversation;
    std::unordered_set<std::string> before_secrets;
};

bool is_sentence_mark(char32_t character) {
    const auto c = static_cast<UChar32>(character);
    return u_hasBinaryProperty(c, UCHAR_TERMINAL_PUNCTUATION) != 0 || character == U'¿' ||
           character == U'¡';
}

std::optional<TypedWord> plain_typed_word(std::string_view piece) {
    constexpr std::size_t most_letters = 20;
    std::u32string letters = text::decode(text::composed(piece));
    TypedWord word;
    for (; !letters.empty() && is_sentence_mark(letters.back()); letters.pop_back()) {
        word.ends_clause = true;
    }
    letters.erase(letters.begin(), std::ranges::find_if_not(letters, is_sentence_mark));
    std::size_t capitals = 0;
    for (char32_t& letter : letters) {
        const auto c = static_cast<UChar32>(letter);
        if (u_isalpha(c) == 0 && letter != U'-') {
            return std::nullopt;
        }
        capitals += u_isupper(c) != 0 ? 1 : 0;
        letter = static_cast<char32_t>(u_tolower(c));
    }
    word.shown = text::encode(letters);
    word.plain = plain_phrase(word.shown);
    word.is_capitalised = capitals > 0 && capitals < letters.size();
    // Capitals here and there are the mark of a password, and several hyphens of a phrase.
    const bool is_odd = (word.is_capitalised && capitals > 1) || letters.size() > most_letters ||
                        std::ranges::count(letters, U'-') > 1;
    return is_odd || word.plain.empty() ? std::nullopt : std::optional(std::move(word));
}

Words secret_words_of(const World& world) {
    Words secrets;
    const auto add = [&](std::string_view secret) {
        std::ranges::move(text::plain_words(secret), std::back_inserter(secrets));
    };
    for (const Rule& rule : world.rules.all()) {
        std::ranges::for_each(rule.on.answers, add);
        for (const std::string& verb : rule.on.verbs) {
            if (rule.is_secret_with(verb)) {
                add(verb);
            }
        }
    }
    for (const Translation& translation : world.translations) {
        for (const auto& [rule, answers] : translation.answers) {
            std::ranges::for_each(answers, add);
        }
        for (const auto& [phrase, verb] : translation.synonyms) {
            if (!world.rules.may_show(verb)) {
                add(phrase);
            }
        }
    }
    return secrets;
}

bool is_or_has_a_word(const std::string& phrase, const auto& holds) {
    return std::ranges::any_of(text::split(phrase, ' '),
                               [&](std::string_view word) { return holds(std::string(word)); });
}

}  // namespace

std::vector<TypedWord> words_of_plain_line(std::string_view line) {
    constexpr std::size_t most_bytes = 200;
    std::vector<TypedWord> words;
    for (const std::string_view piece : text::split(line.size() > most_bytes ? "" : line, ' ')) {
        if (auto word = plain_typed_word(piece)) {
            words.push_back(std::move(*word));
        } else if (!piece.empty()) {
            return {};
        }
    }
    return words;
}

bool is_conversational(const Tongues& tongues, const std::string& word) {
    return std::ranges::any_of(tongues.all(), [&](const Lexicon* lexicon) {
        const auto& all = per_language<PrivateWords>(lexicon->language()).of_conversation;
        return is_or_has_a_word(word, [&](const std::string& part) { return all.contains(part); });
    });
}

bool introduces_a_secret(const std::string& word) {
    return std::ranges::any_of(Language::all(), [&](Language language) {
        return per_language<PrivateWords>(language).before_secrets.contains(word);
    });
}

bool may_be_secret(const World& world, const std::string& word) {
    const Words secrets = secret_words_of(world);
    const std::vector<std::string_view> known(secrets.begin(), secrets.end());
    return is_or_has_a_word(word, [&](const std::string& part) {
        return introduces_a_secret(part) || nearest(part, known).has_value() ||
               std::ranges::any_of(Language::all(), [&](Language language) {
                   return lexicon_of(language).number_of(part) >= 0;
               });
    });
}

bool is_described(const State& state, Ref actor, const std::string& word) {
    constexpr std::size_t most_things = 100;
    std::vector<Ref> shown = all_in_sight(state, actor);
    shown.resize(std::min(shown.size(), most_things));
    shown.push_back(state.place_of(actor));
    const Words phrase = text::plain_words(word);
    // A thing from another world, like a player, is not the author's.
    return std::ranges::any_of(shown, [&](Ref ref) {
        return !state.is_player(ref) && !state.is_from_another_world(ref) &&
               text::has_phrase(text::plain_words(state.translated(state[ref].description)),
                                phrase);
    });
}

bool nouns_have_capitals(Language language) {
    return language.pack().table("privacy").first("nouns_have_capitals") == "true";
}

}  // namespace stanze::world
