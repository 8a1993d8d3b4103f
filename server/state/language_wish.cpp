#include "server/state/language_wish.hpp"

#include <algorithm>

#include "schema/text/text.hpp"
#include "server/state/keywords.hpp"

namespace stanze::server {

std::optional<Language> LanguageWish::chosen() const {
    return choice.empty() ? std::nullopt : Language::called(choice);
}

bool LanguageWish::drops_choice() const {
    return !choice.empty() && is_keyword(choice, "auto", in_english);
}

std::string LanguageWish::known_locales() const {
    std::vector<std::string> codes;
    for (const std::string& locale : locales) {
        if (const auto language = Language::of_locale(locale);
            language && std::ranges::count(codes, language->code()) == 0) {
            codes.push_back(language->code());
        }
    }
    return text::join(codes, " ");
}

}  // namespace stanze::server
