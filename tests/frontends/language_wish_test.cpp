#include "agents/client/language_wish.hpp"

#include <cstdlib>

#include <catch2/catch.hpp>

using stanze::agents::LanguageWish;

namespace {

std::vector<std::string> locales_with(const char* all, const char* lang, const char* language) {
    setenv("LC_ALL", all, 1);
    setenv("LC_MESSAGES", "", 1);
    setenv("LANG", lang, 1);
    setenv("LANGUAGE", language, 1);
    return LanguageWish::of_this_user("").locales;
}

}  // namespace

TEST_CASE("a client's locales follow the environment as gettext's do") {
    using Tags = std::vector<std::string>;
    CHECK(locales_with("", "es_MX.UTF-8", "") == Tags{"es-MX"});
    CHECK(locales_with("de_AT@euro", "es_MX.UTF-8", "ca:es") == Tags{"ca", "es", "de-AT"});
    CHECK(locales_with("C.UTF-8", "es_MX.UTF-8", "de").empty());
    CHECK(LanguageWish{"", {"ca", "es", "de-AT"}}.first_guess().code() == "es");
    CHECK(LanguageWish{"de", {"es"}}.first_guess().code() == "de");
    CHECK(LanguageWish{"", {"tlh"}}.first_guess().code() == "en");
}
