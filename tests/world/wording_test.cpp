#include "world/words/wording.hpp"

#include <set>
#include <string>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

std::string wording_faults(const std::string& keys) {
    const world::Draft draft = world::read_world(
        R"({"format": 1, "title": "T", "start": "a", "rooms": {"a": {"name": "A", "exits": {"hatch": "a"}}},
            "rules": [{"on": {"verb": "ring"}, "do": [{"tell": "Dong."}]}], )" +
        keys + "}");
    std::string all;
    for (const world::Problem& fault : draft.faults) {
        all += fault.message;
    }
    return all;
}

TEST_CASE("the wording of a thing comes before that of the room, and that before the world's") {
    Table table(world_from(R"({"format": 1, "title": "T", "start": "hall",
        "wording": {"take": "Got {thing}, {name}.", "take.others": "{Actor} nabs {thing}.",
                    "no_exit": "Wall.", "unknown_command": "Eh? {word}?", "wait": "",
                    "say.others": "{Actor} hisses: {words}", "leave.others": "Exit {actor}, {direction}."},
        "rooms": {"hall": {"name": "Hall", "exits": {"east": "yard"}, "wording": {"take": "Indoors."}},
                  "yard": {"name": "Yard", "wording": {"no_exit": "Hedge.", "no_exits": "", "no_company": ""}}},
        "things": {"pin": {"name": "pin", "in": "hall", "wording": {"take": "Ouch."}},
                   "cup": {"name": "cup", "in": "hall"}, "rake": {"name": "rake", "in": "yard"},
                   "rock": {"name": "rock", "in": "hall", "fixed": true,
                            "wording": {"fixed": "{Thing} is asleep.", "nothing_happens": "It snores."}}},
        "characters": {"cat": {"name": "cat", "in": "hall", "wording": {"nothing_to_say": "{Person} yawns."}}}})"));
    CHECK(table.type("take pin") == "Ouch.");
    CHECK(table.read_by(1) == "p0 nabs the pin.");
    CHECK(table.type("take cup") == "Indoors.");
    CHECK(table.type("take rock") == "The rock is asleep.");
    CHECK(table.type("use rock") == "It snores.");
    CHECK(table.type("talk to cat") == "The cat yawns.");
    CHECK(table.type("north") == "Wall.");
    CHECK(table.type("frobnicate") == "Eh? frobnicate?");
    CHECK(table.type("wait").empty());
    CHECK(table.type("say {name} {Actor}") == "You say: {name} {Actor}");
    CHECK(table.read_by(1) == "p0 hisses: {name} {Actor}");
    CHECK(table.type("east") == "Yard\nThings: rake.");
    CHECK(table.read_by(1) == "Exit p0, east.");
    CHECK(table.type("north") == "Hedge.");
    CHECK(table.type("take rake") == "Got the rake, p0.");
}

TEST_CASE("a rule says what onlookers read of its deed") {
    Table table(hall_with(R"("things": {"bell": {"name": "bell", "in": "hall"}}, "rules": [
        {"on": {"verb": "ring", "thing": "bell"}, "others": "{name} swings on {thing}.", "do": [{"tell": "Dong."}]},
        {"on": {"verb": "muffle", "thing": "bell"}, "others": "", "do": [{"set": "quiet"}]}])"));
    CHECK(table.type("ring bell") == "Dong.");
    CHECK(table.read_by(1) == "p0 swings on the bell.");
    CHECK(table.type("muffle bell") == "You muffle the bell.");
    CHECK(table.read_by(1).empty());
}

TEST_CASE("the one whom a deed is done to stands before its particle") {
    Table table(hall_with(
        R"("things": {"a": {"name": "apple", "in": "hall"}, "b": {"name": "bun", "in": "hall"}},
        "rules": [{"on": {"verb": "cheer up", "thing": "a"}, "do": []}, {"on": {"verb": "knock down"}, "do": [{"set": "f"}]}])"));
    table.type("take apple");
    table.type("take bun", 1);
    table.type("offer apple for bun");
    table.type("decline", 1);
    CHECK(table.read_by(0) == "p1 turns you down.");
    table.type("knock down p1");
    CHECK(table.read_by(1) == "p0 knocks you down.");
    CHECK(table.read_by(2) == "p0 knocks down p1.");
}

TEST_CASE("an unknown key or placeholder is a fault with a suggestion") {
    CHECK_THAT(wording_faults(R"("wording": {"take_others": "x"})"),
               Contains(R"(Did you mean "take.others"?)"));
    CHECK_THAT(wording_faults(R"("wording": {"grab": "x"})"), Contains(R"(Did you mean "take"?)"));
    CHECK_THAT(wording_faults(R"("wording": {"time_passes": "x"})"),
               Contains(R"(Did you mean "wait"?)"));
    CHECK_THAT(wording_faults(R"("wording": {"take": "{thign}"})"),
               Contains(R"(Did you mean "thing"?)"));
    CHECK_THAT(wording_faults(R"("wording": {"wait": "{thing}"})"),
               Contains("It can have {actor}, {Actor}"));
}

TEST_CASE("each stock text has a key of its own, and may be given as the author's") {
    std::set<std::string_view> keys;
    std::string wording;
    for (const world::StockText& row : world::stock_texts()) {
        CAPTURE(row.key);
        CHECK(keys.insert(row.key).second);
        const std::string text =
            text::filled(text::filled(std::string(row.text), "\"", "\\\""), "\n", "\\n");
        wording += fmt::format(R"({}"{}": "{}")", wording.empty() ? "" : ",", row.key, text);
    }
    CHECK(wording_faults(R"("wording": {)" + wording + "}").empty());
}

TEST_CASE("synonyms stand for built-in verbs and for the world's own") {
    Table table(hall_with(R"("things": {"bell": {"name": "bell", "in": "hall"}},
        "synonyms": {"take": ["Pinch", "make off with", "scoop up"], "ring": ["tañer", "kick"], "look": ["mirar"],
                     "say": ["yell"], "whisper": ["mutter to"], "go": ["ir"], "drop": ["ditch"]},
        "rules": [{"on": {"verb": "ring", "thing": "bell"}, "do": [{"tell": "Dong."}]}])"));
    CHECK(table.type(GENERATE("pinch bell", "make off with the bell", "scoop the bell up")) ==
          "You take the bell.");
    CHECK(table.type("taner bell and kick it") == "Dong.\nDong.");
    CHECK(table.type("mirar") == table.type("look"));
    CHECK(table.type("mirar bell") == table.type("examine bell"));
    CHECK(table.type("yell Look out. Now!") == "You say: Look out. Now!");
    CHECK(table.type("mutter to p1 Psst") == "You whisper to p1: Psst");
    CHECK(table.act(Command{"ditch", {"bell"}}) == "You drop the bell.");
    CHECK_THAT(table.type("pinsh bell"), Contains(R"(Did you mean "pinch"?)"));
    CHECK_THAT(table.type("ir east"), Contains("Yard"));
}

TEST_CASE("a synonym of an unknown verb, or one that is taken, is a fault") {
    const auto [synonyms, fault] = GENERATE(table<std::string, std::string>(
        {{R"("rign": ["toll"])", R"(nor the verb of a rule. Did you mean "ring"?)"},
         {R"("ring": ["get"])", R"(already a word for "take")"},
         {R"("ring": ["drop"])", "already a built-in verb"},
         {R"("take": ["ring"])", "already the verb of a rule"},
         {R"("take": ["n"])", "already a way to go"},
         {R"("take": ["hatch"])", "already a way to go"},
         {R"("take": ["nab"], "ring": ["Nab"])", R"(already a synonym of "take")"},
         {R"("take": ["a b c d e"])", "one to 4 words"}}));
    CHECK_THAT(wording_faults(R"("synonyms": {)" + synonyms + "}"), Contains(fault));
    CHECK(wording_faults(R"("synonyms": {"take": ["get", "steal"]})").empty());
}

TEST_CASE("whoever arrives without a role is told how to choose one") {
    const bool is_party = GENERATE(false, true);
    Table table(hall_with(R"("roles": {"clerk": {"name": "Clerk"}, "cook": {"name": "Cook"}})"), {},
                {.keeps_belongings = is_party});
    table.type("become cook", 1);
    table.let_pass(1);
    const auto read_by = [&](int player) {
        return is_party ? table.read_by(player)
                        : text_of(table.game().opening(Table::id(player), true, in_english));
    };
    CHECK_THAT(read_by(0), Catch::Contains(R"("become" and its name: Clerk, Cook.)"));
    CHECK_THAT(read_by(1), !Catch::Contains("become"));
    CHECK(table.let_pass(3).empty());
}

TEST_CASE("taking a role is told with one full stop, whether it has a description or not") {
    Table table(hall_with(R"("roles": {"clerk": {"name": "Clerk"},
                                       "cook": {"name": "Cook", "description": "You stir."}})"));
    CHECK(table.type("become clerk") == "You are now the Clerk.");
    CHECK(table.type("become cook", 1) == "You are now the Cook: You stir.");
}

}  // namespace
}  // namespace stanze::tests
