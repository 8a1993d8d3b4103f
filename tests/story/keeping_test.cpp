#include <rapidcheck/catch.h>

#include "schema/text/base64.hpp"
#include "tests/story/circle.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;
using Catch::EndsWith;

struct KeptTower : Circle {
    KeptTower() : Circle(compiled("tower.ulx")) { open("ada"); }

    std::string ada(const std::string& line) { return play("ada", line); }
};

// Each line of a .facts file is an aspect, a subject, an item and a value in Base64, between tabs.
std::vector<Fact> kept_facts(const std::string& name) {
    const std::string stored = file_bytes("tests/story/kept/" + name + ".facts");
    std::vector<Fact> facts;
    for (const std::string_view line : text::split(text::trimmed(stored), '\n')) {
        const auto parts = text::split(line, '\t');
        facts.push_back({std::string(parts.at(0)), std::string(parts.at(1)),
                         std::string(parts.at(2)), text::from_base64(parts.at(3))});
    }
    return facts;
}

}  // namespace

TEST_CASE_METHOD(KeptTower, "no answer is sent before its turn is stored") {
    type("ada", "n");
    scheduler.advance();
    CHECK(read("ada").empty());
    disk.fail_commit();
    settle();
    CHECK_THAT(read("ada"), Contains("could not save"));
    CHECK(place("ada") == "Hall");
    CHECK(ada("turns") == "Turns: 1.");
}

TEST_CASE("a crash between any two lines changes nothing that a player sees") {
    const std::vector<std::string> lines{
        "n",    "s", "undo",  "roll", "turns", "save",   "restore", "a",       "script",
        "menu", "q", "pause", "",     "note",  "@files", "@again",  "restart", "@show a"};
    rc::prop("for any game", [&] {
        KeptTower steady;
        KeptTower crashing;
        for (const std::string& line : *rc::gen::resize(
                 25, rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(lines)))) {
            if (*rc::gen::arbitrary<bool>()) {
                crashing.start();
            }
            RC_ASSERT(crashing.ada(line) == steady.ada(line));
            RC_ASSERT(crashing.view("ada").story == steady.view("ada").story);
        }
    });
}

TEST_CASE_METHOD(KeptTower, "a player who comes back reads where they were") {
    ada("n");
    ada("pause");
    ada("@quit");
    start();
    CHECK_THAT(open("ada"),
               Contains("Welcome back") && Contains("Maze\nPress the space bar.\n(Any line"));
}

TEST_CASE_METHOD(KeptTower, "a turn stores a difference, and only the end of a transcript") {
    ada("script");
    ada("log");
    ada("long");
    ada("n");
    const auto outcome = game->play(view("ada").self, Line{"s"});
    std::size_t bytes = 0;
    for (const Fact& fact : outcome.value_or(world::Outcome{}).facts) {
        bytes += fact.value.value_or("").size();
    }
    CHECK(bytes > 0);
    CHECK(bytes < 6000);
    const std::string transcript = ada("@show log");
    start();
    const bool is_kept = transcript.starts_with(ada("@show log").substr(0, 300'000));
    CHECK(is_kept);
}

TEST_CASE_METHOD(KeptTower, "slow turns take slices in turn, and others play meanwhile") {
    open("bo");
    open("cy");
    read("ada");
    read("bo");
    type("ada", "slow");
    type("bo", "slow");
    type("cy", "turns");
    disk.finish_all();
    CHECK(read("cy") == "Turns: 1.");
    CHECK(read("ada").empty());
    settle();
    CHECK(read("ada") == "At last.");
    CHECK(read("bo") == "At last.");
}

TEST_CASE_METHOD(KeptTower, "a turn that goes wrong is taken back whole, with a message") {
    const auto [line, cause] = GENERATE(std::pair("loop", "the limit is 500 million instructions"),
                                        std::pair("flood", "the limit is 4 million characters"),
                                        std::pair("crash", "wrote where it may not"));
    CHECK_THAT(ada(line), Contains(cause) && EndsWith("That turn was taken back."));
    CHECK(ada("look") == "Hall\nIt is very quiet.");
    CHECK(ada("turns") == "Turns: 2.");
    CHECK_THAT(ada("@files"), Contains("no files"));
}

TEST_CASE("games that the first release stored go on") {
    const std::string name = GENERATE("kept.ulx", "kept.z5");
    const std::vector<Fact> facts = kept_facts(name);
    const story::Story story = loaded(file_bytes("tests/story/kept/" + name));
    story::StoryGame game(story, {});
    game.restore(facts, {});
    const EntityId ada{"@1"};
    game.enter(ada, "ada");
    const auto press = [&](const char* key) {
        return game.play(ada, Line{key})
            .value_or(world::Outcome{})
            .notifications.at(0)
            .personal.at(0)
            .text;
    };
    CHECK_THAT(text_of(game.opening(ada, false, in_english)), Contains("Count 3"));
    CHECK(press("u") == "Count 2");
    CHECK(press("x") == "Count 3");
    CHECK_THAT(press("@files"), Contains("tally.glkdata (4 bytes)"));
}

TEST_CASE("files that the first release stored are found by the names that were typed for them") {
    std::vector<Fact> facts = kept_facts("kept.z5");
    for (const char* item : {"0/day 1.glksave", "0/why.txt", "0/ann’s.glksave"}) {
        facts.push_back({"story file", "@1", item, "bytes"});
    }
    const story::Story story = loaded(file_bytes("tests/story/kept/kept.z5"));
    story::StoryGame game(story, {});
    const EntityId ada{"@1"};
    const auto answer = [&](const char* line) {
        game.restore(facts, {});
        game.enter(ada, "ada");
        const auto outcome = game.play(ada, Line{line}).value_or(world::Outcome{});
        facts.insert(facts.end(), outcome.facts.begin(), outcome.facts.end());
        return outcome.notifications.at(0).personal.at(0).text;
    };
    CHECK(answer("x") == "Count 4");
    facts.erase(std::ranges::find(facts, "story turn", &Fact::aspect));
    CHECK_THAT(answer("@export Day 1.2"), Contains("day 1.glksave in"));
    CHECK_THAT(answer("@export Ann’s"), Contains("ann’s.glksave in"));
    CHECK(answer("@show why?") == "bytes");
    CHECK_THAT(answer("@delete day 1.txt"), Contains("no file"));
}

TEST_CASE_METHOD(KeptTower, "a player's files are bounded") {
    for (std::size_t file = 0; file < limits::story_files_per_player; ++file) {
        ada("save");
        REQUIRE(ada(std::to_string(file)) == "Saved.");
    }
    ada("save");
    CHECK_THAT(ada("more"), Contains("the limit is 100 files"));
    ada("@delete 7");
    CHECK(ada("more") == "Saved.");
}

}  // namespace stanze::tests
