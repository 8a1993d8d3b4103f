#include "tests/minds/house.hpp"
#include "tests/minds/stay.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

world::World with_a_hand(int loyalty, const std::string& more = "") {
    return house(
        resident(
            "Tom", "hall",
            R"(, "obeys": [], "pause": 3600, "needs": {"company": 0}, "lines": {"obey": ["Aye."], "grumble": ["Bah."], "refuse": ["No."], "done": ["Done."], "needless": ["Why?"]}, "loyalty": )" +
                std::to_string(loyalty) + more),
        amenity("bench", "shed", "saw") + amenity("fence", "yard", "mend") +
            amenity("pump", "yard", "pump") + amenity("bed", "hall", "sleep") +
            R"(, "horn": {"name": "horn", "in": "attic", "intercom": true})",
        R"({"on": {"verb": "kick"}, "do": [{"set": "broken"}]}, {"on": {"verb": "ignite"}, "do": [{"set": "fire"}]},
                    {"on": {"verb": "jeer"}, "do": [{"stir": "anger", "by": 100, "about": "actor"}]})");
}

TEST_CASE("an order is obeyed, grumbled at or refused, by loyalty") {
    const auto [loyalty, answer, goes] = GENERATE(
        table<int, std::string, bool>({{90, "Aye.", true}, {35, "Bah.", true}, {5, "No.", false}}));
    Stay stay(with_a_hand(loyalty));
    CHECK_THAT(stay.type("Tom, saw logs"),
               Contains("You say: Tom, saw logs.\nTom says: " + answer));
    CHECK(stay.within_hours(0.5, [&] { return stay.doing("Tom") == "saw"; }) == goes);
}

TEST_CASE("a bad mood turns obedience into refusal, and praise mends it") {
    Stay stay(with_a_hand(50));
    stay.type("jeer");
    stay.pass_hours(1);
    CHECK_THAT(stay.type("Tom, saw logs"), Contains("No."));
    const double opinion = stay.opinion_of_ada("Tom");
    stay.type("Tom, well done");
    CHECK(stay.opinion_of_ada("Tom") > opinion + 5);
}

TEST_CASE("an order can be put in many ways") {
    const std::string line =
        GENERATE("tom, saw", "Tell Tom to saw the logs.", "order tom to go and saw logs please",
                 "everyone, saw logs", "ask tom to saw logs", "TOM SAW LOGS");
    Stay stay(with_a_hand(90));
    CHECK_THAT(stay.type(line), Contains("Aye."));
}

TEST_CASE("every order that is listed is understood") {
    Stay stay(with_a_hand(90, R"(, "jobs": {"wood": 1}, "shift": "night")"));
    stay.type("up");  // To the intercom, since some orders send him away.
    const auto lines = stay.simulation().game().actions({"@2"}, in_english);
    CHECK(std::ranges::count(lines, "Tom, take the day shift") == 1);
    for (const std::string& line : lines) {
        if (line.starts_with("Tom, ")) {
            CHECK_THAT(stay.type(line), Contains("You say: " + line));
        }
    }
    CHECK_THAT(stay.type("order tom to juggle"),
               Contains(R"(Tom doesn't know how to "juggle". You could try "order Tom".)"));
}

TEST_CASE("an intercom carries an order and its answers") {
    Stay stay(with_a_hand(90));
    stay.type("east");
    CHECK(stay.type("Tom, mend the fence") == "Tom is not within earshot.");
    stay.type("west then up");
    CHECK_THAT(stay.type("Tom, mend the fence"), Contains("Tom answers, from afar: Aye."));
    CHECK_THAT(stay.pass_hours(0.5), Contains("Why?"));
    stay.type("kick");
    stay.type("Tom, mend the fence");
    CHECK_THAT(stay.pass_hours(2), Contains("Done."));
}

TEST_CASE("a mind follows until it is dismissed") {
    Stay stay(with_a_hand(90));
    stay.type("Tom, follow me");
    stay.type("east");
    stay.pass_hours(0.1);
    stay.type("east");
    stay.pass_hours(0.1);
    CHECK(stay.room_of("Tom") == "yard");
    stay.type("Tom, carry on");
    stay.type("east");
    stay.pass_hours(0.1);
    CHECK_FALSE(stay.mind("Tom").assignment);
    CHECK_THAT(stay.mind("Tom").pursuit, !Contains("follow"));
}

TEST_CASE("a player sets shifts and priorities") {
    Stay stay(with_a_hand(90, R"(, "jobs": {"fire": 50}, "shift": "night")"));
    stay.type("Tom, put woodwork first");
    CHECK_FALSE(stay.within_hours(0.3, [&] { return stay.doing("Tom") == "saw"; }));
    stay.type("take key then up then take horn");
    stay.type("Tom, day shift");
    CHECK_THAT(stay.type("crew"), Contains("Tom (day shift; woodwork, firefighting)"));
    CHECK(stay.within_hours(1, [&] { return stay.doing("Tom") == "saw"; }));
    stay.type("Tom, put woodwork last");
    CHECK_THAT(stay.type("crew"), Contains("Tom (day shift; firefighting)"));
}

TEST_CASE("an emergency overrides sleep, sulks and disloyalty") {
    Stay stay(with_a_hand(
        0,
        R"(, "jobs": {"fire": 50}, "shift": "night", "routine": [{"hours": [12, 20], "do": "sleep"}])"));
    REQUIRE(stay.within_hours(0.5, [&] { return stay.doing("Tom") == "sleep"; }));
    CHECK_THAT(stay.type("Tom, saw logs"), Contains("No."));
    CHECK(stay.mind("Tom").relationships.memories.at(0).text == "Ada had {me} out of bed.");
    stay.type("ignite");
    CHECK(stay.within_hours(0.3, [&] { return stay.doing("Tom") == "pump"; }));
    stay.type("east then east");
    CHECK_THAT(stay.type("Tom, saw logs"), Contains("Aye."));
}

TEST_CASE("only a player who meets its conditions can order an NPC") {
    Stay stay(house(npc("Tom", "hall", R"("obeys": [{"has": "key"}])")));
    CHECK(stay.type("Tom, report") == "Tom doesn't take orders from you.");
    stay.type("take key");
    CHECK_THAT(stay.type("Tom, report"), Contains("Tom says: Hall"));
}

}  // namespace
}  // namespace stanze::tests
