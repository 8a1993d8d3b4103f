#include "world/words/answers.hpp"

#include <algorithm>

#include "schema/text/text.hpp"
#include "world/model/names.hpp"

namespace stanze::world {
namespace {

// "A C E" is a tune or a code, and not "C E" with an article.
std::string without_its_article(const std::string& plain, Language language) {
    const std::size_t gap = plain.find(' ');
    const std::string rest = gap == std::string::npos ? "" : plain.substr(gap + 1);
    const std::string first = plain.substr(0, gap);
    const bool is_article =
        first == lexicon_of(in_english).shown(WordClass::article) ||
        lexicon_of(in_english).is(first, WordClass::a) ||
        (language != in_english && lexicon_of(language).is(first, WordClass::article));
    return lexicon_of(language).respelt(
        is_article && rest.substr(0, rest.find(' ')).size() > 1 ? rest : plain);
}

// The words of a text leave out a minus sign, as they do any hyphen.
bool is_negative(std::string_view typed) {
    const std::size_t digit = typed.find_first_of("0123456789");
    return digit != std::string_view::npos && typed.substr(0, digit).ends_with('-');
}

}  // namespace

bool is_all_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string plain_answer(std::string_view typed) {
    std::string plain = joined(text::plain_words(typed));
    if (plain.empty()) {
        return text::folded(text::trimmed(typed));  // It is all punctuation, like Morse code.
    }
    std::string digits = plain;
    std::erase_if(digits, [](char byte) { return byte == ' ' || byte == ','; });
    return is_all_digits(digits) ? (is_negative(typed) ? "-" : "") + digits : plain;
}

std::vector<KnownAnswer> answers_to(const World& world, const Rule& rule) {
    std::vector<KnownAnswer> all;
    const auto add = [&](const std::vector<std::string>& answers, Language language) {
        for (const std::string& answer : answers) {
            all.push_back({answer, language});
        }
    };
    add(rule.on.answers, world.language);
    for (const Translation& translation : world.translations) {
        if (const auto answers = translation.answers.find(rule.id);
            answers != translation.answers.end()) {
            add(answers->second, translation.language);
        }
    }
    return all;
}

bool is_answer_to(const World& world, const Rule& rule, std::string_view typed) {
    const std::string given = plain_answer(typed);
    return std::ranges::any_of(answers_to(world, rule), [&](const KnownAnswer& answer) {
        return without_its_article(plain_answer(answer.text), answer.language) ==
               without_its_article(given, answer.language);
    });
}

bool wants_digits(const Trigger& trigger) {
    return !trigger.answers.empty() &&
           std::ranges::all_of(trigger.answers, [](const std::string& answer) {
               return is_all_digits(plain_answer(answer));
           });
}

}  // namespace stanze::world
