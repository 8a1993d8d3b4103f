#include "world/matching/qualities.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"
#include "world/model/verb_words.hpp"

namespace stanze::world {
namespace {

struct Additions {
    struct Quality {
        std::string word;
        std::string_view row;  // It is a key such as "size.small", or "other".

        std::string_view scale() const { return row.substr(0, row.find('.')); }
    };

    explicit Additions(Language language) : lexicon(lexicon_of(language)) {
        for (const auto& [row, words] : language.pack().table("qualities").rows) {
            for (const std::string& word : words) {
                qualities.push_back({lexicon.respelt(plain_phrase(word)), row});
            }
        }
        for (const std::string& phrase : language.pack().table("additions")["afterthoughts"]) {
            afterthoughts.push_back(text::plain_words(phrase));
        }
        for (const std::string& phrase : language.pack().table("additions")["whereabouts"]) {
            whereabouts.push_back(text::plain_words(phrase));
        }
    }

    const Quality* quality_of(const std::string& word) const {
        const std::string typed = lexicon.respelt(word);
        const auto found = std::ranges::find_if(qualities, [&](const Quality& quality) {
            return typed == quality.word || lexicon.is_form_of(typed, quality.word);
        });
        return found == qualities.end() ? nullptr : &*found;
    }

    const Lexicon& lexicon;
    std::vector<Quality> qualities;
    std::vector<Words> afterthoughts;
    std::vector<Words> whereabouts;
};

// The test is given the typed word's quality and each of those in the name.
bool has_quality(const std::string& word, const Entity& entity, const auto& holds) {
    const Additions& known = per_language<Additions>(entity.language);
    const Additions::Quality* typed = known.quality_of(word);
    return typed != nullptr && !entity.phrases.empty() &&
           std::ranges::any_of(entity.phrases.front(), [&](const std::string& own) {
               const Additions::Quality* quality = known.quality_of(own);
               return quality != nullptr && holds(*typed, *quality);
           });
}

bool starts_with_one_of(WordSpan words, const Tongues& tongues,
                        std::vector<Words> Additions::* list) {
    return std::ranges::any_of(tongues.all(), [&](const Lexicon* lexicon) {
        const auto is_same = [&](const std::string& own, const std::string& typed) {
            return own == typed || own == lexicon->uncontracted(typed);
        };
        return std::ranges::any_of(
            per_language<Additions>(lexicon->language()).*list, [&](const Words& phrase) {
                return phrase.size() <= words.size() &&
                       std::ranges::equal(phrase, words.first(phrase.size()), is_same);
            });
    });
}

}  // namespace

bool is_quality(const std::string& word, Language language) {
    return per_language<Additions>(language).quality_of(word) != nullptr;
}

bool agrees_with_name(const std::string& word, const Entity& entity) {
    return has_quality(word, entity, [](const auto& typed, const auto& own) {
        return typed.row == own.row && typed.row != typed.scale();
    });
}

bool contradicts_name(const std::string& word, const Entity& entity) {
    return !agrees_with_name(word, entity) &&
           has_quality(word, entity, [](const auto& typed, const auto& own) {
               return typed.scale() == own.scale() && typed.row != own.row;
           });
}

bool starts_afterthought(WordSpan words, const Tongues& tongues) {
    // "um alle zu wecken"
    const std::string& mark = verb_words_of(tongues.own().language()).infinitive_mark();
    const bool is_purpose = !mark.empty() && words.size() > 2 && words[words.size() - 2] == mark &&
                            tongues.own().preposition_at(words).means("for");
    return is_purpose || starts_with_one_of(words, tongues, &Additions::afterthoughts);
}

bool starts_whereabouts(WordSpan words, const Tongues& tongues) {
    return starts_with_one_of(words, tongues, &Additions::whereabouts);
}

}  // namespace stanze::world
