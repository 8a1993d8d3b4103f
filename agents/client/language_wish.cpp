#include "agents/client/language_wish.hpp"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "schema/text/text.hpp"

namespace stanze::agents {
namespace {

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

// "es_MX.UTF-8" is "es-MX".
std::string tag_of_locale(std::string_view locale) {
    std::string tag(locale.substr(0, locale.find_first_of(".@")));
    std::ranges::replace(tag, '_', '-');
    return tag;
}

}  // namespace

LanguageWish LanguageWish::of_this_user(std::string choice) {
    LanguageWish wish{std::move(choice)};
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        locale = locale.empty() ? tag_of_locale(variable(name)) : locale;
    }
    if (locale.empty() || locale == "C" || locale == "POSIX") {
        return wish;
    }
    for (const std::string_view preferred : text::split(variable("LANGUAGE"), ':')) {
        if (!preferred.empty()) {
            wish.locales.push_back(tag_of_locale(preferred));
        }
    }
    wish.locales.push_back(std::move(locale));
    return wish;
}

Language LanguageWish::first_guess() const {
    auto language = Language::of_locale(choice);
    for (const std::string& locale : locales) {
        language = language ? language : Language::of_locale(locale);
    }
    return language.value_or(in_english);
}

}  // namespace stanze::agents
