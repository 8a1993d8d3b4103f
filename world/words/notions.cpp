#include "world/words/notions.hpp"

#include <algorithm>
#include <functional>
#include <string_view>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t fewest_letters_in_a_stem = 3;
constexpr std::size_t most_words_of_a_meaning = 4;

class Thesaurus {
public:
    explicit Thesaurus(Language language) : lexicon_(&lexicon_of(language)) {
        for (const std::string& ending : language.pack().table("stems")["endings"]) {
            endings_.push_back(plain_phrase(ending));
        }
        std::ranges::sort(endings_, std::greater{},
                          [](const std::string& ending) { return ending.size(); });
        for (const WordTable::Row& row : language.pack().table("near_words").rows) {
            for (const std::string& phrase : row.words) {
                meanings_[joined(stems_of(text::plain_words(phrase)))].push_back(&row);
            }
        }
    }

    // There is one notion for each word.
    void describe(WordSpan words, std::vector<Notion>& notions) const {
        const Words stems = stems_of(words);
        for (std::size_t first = 0; first < stems.size(); ++first) {
            notions[first].stems.push_back(stems[first]);
            const std::size_t most = std::min(most_words_of_a_meaning, stems.size() - first);
            for (std::size_t size = 1; size <= most; ++size) {
                const auto found = meanings_.find(joined(WordSpan(stems).subspan(first, size)));
                for (std::size_t at = first; found != meanings_.end() && at < first + size; ++at) {
                    std::ranges::copy(found->second, std::back_inserter(notions[at].meanings));
                    notions[at].is_in_phrase = notions[at].is_in_phrase || size > 1;
                }
            }
        }
    }

private:
    std::string stem_of(const std::string& word) const {
        std::string stem = lexicon_->respelt(word.substr(0, word.find('\'')));
        const auto ending = std::ranges::find_if(endings_, [&](const std::string& any) {
            return stem.size() >= any.size() + fewest_letters_in_a_stem && stem.ends_with(any);
        });
        stem.resize(stem.size() - (ending == endings_.end() ? 0 : ending->size()));
        // An ending may double the letter before it.
        if (stem.size() > fewest_letters_in_a_stem && stem.back() == stem[stem.size() - 2] &&
            (stem.back() < '0' || stem.back() > '9')) {
            stem.pop_back();
        }
        return stem;
    }

    Words stems_of(WordSpan words) const {
        Words stems;
        for (const std::string& word : words) {
            stems.push_back(stem_of(word));
        }
        return stems;
    }

    const Lexicon* lexicon_;
    Words endings_;
    WordMap<std::vector<const void*>> meanings_;
};

}  // namespace

bool Notion::has_stem_of(const Notion& other) const {
    const auto [own, foreign] = std::ranges::mismatch(stems, other.stems, std::not_equal_to{});
    return own != stems.end() && foreign != other.stems.end();
}

bool Notion::is_akin_to(const Notion& other) const {
    return has_stem_of(other) ||
           std::ranges::find_first_of(meanings, other.meanings) != meanings.end();
}

std::vector<Notion> notions_in(const Idiom& idiom, WordSpan words) {
    std::vector<Notion> notions(words.size());
    for (const Lexicon* lexicon : idiom.tongues().all()) {
        per_language<Thesaurus>(lexicon->language()).describe(words, notions);
    }
    for (std::size_t at = 0; at < words.size(); ++at) {
        const std::string& word = words[at];
        const bool is_small = idiom.is(word, Phrase::vague) || idiom.tongues().is_grammar(word) ||
                              idiom.is(word, Phrase::question_word);
        notions[at].position = at;
        notions[at].is_telling = !is_small || !notions[at].meanings.empty();
        // A slight word counts only for the phrase that it is in.
        if (idiom.is_slight(word)) {
            notions[at].stems.clear();
        }
    }
    std::erase_if(
        notions, [](const Notion& notion) { return notion.stems.empty() && !notion.is_in_phrase; });
    return notions;
}

bool are_akin(const Idiom& idiom, WordSpan one, WordSpan other) {
    const auto gist_of = [&](WordSpan words) {
        std::vector<Notion> gist = notions_in(idiom, words);
        const auto repeats = std::ranges::unique(gist, &Notion::is_akin_to);
        gist.erase(repeats.begin(), repeats.end());
        return gist;
    };
    const std::vector<Notion> gist = gist_of(one);
    return !gist.empty() && std::ranges::equal(gist, gist_of(other), &Notion::is_akin_to);
}

}  // namespace stanze::world
