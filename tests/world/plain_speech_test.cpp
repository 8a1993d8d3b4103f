#include "tests/support/catch.hpp"
#include "tests/world/table.hpp"
#include "tests/world/typist.hpp"

namespace stanze::tests {
namespace {

world::World village_green() {
    return world_from(R"({"format": 1, "title": "T", "start": "green",
        "rooms": {"green": {"name": "Green", "description": "The inn is east, past a parish noticeboard. A path goes north to a shed.",
                            "exits": {"east": "inn", "south": "pond", "north": "lodge"}},
                  "inn": {"name": "Half Measure Inn", "exits": {"west": "green", "down": "cellar"}},
                  "cellar": {"name": "Cellar"}, "pond": {"name": "Mill Pond", "exits": {"north": "green"}},
                  "lodge": {"name": "Lodge", "exits": {"south": "green"}}},
        "things": {"lamp": {"name": "brass lamp", "in": "green"}, "towel": {"name": "towel", "in": "green"},
                   "box": {"name": "box", "in": "green", "container": true, "fixed": true},
                   "key": {"name": "key", "in": "box"}, "weed": {"name": "duckweed", "in": "green"},
                   "statue": {"name": "statue", "in": "green", "fixed": true},
                   "rules": {"name": "regulations", "in": "green", "fixed": true},
                   "board": {"name": "noticeboard", "in": "green", "fixed": true},
                   "door": {"name": "door 1", "in": "green", "fixed": true},
                   "lever": {"name": "lever", "in": "green", "fixed": true},
                   "water": {"name": "water", "in": "green"}},
        "characters": {"tom": {"name": "Tom", "in": "green", "topics": {"harvest": "Poor."}}},
        "rules": [{"on": {"verb": "wipe", "thing": "statue"}, "do": [{"tell": "Clean."}]},
                  {"on": {"verb": "yank", "thing": "lever"}, "do": [{"tell": "Clunk."}]},
                  {"on": {"verb": "fit", "thing": "key"}, "do": [{"tell": "Snug."}]},
                  {"on": {"verb": "plover"}, "secret": true, "do": [{"tell": "Whoosh."}]},
                  {"on": {"verb": "dial", "thing": "box", "answer": "1492"}, "do": [{"tell": "Click."}]}]})");
}

TEST_CASE("plain English is read as the command that it stands for") {
    const world::World world = village_green();
    const std::vector<std::pair<std::string, std::string>> lines{
        {"please take the lamp", "take lamp"},
        {"Please, take the lamp, thanks", "take lamp"},
        {"I want to take the lamp", "take lamp"},
        {"Id like to carefully pick the lamp up", "take lamp"},
        {"ok, can I please go north?", "go north"},
        {"let's try to open the box again", "open box"},
        {"go get the lamp and then slowly go east", "take lamp; go east"},
        {"take the lamp and carefully put it in the box", "take lamp; put lamp box"},
        {"I want to dial 1492", "dial box 1492"},
        {"I don't want to take the lamp", "?don't"},
        {"take lamp and water", "take lamp; take water"},
        {"where am I?", "look"},
        {"what do I have", "inventory"},
        {"what should I do?", "actions"},
        {"I'm stuck", "hint"},
        {"what time is it", "time"},
        {"how do I play", "help"},
        {"how do I open the box", "actions box"},
        {"what is the statue?", "examine statue"},
        {"whats in the box", "search box"},
        {"have a closer look at the lamp", "examine lamp"},
        {"what does the noticeboard say", "read board"},
        {"wipe the duckweed off the statue with the towel", "wipe statue towel"},
        {"put the key in the box on the green", "put key box"},
        {"get the key out of the box", "take key box"},
        {"yank the lever down", "yank lever"},
        {"go to the millpond", "go south"},
        {"go to the shed", "go north"},
        {"use the key to open the box", "open box key"},
        {"look up at the statue", "examine statue"},
        {"take Tom's towel", "take towel"},
        {"give Bo the lamp", "?bo"},
        {"to the north", "go north"},
        {"go to the statue", "examine statue"},
        {"read the parish noticeboard", "read board"},
        {"read notice board", "read board"},
        {"take lamp post", "?lamp post"},
        {"read regulation 2", "read rules"},
        {"x door 2", "?door 2"},
        {"exmaine the statue", "examine statue"},
        {"x noticebord", "examine board"},
        {"tkae lamp", "?tkae>take"},
        {"fib", "?fib"},
        {"plovre", "?plovre"},
        {"take Crème", "?Crème"},
    };
    for (const auto& [line, meaning] : lines) {
        CAPTURE(line);
        CHECK(Typist(world, in_english).read(line) == meaning);
    }
}

TEST_CASE("the game answers questions about the room") {
    Table table(village_green());
    CHECK(table.type("where is the key?") == "The key is in the box.");
    CHECK(table.play({"take key", "where's the key"}) == "You have the key.");
    CHECK(table.type("where is the inn") == R"(The way there begins with "go east".)");
    CHECK_THAT(table.type("where is the cellar"), Catch::StartsWith("Not here"));
    CHECK(table.type("where can I go") == "Exits: east, south, north.");
    CHECK(table.type("who is here?") == "Here with you: Tom, p1 and p2.");
}

TEST_CASE("a player can go to an unseen place that is next to a seen one") {
    Table table(village_green());
    table.type("north");
    CHECK_THAT(table.type("go to cellar"), Catch::StartsWith("You know no way"));
    table.type("go to the inn");
    CHECK(table.game().room_of(Table::id(0)).value == "inn");
}

TEST_CASE("yes takes up a suggestion, but only straight after it") {
    Table table(village_green());
    CHECK(table.play({"tkae lamp", "yes"}) == "You take the brass lamp.");
    CHECK(table.play({"take towle", "look", "yes"}) != "You take the towel.");
}

}  // namespace
}  // namespace stanze::tests
