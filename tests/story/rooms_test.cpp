#include "tests/story/circle.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;
using Catch::EndsWith;

struct Pair : Circle {
    explicit Pair(const std::string& name = "tower.ulx", story::StoryGame::Rooms rooms = {})
        : Circle(compiled(name), rooms) {
        open("ada");
        open("bo");
        read("ada");
    }

    void walk(const std::string& name, std::initializer_list<const char*> lines) {
        for (const char* line : lines) {
            play(name, line);
        }
    }

    bool meet() { return are_together("ada", "bo") && are_together("bo", "ada"); }
};

}  // namespace

TEST_CASE_METHOD(Pair, "players are told who comes and goes, from the very first move") {
    CHECK(meet());
    play("ada", "n");
    CHECK(read("bo") == "ada leaves.");
    CHECK(view("bo").scene.people.size() == 1);
    CHECK_THAT(play("bo", "n"), EndsWith("Also here: ada."));
    CHECK(read("ada") == "bo arrives.");
    CHECK(view("ada").scene.people[0].at != view("ada").scene.people[1].at);
    play("bo", "undo");
    CHECK(read("ada") == "bo leaves.");
    play("bo", "n");
    play("bo", "@quit");
    CHECK(read("ada") == "bo arrives.\nbo leaves the game.");
    CHECK_FALSE(shown["ada"].has_gap);
}

TEST_CASE_METHOD(Pair, "talk reaches those in the room, and never the story") {
    open("cy");
    play("cy", "n");
    read("bo");
    play("ada", "@everyone Hello <b>");
    CHECK(play("ada", "@Bo psst") == "You whisper to bo: psst");
    CHECK(read("bo") == "ada says: Hello <b>\nada whispers to you: psst");
    CHECK_THAT(play("ada", "@cy psst"), Contains("Nobody called \"cy\" is here"));
    CHECK(read("cy").empty());
    CHECK(play("ada", "@who") == "Also here: bo.\nElsewhere in the story: cy.");
    send("bo", Command{.verb = "say", .text = "From a group chat"});
    CHECK(play("ada", "turns") == "bo says: From a group chat\nTurns: 1.");
}

TEST_CASE("two rooms with one name, or two dark ones, are different places") {
    const auto [name, down] = GENERATE(std::pair("tower.ulx", "s"), std::pair("cave.z5", "d"));
    Pair pair(name);
    pair.walk("ada", {"n", "n"});
    pair.walk("bo", {"n"});
    CHECK(pair.place("ada") == pair.place("bo"));
    CHECK_FALSE(pair.meet());
    pair.walk("bo", {"n"});
    CHECK(pair.meet());

    pair.walk("ada", {"s", "s", down, down});
    pair.walk("bo", {"s", "s", down});
    CHECK(pair.place("ada") == "Darkness");
    CHECK_FALSE(pair.meet());
    pair.walk("bo", {down});
    CHECK(pair.meet());
}

TEST_CASE("the room and its name are found whatever the status line's layout") {
    const std::string name = GENERATE("layouts.ulx", "layouts.z5");
    const char* layout = GENERATE("l", "i", "c", "g", "m", "r", "s", "a", "x", "b");
    const std::string kind = GENERATE("o", "h", "n");
    CAPTURE(name, layout, kind);
    Pair pair(name);
    pair.walk("ada", {layout, kind.c_str()});
    pair.walk("bo", {layout, kind.c_str()});
    CHECK(pair.place("ada") == "Great Hall");
    pair.read("bo");
    pair.walk("ada", {"wait"});
    CHECK(pair.place("ada") == "Great Hall");
    CHECK(pair.read("bo").empty());
    CHECK(pair.meet());

    if (kind != "n") {
        const bool shows_room = layout != std::string("x") && layout != std::string("b");
        pair.walk("ada", {"dark"});
        CHECK(pair.place("ada") == (shows_room ? "Darkness" : "Great Hall"));
        CHECK(pair.meet());
        pair.walk("ada", {"dark"});
    }

    pair.walk("ada", {"n"});
    pair.start();
    pair.walk("ada", {"wait"});
    CHECK(pair.place("ada") == "Yard");
    CHECK_FALSE(pair.meet());
    pair.walk("bo", {"n"});
    CHECK(pair.meet());
}

TEST_CASE("a dark room's own name is not given away") {
    Pair pair("layouts.z5");
    pair.walk("ada", {GENERATE("l", "x", "b"), "o", "dark", "n", "wait"});
    CHECK(pair.place("ada") == "Darkness");
}

TEST_CASE_METHOD(Pair, "with no status line, a room is known by its heading") {
    walk("ada", {"bare", "n", "n", "turns"});
    walk("bo", {"bare", "n"});
    CHECK(place("ada") == "Maze");
    CHECK(place("bo") == "Maze");
    CHECK_FALSE(meet());
}

TEST_CASE_METHOD(Pair, "a player in a box is still in the room, under the name that they see") {
    walk("ada", {"in", "out", "n", "s", "in"});
    CHECK(place("ada") == "The box");
    CHECK(place("bo") == "Hall");
    CHECK(meet());
}

TEST_CASE_METHOD(Pair, "a thing that went along at first is not taken for the player for long") {
    walk("ada", {"take", "n", "drop", "s", "n", "n"});
    walk("bo", {"n"});
    CHECK_FALSE(meet());
    CHECK(view("bo").scene.room.id.value.starts_with("object "));
}

TEST_CASE_METHOD(Pair, "what was learned is kept, and a host can override it") {
    Reader reader(compiled("tower.ulx"));
    const story::Word player =
        story::ObjectSample::of(reader.machine()).surroundings.begin()->first;
    walk("ada", {"n", "n"});
    walk("bo", {"n"});
    start();
    CHECK_FALSE(meet());
    start({.by_name_only = true});
    CHECK(meet());
    start({.forgets = true});
    CHECK(meet());
    start({.forgets = true, .player_global = player});
    CHECK_FALSE(meet());
    start({.player_global = 9999});
    CHECK(meet());
}

}  // namespace stanze::tests
