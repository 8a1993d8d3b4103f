#include <algorithm>
#include <string>

#include "schema/text/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "world/parser/phrasing.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

world::World vault_with(const std::string& answer, const std::string& verb = "dial") {
    return hall_with(
        R"("synonyms": {")" + verb + R"(": ["key in"]},
        "things": {"safe": {"name": "iron safe", "in": "hall", "fixed": true},
                   "candle": {"name": "candle", "in": "hall"},
                   "box": {"name": "box", "in": "hall", "container": true, "open": false}},
        "rules": [{"on": {"verb": ")" +
        verb + R"(", "thing": "safe", "answer": [")" + answer +
        R"("], "asks": "Well?"}, "do": [{"set": "won"}, {"tell": "Click."}], "else": "Wrong."}])");
}

std::string with_code(const std::string& line, const std::string& code) {
    return text::filled(line, "CODE", code);
}

TEST_CASE("a code is understood however it is typed, and a wrong one gets the rule's else") {
    const std::string line =
        GENERATE("dial CODE", "dial CODE on the safe", "dial safe CODE", "dial CODE safe",
                 R"(dial "CODE".)", "DIAL 'CODE'!", "dial the iron safe to CODE",
                 "dial safe with CODE", "dial safe: CODE", "dial safe, CODE",
                 R"(dial "CODE" on safe.)", "please dial CODE", "key in CODE", "dial “CODE”");
    CAPTURE(line);
    Table table(vault_with("0492"));
    for (const char* wrong : {"1111", "492", "00492"}) {
        CHECK(table.type(with_code(line, wrong)) == "Wrong.");
    }
    for (const char* right : {"0492", "0 4 9 2", "04-92", "0, 4, 9, 2"}) {
        Table fresh(vault_with("0492"));
        CHECK(fresh.type(with_code(line, right)) == "Click.");
        CHECK(fresh.read_by(1) == "p0 dials the iron safe.");
    }
}

TEST_CASE("an answer may have several words, accents, or the name of a thing in sight") {
    const auto [answer, line] = GENERATE(table<std::string, std::string>(
        {{"écho", "answer ECHO!"},
         {"echo", "answer an écho"},
         {"a candle", "answer candle"},
         {"now and then", "answer now and then"},
         {"wait and look", "answer wait and look"},
         {"man in the moon", "answer the man in the moon to the safe"},
         {"safe", "answer safe"},
         {"...---...", "answer ...---..."},
         {"-40", "answer -40"}}));
    CAPTURE(line);
    Table table(vault_with(answer, "answer"));
    CHECK(table.type("answer 40") == "Wrong.");
    CHECK(table.type("answer box") == "Wrong.");
    CHECK(table.type(line) == "Click.");
}

TEST_CASE("when asked, the right answer wins over a command or a number") {
    const std::string answer =
        GENERATE("north", "look", "2", "whisper", "again", "candle", "take box", "quit");
    CAPTURE(answer);
    Table table(vault_with(answer));
    CHECK_THAT(table.type("dial safe"), Contains("Well?"));
    CHECK_THAT(table.type("7"), Contains("Wrong."));
    table.type("dial safe");
    CHECK_THAT(table.type("time machine"), Contains("Wrong."));
    table.type("dial safe");
    CHECK(table.type(answer) == "Click.");
}

TEST_CASE("when asked, a command is still a command, and the answer can be given in other ways") {
    Table table(vault_with("1492"));
    table.type("dial safe");
    CHECK(table.type("take candle") == "You take the candle.");
    CHECK_THAT(table.type("1 4 9 2."), !Contains("Click."));
    const Input input =
        GENERATE(Input{Line{"answer 1492"}}, Input{Line{"dial 1492"}}, Input{Line{"say 1492"}},
                 Input{Line{"1 4 9 2."}}, Input{Command{.verb = "answer", .text = "1492"}},
                 Input{Command{.verb = "dial", .thing = {"safe"}, .text = "1492"}});
    table.type("dial safe");
    CHECK_THAT(table.act(input), Contains("Click."));
}

TEST_CASE("a line goes on after its answer") {
    Table table(vault_with("1492"));
    const std::string line =
        GENERATE("dial 1492 then take candle", "dial 1492. take candle",
                 "dial 1492 on safe and take candle", "dial safe. 1492. take candle");
    CHECK_THAT(table.type(line), Catch::EndsWith("Click.\nYou take the candle."));
}

TEST_CASE("a built-in verb that takes an answer keeps its usual work") {
    Table table(vault_with("sesame", "open"));
    CHECK(table.type("open box") == "You open the box.");
    CHECK_THAT(table.type("open candel"), Contains("Did you mean"));
    CHECK(table.type("open barley") == "Wrong.");
    CHECK(table.type("open sesame") == "Click.");

    Table keypad(vault_with("12", "enter"));
    CHECK(keypad.type("enter 13") == "Wrong.");
    CHECK(keypad.type("enter 12") == "Click.");
    CHECK_THAT(keypad.type("enter yard"), Contains("Yard"));

    Table dial(vault_with("9", "set"));
    CHECK(dial.type("set safe to 8") == "Wrong.");
    CHECK(dial.type("set the safe to 9") == "Click.");
}

TEST_CASE("a code that is given with another verb brings a suggestion of the right one") {
    Table table(vault_with("0471"));
    for (const char* line : {"enter 0471", "type 0471 on safe", "open safe with 0471", "type 12",
                             "unlock the safe with 0471", "use 0471 on safe"}) {
        CAPTURE(line);
        CHECK_THAT(table.type(line), Contains(R"("dial iron safe")"));
    }
    CHECK_THAT(table.type("open candel"), !Contains("dial"));
    table.type("east");
    CHECK_THAT(table.type("enter 0471"), !Contains("dial"));
}

TEST_CASE("a code that is typed in the wrong place is not repeated") {
    Table table(vault_with("1492"));
    table.type("east");
    CHECK(table.type("dial 1492") == "There is nothing here to dial.");
    for (const char* line : {"dial 1492", "dail 1492", "1492", "use 14 92 on safe"}) {
        table.type(line);
        CHECK(table.last().has_answer);
    }
    table.type("look");
    CHECK_FALSE(table.last().has_answer);
}

TEST_CASE("a password is heard, and may be said to the thing that listens") {
    Table table(vault_with("friend", "say"));
    CHECK_THAT(table.type("say How odd."), Contains("You say: How odd."));
    const std::string words = GENERATE("Friend!", "\"friend\"", "friend to the safe");
    CHECK_THAT(table.type("say " + words), Contains("Click."));
    CHECK_THAT(table.read_by(1), Contains("p0 says: " + words));
}

TEST_CASE("lists and menus offer the command, and never its answer") {
    Table table(vault_with("1492"));
    CHECK_THAT(table.type("actions"), Contains("dial iron safe") && !Contains("1492"));
    table.type("actions safe");
    const std::vector<MenuItem> menu = table.events(EventKind::options).at(0).menu;
    const auto item = std::ranges::find(menu, "Dial…", &MenuItem::label);
    REQUIRE(item != menu.end());
    CHECK(item->command == Command{"dial", {"safe"}});

    const world::State& state = table.game().state();
    CHECK(world::command_text(state, state.find(Table::id(0)),
                              {.verb = "dial", .thing = state.find({"safe"}), .answer = "1492"}) ==
          "dial 1492 on iron safe");
}

TEST_CASE("a decision is answered by number or in words, and is listed among the actions") {
    Table table(hall_with(R"("rules": [{"on": {"verb": "ponder"}, "do": [{"set": "n", "to": 3},
        {"decide": "Which?", "choices": [{"say": "Wait", "do": [{"tell": "First."}]},
                                         {"say": "Pay {number n} coins", "do": [{"tell": "Second."}]}]}]}])"));
    CHECK_THAT(table.type("ponder"), Contains("Which?\n1. Wait\n2. Pay 3 coins"));
    CHECK_THAT(table.type("actions"), Contains("choose 2 (Pay 3 coins)"));
    CHECK_THAT(table.type(GENERATE("2", "two", "choose 2", "pay", "Pay 3 coins.", "2. Pay 3 coins",
                                   "choose 1 (Pay 3 coins)")),
               Contains("Second."));
    table.type("ponder");
    CHECK_THAT(table.type("wait"), Contains("First."));
}

}  // namespace
}  // namespace stanze::tests
