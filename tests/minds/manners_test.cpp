#include <set>

#include "tests/minds/house.hpp"
#include "tests/minds/stay.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

world::World with_a_porter() {
    return house(npc("Tom", "kitchen", R"("pause": 600, "greetings": ["Hello, {name}."],
        "answers": [{"say": "Eh?"}, {"keywords": ["wine cellar"], "say": "Down."}])"));
}

TEST_CASE("a mind greets a player who arrives but not again at once") {
    Stay stay(with_a_porter());
    CHECK_THAT(stay.type("east"), Contains("Tom says: Hello, Ada."));
    stay.pass_hours(0.1);
    CHECK_THAT(stay.type("west then east"), !Contains("Hello"));
    stay.pass_hours(0.5);
    CHECK_THAT(stay.type("west then east"), Contains("Hello"));
}

TEST_CASE("a mind answers when it is addressed and in the same voice") {
    Stay stay(with_a_porter());
    stay.type("east");
    CHECK(stay.type("say It will rain tomorrow.") == "You say: It will rain tomorrow.");
    CHECK_THAT(stay.type("say Tom, the Wine Cellar?"), Contains("Tom says: Down."));
    CHECK_THAT(stay.type("@tom psst"), Contains("Tom whispers to you: Eh?"));
}

TEST_CASE("a mind hands back what it is given") {
    Stay stay(with_a_porter());
    stay.type("take key then east");
    CHECK_THAT(stay.type("give key to tom"), Contains("Tom gives the key to you."));
}

TEST_CASE("a mind wanders only within its territory, and lingers") {
    Stay stay(house(npc("Tom", "kitchen", R"("territory": ["kitchen", "yard"], "pause": 60)")));
    CHECK_FALSE(stay.within_hours(0.48, [&] { return stay.room_of("Tom") != "kitchen"; }));
    std::set<std::string> rooms;
    stay.within_hours(12, [&] { return rooms.insert(stay.room_of("Tom")), false; });
    CHECK(rooms == std::set<std::string>{"kitchen", "yard"});
}

TEST_CASE("a mind does not walk off from a player who is talking to it") {
    Stay stay(house(npc(
        "Tom", "hall", R"("territory": ["kitchen", "hall"], "pause": 5)",
        R"("dialogue": {"a": {"say": "Well?", "choices": [{"say": "Hm.", "reply": "Hm."}]}}, )")));
    stay.type("talk to tom");
    for (int lines = 0; lines < 4; ++lines) {
        CHECK_FALSE(stay.within_hours(0.8, [&] { return stay.room_of("Tom") != "hall"; }));
        stay.type("1");
    }
    CHECK(stay.within_hours(2, [&] { return stay.room_of("Tom") != "hall"; }));
}

TEST_CASE("a crowd of minds neither floods a room nor repeats itself") {
    std::string crowd;
    for (const char* name : {"A", "B", "C", "D", "E", "F", "G", "H"}) {
        crowd +=
            npc(name, "kitchen",
                R"("personality": {}, "jobs": {"wood": 50}, "shift": "day", "greetings": ["Hi."])") +
            ',';
    }
    Stay stay(house(crowd + resident("Z", "attic", R"(, "if": [{"flag": "never"}])"),
                    amenity("bench", "kitchen", "saw")));
    stay.type("east");
    CHECK(std::ranges::count(stay.events(), "Hi.", &Event::words) == 1);
    stay.pass_hours(4);
    std::vector<std::string> lines;
    for (const Event& event : stay.events()) {
        if (!event.words.empty()) {
            lines.push_back(event.actor.value + event.words);
        }
    }
    CHECK(lines.size() > 5);
    CHECK(lines.size() <= 1 + (4 * 60 / 8));
    CHECK(std::ranges::adjacent_find(lines) == lines.end());
}

TEST_CASE("players can tell what an NPC is doing, where it is off to, and how it feels") {
    Stay stay(house(resident("Tom", "hall", R"(, "jobs": {"wood": 50}, "shift": "day")"),
                    amenity("bench", "shed", "saw"),
                    R"({"on": {"verb": "boo"}, "do": [{"stir": "anger", "by": 90}]})"));
    REQUIRE(stay.within_hours(0.1, [&] { return stay.room_of("Tom") == "kitchen"; }));
    CHECK_THAT(stay.type("east"), Contains("Tom is on the way to saw logs."));
    CHECK_THAT(stay.pass_hours(0.5), Contains("Tom leaves, going east, to saw logs."));
    CHECK_THAT(stay.type("east then east"), Contains("Here: Tom.\nTom is sawing."));
    stay.type("boo");
    CHECK_THAT(stay.type("examine tom"), Contains("Tom looks cross."));
    stay.pass_hours(3);
    CHECK(std::ranges::count(stay.events(), EventKind::said, &Event::kind) +
              std::ranges::count(stay.events(), EventKind::thought, &Event::kind) >
          1);
}

}  // namespace
}  // namespace stanze::tests
