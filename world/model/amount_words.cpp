#include "world/model/amount_words.hpp"

#include <algorithm>
#include <charconv>

#include "schema/limits.hpp"

namespace stanze::world {
namespace {

std::optional<Value> value_of_digits(std::string word) {
    std::erase(word, ',');
    if (word.empty() || word.find_first_not_of("0123456789") != std::string::npos) {
        return std::nullopt;
    }
    Value number = limits::count_of_a_thing + 1;
    std::from_chars(word.data(), word.data() + word.size(), number);
    return std::min(number, limits::count_of_a_thing + 1);
}

// A number may be written as one word, as "veintidós" and "zweiundvierzig" are.
bool add_number_words(std::string_view word, const Lexicon& lexicon, Words& parts) {
    constexpr std::size_t longest_number = 48;
    for (std::size_t size = word.size() <= longest_number ? word.size() : 0; size > 0; --size) {
        const std::string_view start = word.substr(0, size);
        const bool is_link =
            !parts.empty() && size < word.size() && lexicon.is(start, WordClass::also);
        if (is_link || lexicon.number_of(start) >= 0 || lexicon.factor_of(start) > 0) {
            parts.emplace_back(start);
            if (size == word.size() || add_number_words(word.substr(size), lexicon, parts)) {
                return true;
            }
            parts.pop_back();
        }
    }
    return false;
}

// This adds up the words of a number, one at a time.
class Sum {
public:
    explicit Sum(const Lexicon& lexicon) : lexicon_(lexicon) {}

    Value total() const { return std::min(thousands_ + rest_, limits::count_of_a_thing + 1); }

    // Returns false, and adds nothing, if the word is no further part of the number.
    bool add(const std::string& word) {
        Words parts;
        Sum next = *this;
        if (!add_number_words(word, lexicon_, parts) ||
            !std::ranges::all_of(parts,
                                 [&](const std::string& part) { return next.add_part(part); })) {
            return false;
        }
        thousands_ = next.thousands_;
        rest_ = next.rest_;
        is_linked_ = false;
        return true;
    }

private:
    bool add_part(const std::string& part) {
        constexpr Value ten = 10;
        constexpr Value thousand = 1000;
        const Value factor = lexicon_.factor_of(part);
        const Value more = lexicon_.number_of(part);
        if (factor >= thousand) {
            thousands_ = std::max<Value>(total(), 1) * factor;
            rest_ = 0;
        } else if (factor > 0) {
            rest_ = std::min(std::max<Value>(rest_, 1) * factor, limits::count_of_a_thing + 1);
        } else if (more >= 0 && (is_linked_ || rest_ % ten == 0)) {
            rest_ += more;
        } else if (more >= 0) {
            return false;
        }
        is_linked_ = factor == 0 && more < 0;
        return true;
    }

    const Lexicon& lexicon_;
    Value thousands_ = 0;
    Value rest_ = 0;
    bool is_linked_ = false;
};

std::optional<LeadingAmount> leading_number(WordSpan words, const Lexicon& lexicon) {
    if (lexicon.is(words[0], WordClass::all) || lexicon.is(words[0], WordClass::every)) {
        return LeadingAmount{every_one, words.subspan(1)};
    }
    if (const auto digits = value_of_digits(words[0])) {
        return LeadingAmount{*digits, words.subspan(1)};
    }
    Sum sum(lexicon);
    const bool is_one = lexicon.is(words[0], WordClass::a);
    std::size_t size = is_one ? 1 : 0;
    while (size < words.size() && (!is_one || size > 1 || lexicon.factor_of(words[size]) > 0)) {
        const std::size_t link =
            size > 0 && size + 1 < words.size() && lexicon.is(words[size], WordClass::also) ? 1 : 0;
        if (!sum.add(words[size + link])) {
            break;
        }
        size += link + 1;
    }
    return size == 0 ? std::nullopt
                     : std::optional(LeadingAmount{is_one && size == 1 ? 1 : sum.total(),
                                                   words.subspan(size)});
}

}  // namespace

std::optional<LeadingAmount> leading_amount(WordSpan words, const Tongues& tongues) {
    std::optional<LeadingAmount> amount;
    for (const Lexicon* lexicon : tongues.all()) {
        amount = amount || words.empty() ? amount : leading_number(words, *lexicon);
    }
    for (const WordClass filler : {WordClass::more, WordClass::of}) {
        if (amount && amount->rest.size() > 1 && tongues.is(amount->rest[0], filler)) {
            amount->rest = amount->rest.subspan(1);
        }
    }
    return amount;
}

bool speaks_of_several(const Entity& thing, WordSpan typed, const Tongues& tongues) {
    const auto& plurals = thing.counted->plural_phrases;
    const auto is_only_plural = [&](const std::string& word) {
        const auto has_it = [&](const Words& phrase) {
            return std::ranges::count(phrase, word) > 0;
        };
        return std::ranges::any_of(plurals, has_it) &&
               std::ranges::count_if(thing.phrases, has_it) ==
                   std::ranges::count_if(plurals, has_it);
    };
    return std::ranges::any_of(typed, is_only_plural) ||
           (typed.size() == 1 &&
            (tongues.is(typed[0], WordClass::them) || tongues.is(typed[0], WordClass::mass)));
}

}  // namespace stanze::world
