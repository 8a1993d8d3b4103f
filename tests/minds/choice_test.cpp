#include <map>

#include "tests/minds/house.hpp"
#include "tests/minds/stay.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

// The share of the time that it spends on each activity, or else in each room.
std::map<std::string, double> days_of(Stay& stay, const std::string& who, int days) {
    std::map<std::string, double> shares;
    for (int glance = 0; glance < days * 24 * 4; ++glance) {
        stay.pass_hours(0.25);
        shares[stay.doing(who).empty() ? stay.room_of(who) : stay.doing(who)] +=
            1.0 / (days * 24 * 4);
    }
    return shares;
}

TEST_CASE("a hungry mind finds its way through a door, and leaves that shut") {
    Stay stay(house(resident("Tom", "shed"), amenity("pie", "attic", "eat")));
    REQUIRE(stay.within_hours(8, [&] { return stay.doing("Tom") == "eat"; }));
    stay.pass_hours(0.5);
    CHECK(stay.need("Tom", "food") < 10);
    CHECK_THAT(stay.type("examine hatch"), Contains("is closed"));
}

TEST_CASE("a mind gives up on a locked door, and tries again later") {
    Stay stay(house(resident("Tom", "shed"), amenity("pie", "attic", "eat")));
    stay.type("take key then lock hatch");
    CHECK_FALSE(stay.within_hours(12, [&] { return stay.room_of("Tom") == "attic"; }));
    stay.type("unlock hatch");
    CHECK(stay.within_hours(3, [&] { return stay.doing("Tom") == "eat"; }));
}

TEST_CASE("a mind has no need that nothing could meet") {
    Stay stay(house(resident("Tom", "shed"), amenity("pie", "attic", "eat")));
    const auto needs = stay.mind("Tom").feelings.needs;
    CHECK(std::ranges::count(needs, "food", &Measure::of) == 1);
    CHECK(std::ranges::count(needs, "rest", &Measure::of) == 0);
}

TEST_CASE("two sleepers take a bed each") {
    const std::string at_noon = R"(, "routine": [{"hours": [12, 20], "do": "sleep"}])";
    Stay stay(house(resident("Tom", "hall", at_noon) + ',' + resident("Una", "hall", at_noon),
                    amenity("bed", "attic", "sleep") + amenity("cot", "attic", "sleep")));
    stay.pass_hours(0.5);
    CHECK(stay.doing("Tom") == "sleep");
    CHECK(stay.doing("Una") == "sleep");
    CHECK(stay.busy("Tom").at != stay.busy("Una").at);
}

TEST_CASE("a mind goes by what it believes, and learns what a thing really gives") {
    Stay stay(house(
        npc("Tom", "hall", R"("personality": {}, "territory": ["hall", "kitchen"], "pause": 3600)"),
        amenity("wax", "hall", "eat", R"(, "delivers": 5)") + amenity("pie", "kitchen", "eat")));
    REQUIRE(stay.within_hours(8, [&] { return stay.doing("Tom") == "eat"; }));
    CHECK(stay.busy("Tom").at.value == "wax");
    CHECK(stay.within_hours(3, [&] { return stay.busy("Tom").at.value == "pie"; }));
    CHECK(stay.emotion("Tom", "sorrow") > 5);
}

TEST_CASE("a mind does not know of work that it has not seen, until it is called") {
    Stay stay(house(
        npc("Tom", "shed", whole_house + std::string(R"(, "jobs": {"wood": 50}, "shift": "day")")),
        amenity("bench", "shed", "saw") + amenity("fence", "kitchen", "mend"),
        R"({"on": {"verb": "kick"}, "do": [{"set": "broken"}]}, {"on": {"verb": "yell"}, "do": [{"call": "mend"}]})"));
    REQUIRE(stay.within_hours(1, [&] { return stay.doing("Tom") == "saw"; }));
    stay.type("kick");
    CHECK_FALSE(stay.within_hours(1, [&] { return stay.room_of("Tom") != "shed"; }));
    stay.type("yell");
    CHECK(stay.within_hours(0.3, [&] { return stay.doing("Tom") == "mend"; }));
}

TEST_CASE("a mind works its shift, and skill tells") {
    const auto logs_with = [](const std::string& skill) {
        Stay stay(house(resident("Tom", "shed",
                                 R"(, "shift": "day", "needs": {"company": 0}, "jobs": {"wood": )" +
                                     skill + '}'),
                        amenity("bench", "shed", "saw")));
        stay.pass_hours(4.2);
        const auto logs = stay.number("logs");
        CHECK_FALSE(stay.within_hours(15, [&] { return stay.doing("Tom") == "saw"; }));
        CHECK(stay.within_hours(1.5, [&] { return stay.doing("Tom") == "saw"; }));
        return logs;
    };
    CHECK(logs_with("0") == 2);
    CHECK(logs_with("100") >= 7);
}

TEST_CASE("personalities spend their days differently") {
    const unsigned seed = GENERATE(1, 2, 3);
    const std::string things = amenity("book", "attic", "read") + amenity("drum", "yard", "drum");
    Stay loud(house(resident("Tom", "hall", "", R"("extraversion": 80)"), things), seed);
    Stay shy(house(resident("Tom", "hall", "", R"("extraversion": -80)"), things), seed);
    auto of_loud = days_of(loud, "Tom", 3);
    auto of_shy = days_of(shy, "Tom", 3);
    CHECK(of_loud["drum"] > 0.15 + of_loud["read"]);
    CHECK(of_shy["read"] > 0.15 + of_shy["drum"]);
}

TEST_CASE("a mind does not dither between two things that it likes as much") {
    Stay stay(house(resident("Tom", "kitchen"),
                    amenity("book", "hall", "read") + amenity("drum", "yard", "drum")));
    std::string last;
    int changes = 0;
    stay.within_hours(24, [&] {
        const std::string now = stay.mind("Tom").pursuit;
        changes += std::exchange(last, now) != now ? 1 : 0;
        return false;
    });
    CHECK(changes > 4);
    CHECK(changes < 48);
}

TEST_CASE("two minds share a meal") {
    Stay stay(house(resident("Tom", "kitchen") + ',' + resident("Una", "kitchen"),
                    amenity("table", "kitchen", "dine")));
    REQUIRE(stay.within_hours(
        24, [&] { return stay.doing("Tom") == "dine" && stay.doing("Una") == "dine"; }));
    CHECK(stay.busy("Tom").text == "dining with Una");
    CHECK(stay.busy("Una").with.value == "Tom");
}

TEST_CASE("a mind does not wait for ever on one who will not join in") {
    const std::string glued =
        R"("personality": {}, "needs": {"company": 0}, "routine": [{"hours": [0, 24], "do": "drum"}])";
    Stay stay(house(npc("Tom", "hall", R"("personality": {}, "needs": {"company": 500})") + ',' +
                        npc("Una", "hall", glued),
                    amenity("drum", "hall", "drum")));
    REQUIRE(
        stay.within_hours(6, [&] { return stay.mind("Tom").pursuit == "have a chat with Una"; }));
    CHECK(
        stay.within_hours(0.1, [&] { return stay.mind("Tom").pursuit != "have a chat with Una"; }));
    CHECK(stay.doing("Una") == "drum");
}

TEST_CASE("a mind keeps its routine by day and night") {
    Stay stay(house(npc(
        "Tom", "hall",
        whole_house +
            std::string(
                R"(, "routine": [{"hours": [20, 6], "in": "attic"}, {"hours": [6, 20], "in": "shed"}])"))));
    stay.pass_hours(1);
    CHECK(stay.room_of("Tom") == "shed");
    stay.pass_hours(12);
    CHECK(stay.room_of("Tom") == "attic");
}

TEST_CASE("a patrol goes round in order") {
    Stay stay(house(
        npc("Tom", "hall",
            R"("patrol": ["hall", "yard", "attic"], "territory": ["kitchen"], "pause": 10)")));
    std::string round;
    std::string last;
    stay.within_hours(3, [&] {
        if (const std::string room = stay.room_of("Tom"); std::exchange(last, room) != room) {
            round += room.front();
        }
        return false;
    });
    CHECK_THAT(round, Catch::StartsWith("hkykhahkykha"));
}

TEST_CASE("a mind follows another") {
    Stay stay(
        house(npc("Tom", "hall",
                  R"("patrol": ["shed", "attic"], "territory": ["hall", "kitchen", "yard"])") +
              ',' + npc("dog", "hall", whole_house + std::string(R"(, "follows": "Tom")"))));
    int together = 0;
    for (int glance = 0; glance < 100; ++glance) {
        stay.pass_hours(0.1);
        together += stay.room_of("Tom") == stay.room_of("dog") ? 1 : 0;
    }
    CHECK(together > 80);
}

TEST_CASE("a mind flees from whom it fears") {
    Stay stay(house(
        npc("hen", "kitchen", whole_house + std::string(R"(, "fears": ["fox"], "pause": 3600)")) +
            R"(, "fox": {"name": "fox", "in": "attic"})",
        "", R"({"on": {"verb": "whistle"}, "do": [{"move": "fox", "to": "kitchen"}]})"));
    stay.type("whistle");
    stay.pass_hours(0.2);
    CHECK((stay.room_of("hen") == "shed" || stay.room_of("hen") == "attic"));
}

TEST_CASE("a mind remembers where the one whom it fears is") {
    Stay stay(house(resident("Tim", "hall", R"(, "fears": ["dog"], "needs": {"food": 400})") +
                        R"(, "dog": {"name": "dog", "in": "shed"})",
                    amenity("ham", "shed", "eat")));
    int visits = 0;
    std::string room;
    stay.within_hours(24, [&] {
        visits += room != "shed" && stay.room_of("Tim") == "shed" ? 1 : 0;
        room = stay.room_of("Tim");
        return false;
    });
    CHECK(visits > 0);
    CHECK(visits <= 4);
}

TEST_CASE("three who are lonely and hungry at one table settle who eats with whom") {
    const std::string needs = R"(, "needs": {"food": 400, "company": 800})";
    Stay stay(
        house(
            resident("Ann", "hall", needs) + ',' + resident("Bob", "hall", needs) + ',' +
                resident("Cyd", "hall", needs),
            R"(, "table": {"name": "table", "in": "hall", "fixed": true, "offers": ["eat", "dine"]})"),
        GENERATE(1U, 2U, 3U));
    int changes = 0;
    int meals_together = 0;
    std::string before;
    stay.within_hours(24, [&] {
        const Occupation now = stay.busy("Ann");
        changes += now.activity + now.with.value != before ? 1 : 0;
        before = now.activity + now.with.value;
        meals_together +=
            now.activity == "dine" && stay.busy(now.with.value).with.value == "Ann" ? 1 : 0;
        return false;
    });
    CHECK(meals_together > 50);
    CHECK(changes < 24 * 6);
}

}  // namespace
}  // namespace stanze::tests
