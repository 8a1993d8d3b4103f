#include "world/parser/plain_speech.hpp"

#include <algorithm>
#include <utility>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"
#include "world/parser/sentence_patterns.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t most_words_in_a_filler = 5;
constexpr std::size_t most_words_in_an_opener = 6;

struct Sayings {
    explicit Sayings(Language language) {
        const Lexicon& lexicon = lexicon_of(language);
        const auto words_of = [&](std::string_view written) {
            return text::words(as_compared(plain_phrase(written), lexicon));
        };
        const WordTable& table = language.pack().table("plain_speech");
        for (const auto& [row, kind] : {std::pair("openers", &openers), std::pair("no", &negations),
                                        std::pair("yes", &consents)}) {
            for (const std::string& phrase : table[row]) {
                kind->emplace(joined(words_of(phrase)), true);
            }
        }
        for (const auto& [ending, others] : language.pack().table("typed_gerunds").rows) {
            for (const std::string& other : others) {
                gerunds.emplace_back(ending, other);
            }
        }
        for (const auto& [word, words] : language.pack().table("typed_rewordings").rows) {
            rewordings.emplace(plain_phrase(word),
                               text::plain_words(words.empty() ? "" : words.front()));
        }
    }

    WordMap<bool> openers;
    WordMap<bool> negations;
    WordMap<bool> consents;
    WordMap<Words> rewordings;
    std::vector<std::pair<std::string, std::string>> gerunds;
};

bool is_listed(WordSpan words, const Tongues& tongues, WordMap<bool> Sayings::* list) {
    return std::ranges::any_of(tongues.all(), [&](const Lexicon* lexicon) {
        return (per_language<Sayings>(lexicon->language()).*list)
            .contains(as_compared(joined(words), *lexicon));
    });
}

bool is_filler(WordSpan words, const Tongues& tongues) {
    const std::string phrase = joined(words);
    return phrase == "," || tongues.is(phrase, WordClass::filler) ||
           tongues.is(tongues.own().respelt(phrase), WordClass::filler);
}

}  // namespace

std::vector<std::size_t> openers_of(WordSpan words, const Tongues& tongues) {
    std::vector<std::size_t> sizes;
    for (auto size = std::min(words.size(), most_words_in_an_opener + 1); size-- > 1;) {
        if (is_listed(words.first(size), tongues, &Sayings::openers) ||
            is_filler(words.first(size), tongues)) {
            sizes.push_back(size);
        }
    }
    return sizes;
}

WordSpan without_closing_fillers(WordSpan words, const Tongues& tongues) {
    for (std::size_t size = most_words_in_a_filler; size > 0; --size) {
        if (size < words.size() && is_filler(words.last(size), tongues)) {
            words = words.first(words.size() - size);
            size = most_words_in_a_filler + 1;
        }
    }
    return words;
}

Words without_fillers(WordSpan words, const Tongues& tongues) {
    const WordMap<Words>& rewordings = per_language<Sayings>(tongues.own().language()).rewordings;
    Words kept;
    while (!words.empty()) {
        std::size_t size = words[0] == "," ? 0 : std::min(words.size(), most_words_in_a_filler);
        while (size > 0 && !is_filler(words.first(size), tongues)) {
            --size;
        }
        const auto other = rewordings.find(words[0]);
        if (size == 0 && other != rewordings.end()) {
            kept.insert(kept.end(), other->second.begin(), other->second.end());
        } else if (size == 0 && (words[0] != "," || (!kept.empty() && kept.back() != ","))) {
            kept.push_back(words[0]);
        }
        words = words.subspan(std::max<std::size_t>(size, 1));
    }
    return kept;
}

bool is_negated(WordSpan words, const Tongues& tongues) {
    return std::ranges::any_of(words, [&](const std::string& word) {
        return is_listed({&word, 1}, tongues, &Sayings::negations);
    });
}

bool is_consent(WordSpan words, const Tongues& tongues) {
    return is_listed(without_closing_fillers(words, tongues), tongues, &Sayings::consents);
}

Words infinitives_of_gerund(std::string_view word, const Tongues& tongues) {
    Words infinitives;
    for (const Lexicon* lexicon : tongues.all()) {
        for (const auto& [ending, other] : per_language<Sayings>(lexicon->language()).gerunds) {
            if (word.size() > ending.size() + 1 && word.ends_with(ending)) {
                infinitives.emplace_back(word.substr(0, word.size() - ending.size())).append(other);
            }
        }
    }
    return infinitives;
}

}  // namespace stanze::world
