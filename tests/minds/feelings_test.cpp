#include "tests/minds/house.hpp"
#include "tests/minds/stay.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

constexpr const char* still = R"("personality": {}, "needs": {"company": 0})";

TEST_CASE("a fight is seen in the room, heard next door, and unknown beyond") {
    Stay stay(house(npc("Tom", "hall", still) + ',' + npc("Una", "kitchen", still) + ',' +
                    npc("Val", "yard", still) +
                    R"(, "rat": {"name": "rat", "in": "hall", "health": 90})"));
    stay.type("attack rat");
    CHECK(stay.opinion_of_ada("Tom") < -10);
    CHECK(stay.mind("Tom").relationships.memories.at(0).text == "Ada attacked rat.");
    CHECK(stay.emotion("Una", "fear") > 10);
    CHECK(stay.emotion("Una", "fear") < stay.emotion("Tom", "fear"));
    CHECK(stay.opinion_of_ada("Una") == 0);
    CHECK(stay.emotion("Val", "fear") == 0);
}

TEST_CASE("the neurotic take fright more") {
    Stay stay(house(npc("Tom", "hall", R"("personality": {"neuroticism": 90})") + ',' +
                        npc("Una", "hall", R"("personality": {"neuroticism": -90})"),
                    "", R"({"on": {"verb": "boo"}, "do": [{"stir": "fear"}]})"));
    stay.type("boo");
    CHECK(stay.emotion("Tom", "fear") > 2 * stay.emotion("Una", "fear"));
}

TEST_CASE("a gift moves emotion, then mood; emotion fades first, and opinion last") {
    Stay stay(house(npc("Tom", "hall", still, R"("likes": ["key"], )")));
    stay.type("take key then give key to tom");
    const double opinion = stay.opinion_of_ada("Tom");
    CHECK(opinion > 20);
    CHECK(stay.emotion("Tom", "joy") > 30);
    stay.pass_hours(1.5);
    CHECK(stay.mind("Tom").feelings.mood > 8);
    stay.pass_hours(24);
    CHECK(stay.emotion("Tom", "joy") < 1);
    CHECK(stay.mind("Tom").feelings.mood < 1);
    CHECK(stay.mind("Tom").relationships.memories.size() == 1);
    stay.pass_hours(10 * 24);
    CHECK(stay.mind("Tom").relationships.memories.empty());
    CHECK(stay.opinion_of_ada("Tom") == Approx(opinion / 4).margin(2));
}

TEST_CASE("gossip spreads a memory and an opinion to one who was not there") {
    Stay stay(house(
        npc("Tom", "hall", whole_house + std::string(R"(, "personality": {"extraversion": 80})")) +
            ',' + npc("Una", "shed", R"("personality": {"extraversion": 80})"),
        "",
        R"({"on": {"verb": "jeer"}, "do": [{"stir": "anger", "by": 90, "about": "actor", "memory": "{name} jeered at {me}."}]})"));
    stay.type("jeer");
    CHECK(stay.opinion_of_ada("Una") == 0);
    const auto has_heard = [&] {
        return std::ranges::count(stay.mind("Una").relationships.memories, "Ada jeered at Tom.",
                                  &Memory::text) > 0;
    };
    REQUIRE(stay.within_hours(48, has_heard));
    CHECK(stay.opinion_of_ada("Una") < -2);
    CHECK(stay.opinion_of_ada("Una") > stay.opinion_of_ada("Tom"));
}

TEST_CASE("needs stand still while nobody plays, and a reset makes a new mind") {
    Stay stay(house(
        npc("Tom", "hall", R"("personality": {})"), "",
        R"({"on": {"verb": "jeer"}, "do": [{"stir": "anger"}]}, {"on": {"verb": "undo"}, "do": [{"reset": true}]})"));
    stay.pass_hours(1);
    stay.type("jeer");
    CHECK(stay.emotion("Tom", "anger") > 0);
    stay.type("undo");
    CHECK(stay.emotion("Tom", "anger") == 0);
    stay.type("quit");
    const double need = stay.need("Tom", "company");
    stay.pass_hours(5);
    CHECK(stay.need("Tom", "company") == need);
}

}  // namespace
}  // namespace stanze::tests
