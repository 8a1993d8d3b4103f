#include <string>
#include <vector>

#include "tests/support/catch.hpp"
#include "tests/world/overlays.hpp"

// These are about decisions and cut-scenes that absence, idleness, an edit or an ending upsets.
namespace stanze::tests {
namespace {

using Catch::Contains;

world::World bell_world(const std::string& effects) {
    return hall_with(R"("things": {"gem": {"name": "gem"}}, "away": 5,
                        "rules": [{"id": "ring", "on": {"verb": "ring"}, "do": [)" +
                     effects + R"(]}, {"on": {"verb": "despair"}, "do": [{"lose": "Over."}]}])");
}

constexpr const char* gem_offer = R"({"decide": "A gem?", "choices": [
    {"say": "Gladly", "do": [{"move": "gem", "to": "actor"}]}, {"say": "Never"}]})";

bool is_watching(Table& table, int player) {
    return overlay_seen_by(table, player).cutscene.has_value();
}

TEST_CASE("Among friends, an absent player's decision is anybody's until they are back") {
    Table table(bell_world(R"({"wait": 1}, )" + std::string(gem_offer)), {},
                {.keeps_belongings = GENERATE(true, false), .among_friends = true});
    table.type("ring");
    table.let_pass(GENERATE(0, 1));  // It comes up before or after they leave.
    table.leave(0);
    table.let_pass(1);
    CHECK(question_put_to(table, 1).text == "A gem?");
    SECTION("another answers") {
        CHECK_THAT(table.type("1", 1), Contains("You now have the gem."));
        table.enter(0);
        CHECK(!overlay_seen_by(table).question);
    }
    SECTION("they come back") {
        table.enter(0);
        CHECK(!overlay_seen_by(table, 1).question);
        CHECK_THAT(table.type("east"), Contains("decision"));
        CHECK_THAT(table.type("1"), Contains("You now have the gem."));
    }
}

TEST_CASE("Among strangers, a decision passes on after the world's away time") {
    const bool is_staged = GENERATE(false, true);
    Table table(
        bell_world(is_staged ? R"({"cutscene": [)" + std::string(gem_offer) + "]}" : gem_offer));
    table.type("ring", 1);
    table.leave(1);
    table.let_pass(3);
    CHECK(!overlay_seen_by(table).question);
    CHECK_THAT(table.let_pass(4), Contains("A gem?\n1. Gladly"));
    table.type("1");
    table.let_pass(2);
    table.type("take gem");
    CHECK_THAT(table.type("inventory"), Contains("gem"));
}

TEST_CASE("A player who does not decide holds the onlookers for only so long") {
    Table table(
        bell_world(R"({"cutscene": [)" + std::string(gem_offer) + R"(]}, {"tell": "After."})"));
    table.type("ring", 1);
    CHECK(table.let_pass(29).empty());
    CHECK(is_watching(table, 0));
    CHECK_THAT(table.let_pass(1), Contains("You can play on"));
    CHECK(table.let_pass(40).empty());
    CHECK_THAT(table.type("east"), Contains("Yard"));
    CHECK(is_watching(table, 1));
    CHECK_THAT(table.type("1", 1), Contains("You now have the gem.") && Contains("After."));
    CHECK(!is_watching(table, 1));
}

TEST_CASE("After a reload, a number means what was last shown") {
    const auto with_choices = [](const std::string& choices) {
        return bell_world(R"({"decide": "Go on?", "choices": [)" + choices + "]}");
    };
    Table first(with_choices(R"({"say": "Win"}, {"say": "Rest"})"));
    first.type("ring");
    // As in a reload, the player joins without an opening or a greeting.
    const bool is_kept = GENERATE(true, false);
    const world::World edited =
        with_choices(is_kept ? R"({"say": "Die"}, {"say": "Win"})" : R"({"say": "Die"})");
    std::vector<Fact> facts = first.facts();
    std::erase_if(facts, [&](const Fact& fact) {
        return fact.aspect == "asked" && !edited.symbols.find(fact.value.value_or(""));
    });
    world::NativeGame game(edited);
    game.restore(facts, {});
    game.enter(Table::id(0), "p0");
    game.enter(Table::id(1), "p1");
    const auto type_one = [&] {
        return first.note(game.play(Table::id(0), Line{"1"}).value_or(world::Outcome{}));
    };
    SECTION("at once") {
        CHECK_THAT(type_one(), Contains(is_kept ? "You choose: Win" : "not one of the choices"));
    }
    SECTION("once it has been asked again") {
        CHECK_THAT(first.note(game.tick({})), Contains("Go on?\n1. Die"));
        CHECK_THAT(type_one(), Contains("You choose: Die"));
    }
}

TEST_CASE("A word that is not understood shows the choices again") {
    Table table(bell_world(gem_offer));
    table.type("ring");
    for (const char* line : {"maybe", "frobnicate it", "7", "east"}) {
        CHECK_THAT(table.type(line), Catch::EndsWith("A gem?\n1. Gladly\n2. Never"));
    }
    CHECK_THAT(table.type("yes", 1), !Contains("A gem?"));
}

TEST_CASE("An ending in a cut-scene stops it") {
    const std::string ending =
        GENERATE(R"({"win": "Over."})", R"({"lose": "Over."})",
                 R"({"together": [[{"wait": 3}, {"tell": "Late."}], [{"win": "Over."}]]})");
    const bool hurries = GENERATE(false, true);
    Table table(bell_world(R"({"cutscene": [{"tell": "Early.", "seconds": 1}, )" + ending +
                           R"(, {"tell": "Late."}]}, {"tell": "After."})"),
                {}, {.waits_move_clock = hurries});
    std::string read = table.type("ring");
    read += table.let_pass(hurries ? 0 : 1);
    CHECK_THAT(read, Contains("Over.") && Contains("After."));
    CHECK((!is_watching(table, 0) && !is_watching(table, 1)));
    CHECK_THAT(read + table.let_pass(5), !Contains("Late."));
}

TEST_CASE("A loss elsewhere stops a cut-scene") {
    Table table(bell_world(R"({"cutscene": [{"wait": 2}, {"tell": "Late."}]})"));
    table.type("east", 1);
    table.type("ring");
    table.type("despair", 1);
    CHECK(!is_watching(table, 0));
    CHECK_THAT(table.let_pass(4), !Contains("Late."));
}

}  // namespace
}  // namespace stanze::tests
