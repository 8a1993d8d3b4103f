#include "world/words/answers.hpp"

#include <algorithm>

#include "schema/text/text.hpp"
#include "world/model/names.hpp"

namespace stanze::world {
namespace {

// "A C E" is a tune or a code, and not "C E" with an article.
std::string_view without_its_article(std::string_view plain) {
    for (const std::string_view article : {"the ", "a ", "an "}) {
        const std::string_view rest = plain.substr(std::min(article.size(), plain.size()));
        if (plain.starts_with(article) && rest.substr(0, rest.find(' ')).size() > 1) {
            return rest;
        }
    }
    return plain;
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

bool is_answer_to(const Trigger& trigger, std::string_view typed) {
    const std::string given = plain_answer(typed);
    return std::ranges::any_of(trigger.answers, [&](const std::string& answer) {
        const std::string wanted = plain_answer(answer);
        return without_its_article(wanted) == without_its_article(given);
    });
}

bool wants_digits(const Trigger& trigger) {
    return !trigger.answers.empty() &&
           std::ranges::all_of(trigger.answers, [](const std::string& answer) {
               return is_all_digits(plain_answer(answer));
           });
}

}  // namespace stanze::world
