#include "world/words/idiom.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"
#include "world/model/verb_words.hpp"

namespace stanze::world {
namespace {

// These are in the order of Phrase.
constexpr auto rows_of_talk = std::to_array<std::string_view>(
    {"greeting",   "farewell",      "thanks",       "apology",    "concern",
     "curiosity",  "yes",           "no",           "agreement",  "to_greet",
     "to_part",    "to_thank",      "to_apologise", "hailing",    "padding",
     "everyone",   "asking",        "requesting",   "telling",    "ordering",
     "relaying",   "crew",          "negation",     "forbidding", "question_word",
     "question",   "filler",        "speaker",      "hearer",     "order_filler",
     "order_lead", "order_to_room", "vague",        "request",    "statement",
     "enquiring",  "handing",       "pricing",      "that_one",   "option",
     "password"});
static_assert(rows_of_talk.size() <= std::numeric_limits<std::uint64_t>::digits);
static_assert(rows_of_talk.size() == index_of(Phrase::password) + 1);

// Every start of a phrase has an entry, so that a search ends at the first word that fits none.
struct PhraseIndex {
    struct Entry {
        std::uint64_t kinds = 0;
        bool opens_talk = false;
        bool is_whole_opening = false;
    };

    explicit PhraseIndex(Language language) {
        const WordTable& table = language.pack().table("talk");
        for (std::size_t kind = 0; kind < rows_of_talk.size(); ++kind) {
            const bool opens =
                kind <= index_of(Phrase::hailing) || kind == index_of(Phrase::asking) ||
                kind == index_of(Phrase::telling) || kind == index_of(Phrase::enquiring) ||
                kind == index_of(Phrase::handing);
            for (const std::string& phrase : table[rows_of_talk.at(kind)]) {
                std::string start;
                for (const std::string& word : text::plain_words(phrase)) {
                    start += start.empty() ? word : ' ' + word;
                    entries[start].opens_talk |= opens;
                }
                entries[start].is_whole_opening |= opens;
                entries[start].kinds |= std::uint64_t{1} << kind;
            }
        }
    }

    const Entry* find(const Lexicon& lexicon, std::string_view phrase) const {
        auto found = entries.find(phrase);
        if (found == entries.end() && lexicon.language() != in_english) {
            found = entries.find(lexicon.respelt(std::string(phrase)));
        }
        return found == entries.end() ? nullptr : &found->second;
    }

    WordMap<Entry> entries;
};

// "moon's" and "where's" are forms of "moon" and "where".
std::string_view before_apostrophe(std::string_view word) {
    return word.substr(0, word.find('\''));
}

}  // namespace

Idiom::Idiom(const State& state) : tongues_(state.language(), state.world().language) {}

std::size_t Idiom::length_at(WordSpan words, Phrase kind) const {
    std::size_t longest = 0;
    for (const Lexicon* lexicon : tongues_.all()) {
        const auto& index = per_language<PhraseIndex>(lexicon->language());
        std::string phrase;
        for (std::size_t size = 1; size <= words.size(); ++size) {
            (phrase += size > 1 ? " " : "") += words[size - 1];
            const PhraseIndex::Entry* entry = index.find(*lexicon, phrase);
            if (entry == nullptr) {
                break;
            }
            if ((entry->kinds & (std::uint64_t{1} << index_of(kind))) != 0) {
                longest = std::max(longest, size);
            }
        }
    }
    return longest;
}

bool Idiom::has(WordSpan words, Phrase kind) const {
    while (!words.empty() && length_at(words, kind) == 0) {
        words = words.subspan(1);
    }
    return !words.empty();
}

std::size_t Idiom::after(WordSpan words, std::size_t position, Phrase kind) const {
    while (const std::size_t length = length_at(words.subspan(position), kind)) {
        position += length;
    }
    return position;
}

bool Idiom::may_open_talk(std::string_view word, std::string_view next) const {
    return std::ranges::any_of(tongues_.all(), [&](const Lexicon* lexicon) {
        const auto& index = per_language<PhraseIndex>(lexicon->language());
        const auto* entry = index.find(*lexicon, word);
        if (entry != nullptr && entry->opens_talk && !entry->is_whole_opening &&
            text::is_plain_word(next)) {
            entry = index.find(*lexicon, std::string(word).append(" ").append(next));
        }
        return entry != nullptr && entry->opens_talk;
    });
}

std::size_t Idiom::preposition_at(WordSpan words, std::string_view meaning) const {
    for (const Lexicon* lexicon : words.empty() ? tongues_.all().first(0) : tongues_.all()) {
        if (const auto found = lexicon->preposition_at(words); found.means(meaning)) {
            return found.size;
        }
    }
    return 0;
}

bool Idiom::is_question(const Utterance& said, std::size_t from) const {
    const WordSpan start = said.words_from(after(said.words(), from, Phrase::hailing));
    return said.has_question_mark() || length_at(start, Phrase::question_word) > 0 ||
           length_at(start, Phrase::question) > 0;
}

bool Idiom::is_negated(WordSpan words) const {
    return std::ranges::any_of(words,
                               [&](const std::string& word) { return is(word, Phrase::negation); });
}

bool Idiom::is_slight(const std::string& word) const {
    return !is(word, Phrase::question_word) &&
           (tongues_.is(word, WordClass::article) || is(word, Phrase::filler) ||
            is(word, Phrase::speaker) || is(word, Phrase::hearer) || is(word, Phrase::negation));
}

bool Idiom::is_same_noun(const std::string& typed, const std::string& own) const {
    if (typed.empty() || own.empty() || typed.front() != own.front()) {
        return false;
    }
    if (before_apostrophe(typed) == before_apostrophe(own)) {
        return true;
    }
    return std::ranges::any_of(tongues_.all(), [&](const Lexicon* lexicon) {
        const std::string respelt = lexicon->respelt(typed);
        return respelt == own || lexicon->is_form_of(respelt, own) ||
               std::ranges::count(lexicon->singulars_of(respelt), own) > 0 ||
               std::ranges::count(lexicon->singulars_of(own), respelt) > 0;
    });
}

bool Idiom::is_same_word(const std::string& typed, const std::string& own) const {
    if (is_same_noun(typed, own)) {
        return true;
    }
    return typed.front() == own.front() &&
           std::ranges::any_of(tongues_.all(), [&](const Lexicon* lexicon) {
               const VerbWords& verbs = verb_words_of(lexicon->language());
               const auto is_form = [&](const std::string& form, const std::string& infinitive) {
                   return std::ranges::count(verbs.forms_of(form), infinitive,
                                             &VerbWords::Form::infinitive) > 0;
               };
               return verbs.is_inflected() && (is_form(typed, own) || is_form(own, typed));
           });
}

bool Idiom::mentions(WordSpan words, WordSpan phrase) const {
    return !std::ranges::search(words, phrase, [&](const auto& typed, const auto& own) {
                return is_same_noun(typed, own);
            }).empty();
}

}  // namespace stanze::world
