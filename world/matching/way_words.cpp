#include "world/matching/way_words.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "world/matching/details.hpp"
#include "world/matching/verb_splits.hpp"

namespace stanze::world {
namespace {

constexpr auto rows_of_gaits = std::to_array<std::string_view>(
    {"going", "returning", "continuing", "entering", "leaving", "climbing", "rising", "descending",
     "following", "taking", "visiting", "exploring"});
constexpr auto rows_of_way_words = std::to_array<std::string_view>(
    {"slight", "onwards", "through", "upwards", "downwards", "paths", "places"});

struct WayVocabulary {
    explicit WayVocabulary(Language language) {
        const Pack& pack = language.pack();
        for (std::size_t row = 0; row < rows_of_gaits.size(); ++row) {
            for (const std::string& phrase : pack.table("gaits")[rows_of_gaits.at(row)]) {
                gaits[plain_phrase(phrase)].push_back(static_cast<Gait>(row));
            }
        }
        for (std::size_t row = 0; row < rows_of_way_words.size(); ++row) {
            for (const std::string& word : pack.table("way_words")[rows_of_way_words.at(row)]) {
                words.at(row).push_back(plain_phrase(word));
            }
        }
        for (const std::string& word : pack.table("small_words")["stairs"]) {
            stairs.push_back(plain_phrase(word));
        }
    }

    WordMap<std::vector<Gait>> gaits;
    std::array<Words, rows_of_way_words.size()> words;
    Words stairs;
};

bool has_noun_among(WordSpan words, const Words& nouns, Language language) {
    return std::ranges::any_of(words, [&](const std::string& word) {
        return std::ranges::any_of(
            nouns, [&](const std::string& noun) { return is_same_noun(noun, word, language); });
    });
}

}  // namespace

std::vector<Gait> gaits_of(const std::string& phrase, Language language) {
    const auto& known = per_language<WayVocabulary>(language).gaits;
    const auto found = known.find(phrase);
    return found == known.end() ? std::vector<Gait>{} : found->second;
}

bool starts_with_gait(WordSpan words, const Tongues& tongues) {
    return std::ranges::any_of(tongues.all(), [&](const Lexicon* lexicon) {
        const auto& known = per_language<WayVocabulary>(lexicon->language()).gaits;
        return for_each_verb_split(
            words, *lexicon,
            {[&](const std::string& phrase) { return known.contains(phrase); },
             [](const std::string& /*phrase*/, WordSpan /*rest*/) { return true; }});
    });
}

bool is_way_word(const std::string& word, WayWord sort, const Tongues& tongues) {
    return std::ranges::any_of(tongues.all(), [&](const Lexicon* lexicon) {
        const Words& known =
            per_language<WayVocabulary>(lexicon->language()).words.at(index_of(sort));
        return std::ranges::count(known, word) > 0 ||
               (lexicon->has_compounds() && std::ranges::count(known, lexicon->respelt(word)) > 0);
    });
}

bool has_way_noun(WordSpan words, WayWord sort, const Tongues& tongues) {
    return std::ranges::any_of(tongues.all(), [&](const Lexicon* lexicon) {
        const Language language = lexicon->language();
        return has_noun_among(words, per_language<WayVocabulary>(language).words.at(index_of(sort)),
                              language);
    });
}

bool has_stairs(WordSpan words, const Tongues& tongues) {
    return std::ranges::any_of(tongues.all(), [&](const Lexicon* lexicon) {
        const Language language = lexicon->language();
        return has_noun_among(words, per_language<WayVocabulary>(language).stairs, language);
    });
}

bool leads_somewhere(const Entity& thing, const Tongues& tongues) {
    const auto is_way = [&](const Words& name) {
        return has_stairs(name, tongues) || has_way_noun(name, WayWord::paths, tongues) ||
               has_way_noun(name, WayWord::places, tongues);
    };
    return !thing.sides.empty() || (thing.fixed && std::ranges::any_of(thing.phrases, is_way));
}

}  // namespace stanze::world
