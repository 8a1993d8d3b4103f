#include <random>

#include <fmt/format.h>
#include <rapidcheck.h>

#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

world::World office() {
    return world_from(R"({"format": 1, "title": "T", "start": "hall",
      "rooms": {"hall": {"name": "Hall", "exits": {"south": "church", "up": "church"}},
                "church": {"name": "St. Anne's Church", "exits": {"north": "hall"}}},
      "things": {"disk": {"name": "3.5 inch disk", "in": "hall"}, "gun": {"name": ".22 pistol", "in": "hall"},
        "red": {"name": "red key", "in": "hall"}, "blue": {"name": "blue key", "in": "hall"},
        "deed": {"name": "deed of Acme Inc.", "in": "hall"}, "cheese": {"name": "cheese", "in": "hall"},
        "bell": {"name": "bell", "in": "hall", "fixed": true},
        "crate": {"name": "crate", "container": true, "in": "hall"}},
      "characters": {"grice": {"name": "Porter Grice", "in": "hall", "likes": ["cheese"],
        "topics": {"U.S.A.": "It is large.", "Mt. North": "It is high."}}},
      "rules": [{"on": {"verb": "ring", "thing": "bell"}, "do": [{"tell": "Ding."}]},
                {"on": {"verb": "shoo"}, "do": [{"move": "grice", "to": "church"}]}]})");
}

TEST_CASE("punctuation in a name ends no command") {
    const auto [line, answer] = GENERATE(table<std::string, std::string>({
        {"ask grice about U.S.A.", "Porter Grice says: It is large."},
        {"ask grice about Mt. North", "Porter Grice says: It is high."},
        {"ask grice about N.S.W.", "You could ask Porter Grice about: U.S.A., Mt. North."},
        {"take 3.5 inch disk", "You take 3.5 inch disk."},
        {"take .22 pistol. drop it", "You take .22 pistol.\nYou drop .22 pistol."},
        {"put deed of Acme Inc. in crate",
         "You take the deed of Acme Inc..\nYou put the deed of Acme Inc. in the crate."},
        {"take cheese.ring bell", "You take the cheese.\nDing."},
        {"take all keys", "You take the red key.\nYou take the blue key."},
        {"take keys", "You take the red key.\nYou take the blue key."},
        {"take all of the keys but the red key", "You take the blue key."},
        {"take every key and cheese",
         "You take the red key.\nYou take the blue key.\nYou take the cheese."},
        {"take #disk", "You take 3.5 inch disk."},
    }));
    CHECK(Table(office()).type(line) == answer);
}

TEST_CASE("full stops still join the steps of a walk") {
    Table table(office());
    CHECK_THAT(table.type("s.n"), Contains("Church") && Contains("Hall"));
    CHECK_THAT(table.type("go to St. Anne's Church"), Catch::EndsWith("Here: only you."));
}

TEST_CASE("what is said to somebody is never done by the speaker") {
    const std::string line = GENERATE(
        "Grice, go up", "Grice! Go up.", "please, Grice, dance and then go up", "p1, go up",
        "tell Grice to take the cheese and go up", "crate, up", "Nobody, go up");
    Table table(office());
    table.type(line);
    CHECK(table.scene().room.name == "Hall");
    CHECK(table.type("i") == "You are carrying nothing.");
}

TEST_CASE("a player's name changes the meaning of no line") {
    const std::string name = GENERATE("Grice", "bell", "red", "keys", "it", "south", "up", "usa",
                                      "cheese-to-grice", "the-bell", "second-key", "then", "look");
    Table plain(office());
    Table table(office());
    table.enter(1, name);
    for (const char* line :
         {"ring bell", "take red", "drop it", "take second key", "take keys", "look south",
          "ask grice about U.S.A.", "@grice psst", "give cheese to Grice", "drop all then i"}) {
        INFO(name << ": " << line);
        CHECK(table.type(line) == plain.type(line));
    }
    table.type("take disk");
    const std::vector<std::string> lines = table.game().actions(Table::id(0), in_english);
    const auto give = std::ranges::find_if(lines, [&](const std::string& line) {
        return line.starts_with("give") && line.ends_with(name);
    });
    REQUIRE(give != lines.end());
    table.type(*give);
    CHECK(table.type("i", 1) == "You are carrying: 3.5 inch disk.");
}

TEST_CASE("what is meant for a character who has left does not reach a namesake") {
    Table table(office());
    table.enter(1, "Grice");
    table.play({"take cheese", "shoo"});
    CHECK(table.type("give cheese to Grice") ==
          R"(You see no "grice" here. Did you mean "@Grice"?)");
    CHECK_THAT(table.type("@Grice psst"), Contains("write @@Grice TEXT"));
    CHECK(table.read_by(1).empty());
    table.type(GENERATE("@@Grice psst", "whisper to @grice psst"));
    CHECK(table.read_by(1) == "p0 whispers to you: psst");
}

TEST_CASE("a whisper tells apart names that differ by a stroke") {
    Table table(office());
    table.enter(1, "Bjørn");
    table.enter(2, "Bjorn");
    CHECK(table.type("@bjorn hi") == "You whisper to Bjorn: hi");
    CHECK(table.type("@bjørn hi") == "You whisper to Bjørn: hi");
}

TEST_CASE("an offered line is not split at a preposition that belongs to a name") {
    Table table(hall_with(
        R"("things": {"a": {"name": "Inc. in", "in": "hall"}, "b": {"name": "with key of", "in": "hall"}},
        "rules": [{"on": {"verb": "rub", "thing": "a", "target": "b"}, "do": [{"set": "f"}]}])"));
    const std::vector<std::string> lines = table.game().actions(Table::id(0), in_english);
    const auto rub = std::ranges::find_if(
        lines, [](const std::string& line) { return line.starts_with("rub"); });
    REQUIRE(rub != lines.end());
    CHECK(table.type(*rub) == "You rub Inc. in with the with key of.");
}

std::string any_name(std::mt19937& random, std::string_view joiner) {
    static const auto words = text::split(
        "key red box then and all it the to in on off with about for north n up but me second take "
        "look again g say St. 3.5 .22 U.S.A. n.e Inc. no! why? a,b x; please page 2 crème keys #t0 "
        "@bo ??? of",
        ' ');
    std::vector<std::string> parts(1 + (random() % 3));
    for (std::string& part : parts) {
        part = words[random() % words.size()];
        if (joiner == "-") {
            std::erase_if(part, [](char c) {
                return std::string_view("!?,;#@").find(c) != std::string_view::npos;
            });
            part += part.empty() ? "x" : "";
        }
    }
    return fmt::to_string(fmt::join(parts, joiner));
}

std::string world_with_any_names(std::mt19937& random) {
    const auto name = [&] { return any_name(random, " "); };
    std::vector<std::string> things;
    for (const char* traits : {R"("in": "a")", R"("in": "a", "wearable": true)",
                               R"("in": "a", "container": true)", R"("in": "t2")"}) {
        things.push_back(
            fmt::format(R"("t{}": {{"name": "{}", {}}})", things.size(), name(), traits));
    }
    const std::string character = name();
    return fmt::format(R"({{"format": 1, "title": "T", "start": "a",
        "rooms": {{"a": {{"name": "A", "exits": {{"north": "b", "up": "b"}}}}, "b": {{"name": "B"}}}},
        "things": {{{}}},
        "characters": {{"c": {{"name": "{}", "in": "a", "likes": ["t0"], "topics": {{"k {}": "Yes."}}}}}},
        "rules": [{{"on": {{"verb": "rub", "thing": "t1", "target": "t3"}}, "do": [{{"set": "f"}}]}}]}})",
                       fmt::join(things, ", "), character, name());
}

TEST_CASE(
    "whatever things and players are called, each line that actions offers does what it says") {
    CHECK(rc::check([] {
        std::mt19937 random(
            *rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<unsigned>())));
        const std::string source = world_with_any_names(random);
        const std::string player = any_name(random, "-");
        RC_LOG() << source << '\n' << player << '\n';
        const auto world = world::load_world(source);
        RC_PRE(world.has_value());
        Table table(*world);
        table.enter(1, player);
        table.act(Command{"take", {"t0"}});
        table.act(Command{"take", {"t1"}});
        table.type("actions");
        const std::vector<Option> options = table.events(EventKind::options).at(0).options;
        // Two ways, two takings, search, a topic, a rule, wearing, and of two things each dropping,
        // putting and two gifts, and the gift that is liked.
        RC_ASSERT(options.size() == 17U);
        const std::vector<Fact> before = table.facts();
        const auto facts_after = [&](const Input& input, std::string& answer) {
            table.game().restore(before, {});
            for (int seat = 0; seat < 3; ++seat) {
                table.enter(seat, seat == 1 ? player : "");
            }
            answer = table.act(input);
            return table.last().facts;
        };
        for (const Option& option : options) {
            RC_LOG() << option.text << '\n';
            std::string typed;
            std::string clicked;
            const bool are_alike =
                facts_after(Line{option.text}, typed) == facts_after(option.command, clicked);
            RC_ASSERT(typed == clicked);
            RC_ASSERT(are_alike);
        }
    }));
}

}  // namespace
}  // namespace stanze::tests
