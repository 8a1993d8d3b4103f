#include "tests/story/blorb.hpp"
#include "tests/story/circle.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using namespace std::chrono_literals;
using Catch::Contains;
using Catch::EndsWith;
using Catch::StartsWith;

struct Tower : Circle {
    Tower() : Circle(illustrated(compiled("tower.ulx"))) { opening = open("ada"); }

    std::string ada(const std::string& line) { return play("ada", line); }
    StoryView shows() { return view("ada").story.value_or(StoryView{}); }

    std::vector<Event> events_after(const std::string& line) {
        type("ada", line);
        settle();
        return std::exchange(shown["ada"].updates, {}).back().events;
    }

    std::string opening;
};

}  // namespace

TEST_CASE_METHOD(Tower, "a story's text, styles and status line reach the player") {
    CHECK_THAT(opening, StartsWith("Welcome to Stairs & Cafés, ada.") &&
                            EndsWith("\nThe Tower\n\nHall\nIt is very quiet."));
    const std::vector<Event> events = events_after("n");
    REQUIRE(events.size() == 1);
    CHECK(events[0].text == "Maze\nIt is very quiet.");
    CHECK(events[0].spans == std::vector<Span>{{.length = 4, .bold = true, .style = "subheader"},
                                               {11, 4, false, true}});
    CHECK(shows().status == std::vector{" Maze" + std::string(55, ' ') + "Turns: 1"});
    CHECK_THAT(ada("@status"), EndsWith("Turns: 1"));
}

TEST_CASE_METHOD(Tower, "only lines that start with @ are ours") {
    for (const std::string line : {"say hello", "help", "who", "", "'hi"}) {
        CHECK(ada(line) == "You typed \"" + line + "\".");
    }
    CHECK(ada("@@who") == "You typed \"@who\".");
    CHECK_THAT(ada("@HELP"), Contains("@everyone TEXT"));
    CHECK_THAT(ada("@nonsense"), Contains("Nobody called \"nonsense\""));
    CHECK(ada("turns") == "Turns: 7.");
    CHECK_THAT(open("who"), Contains("Your name is taken or not allowed"));
}

TEST_CASE_METHOD(Tower, "a story's text stays text, however long it is") {
    CHECK(ada("escape") == text::printable("\x1B\xEF\xBF\xBD[2J"));
    std::string expected;
    for (int line = 1; line <= 20'000; ++line) {
        expected += "Line " + std::to_string(line) + " <&>\n";
    }
    const bool is_whole = ada("long") + '\n' == expected;
    CHECK(is_whole);
}

TEST_CASE_METHOD(Tower, "any line answers a wait for a key") {
    for (const char* line : {"", "go on", "space", "ÖL"}) {
        CHECK_THAT(ada("pause"), Contains("Any line will do"));
        CHECK(shows().wants_key);
        CHECK(ada(line) == "Thanks.");
    }
    for (const auto& [line, key] : {std::pair("Q", "81"),
                                    {"yes", "121"},
                                    {"", "-6"},
                                    {"Down", "-5"},
                                    {"f2", "-18"},
                                    {"α", "945"}}) {
        ada("key");
        CHECK(ada(line) == std::string("Key ") + key + '.');
    }
}

TEST_CASE_METHOD(Tower, "a menu comes as text, is worked with lines, and is no room") {
    CHECK_THAT(ada("menu"), StartsWith("Hints\n\n> Doors\n  Mazes\n"));
    CHECK(place("ada") == "Hall");
    CHECK(ada("down") == "Hints\n\n  Doors\n> Mazes");
    CHECK(ada("enter") == "Map them.");
    CHECK_THAT(open("ada/phone"), Contains("> Mazes"));
    CHECK_THAT(ada("q"), EndsWith("Back in the game."));
}

TEST_CASE_METHOD(Tower, "saves, undo and restart work on the player's own copy and files") {
    open("bo");
    ada("n");
    CHECK_THAT(ada("save"), Contains("Send a name for the save"));
    CHECK(ada("../My Game") == "Saved.");
    ada("save");
    CHECK(ada("Mine") == "Saved.");
    ada("save");
    CHECK(ada("@cancel") == "Save failed.");
    ada("n");
    CHECK(ada("undo") == "Undone.");
    CHECK_THAT(ada("restart"), Contains("The Tower"));
    CHECK_THAT(ada("restore"), Contains("You have: ../my game, mine."));
    CHECK_THAT(ada("mine"), StartsWith("Restored."));
    CHECK(place("ada") == "Maze");

    CHECK_THAT(play("bo", "restore"), Contains("You have none"));
    CHECK(play("bo", "mine") == "Restore failed.");
    CHECK(ada("note") == "Notes: 1");
    CHECK(play("bo", "note") == "Notes: 1");
    CHECK(ada("note") == "Notes: 2");
}

TEST_CASE_METHOD(Tower, "names that differ are different files") {
    const std::vector<std::string> names{"day 1.1", "day 1.2", "day 1", "a/b",   "ab", "why?",
                                         "why",     "...",     "null",  "a.sav", "a",  "a.txt"};
    for (const std::string& name : names) {
        ada("save");
        ada(name);
    }
    start();
    for (std::size_t index = 0; index < names.size(); ++index) {
        ada("restore");
        ada(names[index]);
        CHECK(ada("turns") == "Turns: " + std::to_string(index + 2) + '.');
        CHECK_THAT(ada("@export " + names[index]), StartsWith(names[index] + ".glksave in"));
    }
    ada("restore");
    CHECK(ada("day 1.3") == "Restore failed.");
    CHECK_THAT(ada("@delete day 1.3"), Contains("no file"));
    CHECK(ada("@delete DAY 1.1.glksave") == "Deleted day 1.1.glksave.");

    ada("save");
    CHECK_THAT(ada(std::string(101, 'x')), Contains("the limit is 100 characters"));
    CHECK(ada("Ann’s") == "Saved.");
    ada("script");
    ada("ann's");
    CHECK_THAT(ada("@delete ann's"), Contains("You have ann's.glksave and ann's.txt."));
    CHECK(ada("@delete ann's.txt") == "Deleted ann's.txt.");
}

TEST_CASE_METHOD(Tower, "a transcript holds both sides, and can be read and deleted") {
    ada("script");
    ada("log");
    ada("n");
    CHECK(ada("@show log") == "Scripting, café.\n\n>n\nMaze\nIt is very quiet.\n\n>");
    CHECK_THAT(ada("@files"), Contains("log.txt ("));
    CHECK(ada("@delete log") == "Deleted log.txt.");
    start();
    CHECK_THAT(ada("@files"), Contains("no files"));
}

TEST_CASE_METHOD(Tower, "a save is exported and imported, and a wrong one is refused") {
    ada("s");
    ada("save");
    ada("a");
    const std::string exported = ada("@export a");
    const auto lines = text::split(exported, '\n');
    REQUIRE(lines.front() == "a.glksave in Base64:");

    open("bo");
    const auto bring = [&](std::size_t count) {
        play("bo", "@import b.sav");
        for (const std::string_view line : std::span(lines).subspan(1, count)) {
            CHECK(play("bo", "@data " + std::string(line)).empty());
        }
        return play("bo", "@data");
    };
    CHECK_THAT(bring(lines.size() - 1), StartsWith("Imported b.sav.glksave."));
    CHECK_THAT(bring(2), Contains("not a Quetzal save"));
    start();
    play("bo", "restore");
    CHECK_THAT(play("bo", "b"), StartsWith("Restored."));
    CHECK(place("bo") == "Darkness");
}

TEST_CASE_METHOD(Tower, "to quit ends only that player's game, and a new one is offered") {
    open("bo");
    ada("note");
    CHECK_THAT(ada("quit"), StartsWith("Farewell.\nYour game has ended."));
    CHECK(play("bo", "turns") == "ada leaves.\nTurns: 1.");
    CHECK_THAT(ada("again"), StartsWith("The Tower"));
    CHECK(ada("note") == "Notes: 2");
    CHECK_THAT(ada("@new"), Contains("send @new game"));
    CHECK_THAT(ada("@new game"), StartsWith("The Tower"));
    CHECK(ada("@quit") == "Goodbye.");
}

TEST_CASE_METHOD(Tower, "timers run for those who are present, at a bounded rate") {
    ada("clock");
    settle(2s);
    CHECK(read("ada").empty());
    settle(1s);
    CHECK(read("ada") == "Tick.");
    ada("whirr");
    settle(3s);
    CHECK(ada("ticks") == "Ticks: 31.");
    ada("@quit");
    settle(60s);
    open("ada");
    CHECK(ada("ticks") == "Ticks: 31.");
}

TEST_CASE_METHOD(Tower, "a line hurries a story that waits only for its timer") {
    ada("nap");
    CHECK_THAT(ada("turns"), StartsWith("You wake.") && EndsWith("Turns: 2."));
}

TEST_CASE_METHOD(Tower, "links can be followed by a line") {
    CHECK_THAT(ada("@link 7"), Contains("not waiting for that"));
    CHECK(ada("link") == "A door [@link 7].");
    CHECK_THAT(ada("@link seven"), Contains("as in @link 2"));
    CHECK(ada("@link 7") == "You follow link 7.");
}

TEST_CASE_METHOD(Tower, "pictures and sounds reach the player") {
    CHECK(shows().canvas.value_or(Canvas{}).size == Point{120, 160});
    CHECK(ada("picture") == "[Picture: Hills]\nA view.");
    CHECK(shows().canvas == Canvas{{64, 48}, {{"picture-2", "", {}, {64, 48}}}, "Hills", true});
    ada("n");
    CHECK_FALSE(shows().canvas);
    CHECK(events_after("ring").front().cue == "sound-3");
    ada("hum");
    ada("paint");
    start();
    CHECK(shows().song == "sound-3");
    CHECK(shows().canvas ==
          Canvas{{800, 100},
                 {{"", "#ff0000", {5, 6}, {70, 80}}, {"picture-2", "", {10, 20}, {30, 40}}},
                 "Hills"});
    ada("quit");
    CHECK(shows().canvas.value_or(Canvas{}).size == Point{120, 160});
}

TEST_CASE_METHOD(Tower, "a game goes on when its story comes without its pictures and sounds") {
    ada("hum");
    ada("paint");
    coordinator.reset();
    game.reset();
    story = loaded(compiled("tower.ulx"));
    start();
    CHECK(ada("turns") == "Turns: 3.");
    CHECK(shows().song.empty());
}

TEST_CASE("death in a library's game ends nobody else's") {
    Circle circle(compiled("cave.z5"));
    circle.open("ada");
    circle.open("bo");
    CHECK_THAT(circle.play("ada", "e"), Contains("You have died") && Contains("RESTART"));
    CHECK_THAT(circle.play("bo", "take coin"), Contains("Taken."));
    CHECK_THAT(circle.play("ada", "restart"), Contains("You can see a coin here."));
}

}  // namespace stanze::tests
