#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include <catch2/catch.hpp>
#include <unicode/msgfmt.h>

#include "schema/language/message.hpp"
#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"

using namespace stanze;

namespace {

std::set<std::string> arguments_of(const Pattern& pattern) {
    std::set<std::string> names;
    for (const std::string& blank : pattern.blanks()) {
        names.insert(Pattern::Blank::read(blank).name);
    }
    return names;
}

std::string with_every_blank_as(const Pattern& pattern, const std::string& value) {
    std::string whole;
    pattern.append_to(whole, [&](const Pattern::Blank& /*blank*/, std::string& text) {
        text += value;
        return true;
    });
    return whole;
}

// ICU wants a number for a plural, and a text for a select.
std::string as_icu_formats(const Pack& pack, const Pack::Entry& entry, int number) {
    std::vector<icu::UnicodeString> names;
    std::vector<icu::Formattable> values;
    for (const std::string& blank : entry.pattern.blanks()) {
        names.push_back(icu::UnicodeString::fromUTF8(blank));
        const bool is_selected = entry.source.find('{' + blank + ", select") != std::string::npos;
        values.push_back(
            is_selected ? icu::Formattable(icu::UnicodeString::fromUTF8(std::to_string(number)))
                        : icu::Formattable(number));
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::MessageFormat format(icu::UnicodeString::fromUTF8(entry.source),
                                    pack.table("pack").first("locale").c_str(), status);
    icu::UnicodeString wide;
    format.format(names.data(), values.data(), static_cast<int>(names.size()), wide, status);
    std::string text;
    return U_FAILURE(status) != 0 ? u_errorName(status) : wide.toUTF8String(text);
}

}  // namespace

TEST_CASE("each pack has all that English has, and says who made it") {
    REQUIRE(Language::all().size() >= 3);
    for (const Language language : Language::all()) {
        CAPTURE(language.code());
        CHECK_THAT(text::join(language.pack().lacks(), "\n"), Catch::Equals(""));
        CHECK_THAT(language.pack().table("pack").first("origin"), Catch::Contains("made"));
    }
}

TEST_CASE("a translated message has a key of English, and asks for no argument that it lacks") {
    const Pack& english = in_english.pack();
    for (const Language language : Language::all().subspan(1)) {
        for (const Pack::Entry& entry : language.pack().own_messages()) {
            CAPTURE(language.code(), entry.key);
            const Pack::Entry* original = english.find_message(Key(entry.key));
            CHECK(original != nullptr);
            if (original == nullptr) {
                continue;
            }
            std::set<std::string> given = arguments_of(original->pattern);
            const auto more = english.table("more_blanks")[entry.key];
            given.insert(more.begin(), more.end());
            if (original->file.starts_with("messages/narrator/")) {
                given.insert("actor");
            }
            for (const std::string& name : arguments_of(entry.pattern)) {
                CAPTURE(name);
                CHECK(given.contains(name));
            }
        }
    }
}

TEST_CASE("every message comes out as ICU's own formatter has it") {
    for (const Language language : Language::all()) {
        for (const Pack::Entry& entry : language.pack().own_messages()) {
            for (const int number : {0, 1, 2}) {
                CAPTURE(language.code(), entry.key);
                CHECK(with_every_blank_as(entry.pattern, std::to_string(number)) ==
                      as_icu_formats(language.pack(), entry, number));
            }
        }
    }
}

TEST_CASE("a pattern has selects, plurals, offsets and quoted braces, and nothing else") {
    const Pattern::PluralRule rule = [](std::int64_t number) {
        return number == 1 ? "one" : "other";
    };
    const auto filled = [&](const char* source, const std::string& value) {
        return with_every_blank_as(Pattern::parse(source, rule).value(), value);
    };
    CHECK(filled("{g, select, f {la {g}} other {el}}", "f") == "la f");
    CHECK(filled("{n, plural, offset:1 =1 {you} one {you and # other} other {#}}", "2") ==
          "you and 1 other");
    CHECK(filled("don't '{'{x}'}'", "{y}") == "don't {{y}}");
    CHECK_FALSE(Pattern::parse("{n, plural, one {#}}", rule));
    CHECK_FALSE(Pattern::parse("{n, date}", rule));
    CHECK_FALSE(Pattern::parse("{n", rule));
}

TEST_CASE("a language is found by a locale, or by what people call it") {
    const auto code_of = [](const std::optional<Language>& language) {
        return language ? language->code() : "none";
    };
    for (const char* locale : {"es", "ES", "es-419", "es_MX.UTF-8", "es_ES@euro"}) {
        CHECK(code_of(Language::of_locale(locale)) == "es");
    }
    for (const char* name : {"Deutsch", "german", "aleman", "de-AT"}) {
        CHECK(code_of(Language::called(name)) == "de");
    }
    for (const char* other : {"", "C", "est", "tlh", "-"}) {
        CHECK(code_of(Language::called(other)) == "none");
    }
}

TEST_CASE("a message words its parts in the reader's language, and leaves a player's words alone") {
    const Language spanish = Language::of_locale("es").value_or(in_english);
    const Message names = Message::all_of(
        {Message::verbatim("Ada"), Message::verbatim("{words}"), Message::verbatim("Irene")});
    const Message said("chat.says"_msg, {{"name", names}, {"words", "{name}"}});
    CHECK(said.in(in_english) == "Ada, {words} and Irene says: {name}");
    CHECK(said.in(spanish) == "Ada, {words} e Irene dice: {name}");
}
