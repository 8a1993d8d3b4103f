#include "tests/story/circle.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;
using Catch::EndsWith;
using Catch::StartsWith;

struct Typing : Circle {
    explicit Typing(const std::string& name = "typing.ulx") : Circle(compiled(name)) {
        open("ada");
    }

    std::string ada(const std::string& line) { return play("ada", line); }
};

}  // namespace

TEST_CASE("a story reads any spelling of a line as the plain one") {
    Typing story(GENERATE("typing.ulx", "typing.z5"));
    for (const auto& [typed, plain] : {std::pair("x ann’s ‘hat’", "x ann's 'hat'"),
                                       {"x “hi” „du“ «toi»", R"(x "hi" "du" "toi")"},
                                       {"x cafe\u0301", "x café"},
                                       {"ｘ\u3000ｈａｔ１", "x hat1"},
                                       {"x\u00A0ﬁsh\u200B", "x fish"},
                                       {"x well–known — so…", "x well-known - so..."},
                                       {"x straße", "x straße"}}) {
        CHECK(story.ada(typed) == plain);
    }
}

TEST_CASE("a form that reads keys takes a whole line, whether or not it shows them") {
    Typing story(GENERATE("typing.ulx", "typing.z5"));
    story.ada(GENERATE("form", "echoing form", "grid form"));
    CHECK_THAT(story.ada("Ann O’Hara"), EndsWith("Hello, Ann O'Hara."));
    story.ada("form");
    story.ada("B");
    story.ada("o");
    CHECK(story.ada("") == "Hello, Bo.");
}

TEST_CASE("a word at a wait for any key turns one page, and chooses nothing in a menu") {
    Typing story(GENERATE("typing.ulx", "typing.z5"));
    story.ada("pages");
    CHECK(story.ada("go on") == "Page 2");
    CHECK(story.ada("next") == "Page 3");
    story.ada("");
    story.ada("menu");
    CHECK(story.ada("hello").empty());
    CHECK(story.ada("enter") == "You chose 0.");
}

TEST_CASE("a menu's choice is marked in its text, if only its look shows it") {
    Typing story(GENERATE("typing.ulx", "typing.z5"));
    CHECK_THAT(story.ada("menu"), StartsWith(" [Choice 0]\n  Choice 1\n  Choice 2"));
    story.start();
    CHECK(story.ada("down") == "  Choice 0\n [Choice 1]\n  Choice 2");
    CHECK_THAT(story.ada("@again"), Contains("[Choice 1]"));
    CHECK(story.ada("enter") == "You chose 1.");
}

TEST_CASE_METHOD(Typing, "a line goes on from what the story has entered, unless that is erased") {
    for (const auto& [typed, line] :
         {std::pair("lamp", "take lamp"), {"Take all", "Take all"}, {"", "take"}}) {
        CHECK_THAT(ada("suggest"), Contains(R"(Your line starts with "take ")"));
        start();
        CHECK(ada(typed) == line);
    }
    ada("suggest");
    CHECK(ada("@cancel") == "(Your line is empty again.)");
    CHECK(ada("look") == "look");
    CHECK(ada("interrupt") == "Kept 5.");
}

TEST_CASE_METHOD(Typing, "a line that is read with the echo off stays out of the transcript") {
    ada("unechoed");
    ada("log");
    ada("secret");
    ada("x");
    CHECK(ada("@show log") == "Unseen.\nx\nx");
}

TEST_CASE_METHOD(Typing, "a story that polls for its timer gets its events") {
    CHECK(ada("await") == "Tick. Tick. Tick. Done.");
}

}  // namespace stanze::tests
