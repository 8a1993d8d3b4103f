#include "world/parser/sentence_patterns.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "schema/language/pack.hpp"
#include "schema/language/per_language.hpp"
#include "schema/text/text.hpp"
#include "world/model/verb_words.hpp"

namespace stanze::world {
namespace {

// docs/grammar.md has the notation.
struct PatternPart {
    enum class Sort : std::uint8_t { word, subject, further_phrase, anything };

    Sort sort = Sort::word;
    Words words;
    bool is_optional = false;
    bool is_verb = false;  // Any form of it will do.
};

PatternPart part_from(std::string_view written, const Lexicon& lexicon) {
    using Sort = PatternPart::Sort;
    for (const auto& [mark, sort] : {std::pair("*", Sort::subject), std::pair("_", Sort::anything),
                                     std::pair("+", Sort::further_phrase)}) {
        if (written == mark) {
            return {.sort = sort};
        }
    }
    PatternPart part{.is_optional = written.starts_with('('),
                     .is_verb = written.find('~') != std::string_view::npos};
    for (const std::string_view word : text::split(written, '|')) {
        std::string bare(word);
        std::erase_if(bare, [](char mark) { return mark == '(' || mark == ')' || mark == '~'; });
        part.words.push_back(as_compared(lexicon.uncontracted(plain_phrase(bare)), lexicon));
    }
    return part;
}

struct SentencePatterns {
    struct Pattern {
        std::string_view command;
        std::vector<PatternPart> parts;
        std::size_t fixed_words = 0;
        std::size_t place = 0;  // The pack's order decides between patterns of one length.
    };

    explicit SentencePatterns(Language language) {
        for (const auto& [command, sentences] : language.pack().table("questions").rows) {
            for (const std::string& sentence : sentences) {
                Pattern& pattern = all.emplace_back();
                pattern.command = command;
                pattern.place = all.size();
                for (const std::string_view written : text::split(sentence, ' ')) {
                    const PatternPart& part =
                        pattern.parts.emplace_back(part_from(written, lexicon_of(language)));
                    pattern.fixed_words += part.words.empty() || part.is_optional ? 0U : 1U;
                }
            }
        }
        std::ranges::sort(all, [](const Pattern& one, const Pattern& other) {
            return std::pair(other.fixed_words, one.place) <
                   std::pair(one.fixed_words, other.place);
        });
    }

    std::vector<Pattern> all;
};

class PatternMatcher {
public:
    PatternMatcher(WordSpan words, const Lexicon& lexicon) : words_(words), lexicon_(lexicon) {
        for (const std::string& word : words) {
            const std::string& plain =
                compared_.emplace_back(as_compared(lexicon.uncontracted(word), lexicon));
            Words& infinitives = infinitives_.emplace_back();
            for (VerbWords::Form& form : verb_words_of(lexicon.language()).forms_of(plain)) {
                infinitives.push_back(std::move(form.infinitive));
            }
        }
    }

    // The words from this position on have to be used up. A comma or a filler may stand anywhere.
    bool fits(std::span<const PatternPart> parts, std::size_t at, Words& subject) const {
        if (!parts.empty() && parts.front().sort != PatternPart::Sort::word) {
            return fits_with_gap(parts, at, subject);
        }
        return fits_from_word(parts, at, subject) ||
               (!parts.empty() && parts.front().is_optional && fits(parts.subspan(1), at, subject));
    }

private:
    bool fits_from_word(std::span<const PatternPart> parts, std::size_t at, Words& subject) const {
        for (; at < words_.size(); ++at) {
            if (!parts.empty() && is_word_of(parts.front(), at)) {
                return fits(parts.subspan(1), at + 1, subject);
            }
            if (words_[at] != "," && !lexicon_.is(compared_[at], WordClass::filler)) {
                return false;
            }
        }
        return parts.empty();
    }

    bool is_word_of(const PatternPart& part, std::size_t at) const {
        const WordSpan forms =
            part.is_verb ? WordSpan(infinitives_[at]) : WordSpan(compared_).subspan(at, 1);
        return std::ranges::find_first_of(forms, part.words) != forms.end();
    }

    bool fits_with_gap(std::span<const PatternPart> parts, std::size_t at, Words& subject) const {
        using Sort = PatternPart::Sort;
        const Sort sort = parts.front().sort;
        const WordSpan rest = words_.subspan(at);
        const std::size_t most =
            sort == Sort::further_phrase && lexicon_.preposition_at(rest).size == 0 ? 0
                                                                                    : rest.size();
        for (std::size_t size = sort == Sort::subject ? 1 : 0; size <= most; ++size) {
            if (fits(parts.subspan(1), at + size, subject)) {
                const WordSpan kept = rest.first(sort == Sort::anything ? 0 : size);
                subject.insert(subject.begin(), kept.begin(), kept.end());
                return true;
            }
        }
        return false;
    }

    WordSpan words_;
    const Lexicon& lexicon_;
    Words compared_;
    std::vector<Words> infinitives_;
};

}  // namespace

std::string as_compared(std::string phrase, const Lexicon& lexicon) {
    std::erase(phrase, '\'');
    return lexicon.respelt(std::move(phrase));
}

std::vector<Inquiry> inquiries_in(WordSpan words, const Tongues& tongues) {
    std::vector<Inquiry> found;
    for (const Lexicon* lexicon : tongues.all()) {
        const PatternMatcher matcher(words, *lexicon);
        for (const auto& pattern : per_language<SentencePatterns>(lexicon->language()).all) {
            Words subject;
            if (pattern.fixed_words <= words.size() && matcher.fits(pattern.parts, 0, subject)) {
                found.push_back({pattern.command, std::move(subject)});
            }
        }
    }
    return found;
}

}  // namespace stanze::world
