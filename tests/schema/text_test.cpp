#include "schema/text/text.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <rapidcheck.h>

#include "schema/protocol/player_name.hpp"
#include "schema/text/names.hpp"
#include "tests/support/catch.hpp"

namespace stanze::text {
namespace {

using namespace std::string_literals;

TEST_CASE("printable text has nothing that XML or a terminal would act on") {
    CHECK(printable("a\x1B[2Jb\0c\x7F\r\n"s) == "a[2Jbc\n");
    CHECK(printable("a\u009Bb") == "ab");
    CHECK(printable(encode(U"a\x202E"
                           U"b\x2066")) == "ab");
    CHECK(printable("caf\xE9") == "caf\uFFFD");
    CHECK(printable("\xED\xA0\x80") == "\uFFFD\uFFFD\uFFFD");
    CHECK(printable("\uFFFE\uFFFF") == "\uFFFD\uFFFD");
    CHECK(printable("Привет, 世界 👩‍🔧") == "Привет, 世界 👩‍🔧");
}

TEST_CASE("a single line has no break of any kind and no padding") {
    CHECK(single_line(" a\r\nb\u2028c \t\u00A0\u3000 d ") == "a b c d");
}

TEST_CASE("any bytes become a line that cleaning again leaves alone") {
    CHECK(rc::check([](const std::string& bytes) {
        const std::string line = single_line(bytes);
        RC_ASSERT(single_line(line) == line);
        RC_ASSERT(encode(decode(line)) == line);
        RC_ASSERT(std::ranges::none_of(
            decode(line), [](char32_t c) { return c < 0x20 || (c >= 0x7F && c < 0xA0); }));
    }));
}

TEST_CASE("pieces are whole characters that add up to the text") {
    CHECK(rc::check([](const std::string& bytes) {
        const std::string whole = printable(bytes);
        const auto size = *rc::gen::inRange<std::size_t>(4, 20);
        const auto parts = pieces(whole, size);
        RC_ASSERT(fmt::format("{}", fmt::join(parts, "")) == whole);
        for (const std::string_view part : parts) {
            RC_ASSERT(part.size() <= size && printable(part) == part);
        }
    }));
}

TEST_CASE("words are compared without case or the punctuation around them") {
    CHECK(words("“Take” the MILLER’S north-east Straße!") ==
          std::vector<std::string>{"take", "the", "miller's", "north", "east", "strasse"});
}

TEST_CASE("a player's name is one visible word that is not reserved") {
    for (const char* name : {"Ada", "ada-2", "Zoë", "李明", "राम", "Ali", "j.doe"}) {
        CHECK(check_player_name(name));
    }
    for (const char* name : {"", "a b", "a\nb", "a:b", "@a", "...", "\u3164", "a\u200Bb",
                             "Narrator", "NARRAT0R", "n.a.r.r.a.t.o.r", "еveryone", "You"}) {
        INFO(name);
        CHECK_FALSE(check_player_name(name));
    }
    CHECK(check_player_name(std::string(40, 'a')));
    CHECK_FALSE(check_player_name(std::string(41, 'a')));
}

TEST_CASE("names that look alike count as one") {
    LookAlikeSet names;
    names.insert("Bill");
    names.insert("Ada");
    for (const char* name : {"bill", "BILL", "BiII", "Bi11", "Аda", "Adä", "Ａｄａ", "ada_"}) {
        INFO(name);
        CHECK(names.contains(name));
    }
    CHECK_FALSE(names.contains("Bell"));
    CHECK_FALSE(names.contains("Ada2"));
}

}  // namespace
}  // namespace stanze::text
