#include "server/host/game_info.hpp"
#include "tests/community/club.hpp"
#include "tests/story/reader.hpp"
#include "world/story/games/shared_story.hpp"
#include "world/story/games/story_game.hpp"

namespace stanze::tests {
namespace {

struct Readers : Club {
    Readers() {
        rules = {.game_info = server::game_info_of(story, "Tower")};
        open_game = std::make_unique<story::StoryGame>(story, story::StoryGame::Options{"Tower"});
        start();
        play("club", {"ada", "bo", "cy"});
    }

    ~Readers() override {
        coordinator.reset();
        open_game.reset();
    }

    const story::Story story = loaded(compiled("tower.ulx"));
};

TEST_CASE_METHOD(Readers, "a party shares one copy, and one seat has the keyboard") {
    CHECK_THAT(as("ada", "n"), Catch::StartsWith("Maze"));
    CHECK_THAT(read("bo"), Catch::StartsWith("ada> n\nMaze"));
    CHECK(room("cy") == "Maze");
    CHECK_THAT(as("bo", "s"), Contains("ada holds the keyboard."));
    CHECK_THAT(as("bo", "@delete x"), Contains("ada holds the keyboard."));
    CHECK(as("bo", "@everyone Go south!") == "You say: Go south!");
    CHECK(as("ada", "party") == "You typed \"party\".");
    as("ada", "@party pass bo");
    start();
    CHECK(as("bo", "turns") == "Turns: 3.");
    CHECK_THAT(as("ada", "turns"), Contains("bo holds the keyboard."));
    CHECK_THAT(as("ada", "@party leave"), Contains("You play your own copy"));
    CHECK(as("ada", "turns") == "Turns: 1.");
}

TEST_CASE_METHOD(Readers, "everybody can type, and parties do not mix") {
    play("other", {"di"});
    as("ada", "@party keyboard everybody");
    type("bo", "one");
    type("di", "one");
    type("cy", "two");
    CHECK_THAT(as("ada", "turns"), Contains("Turns: 3."));
    CHECK(as("di", "turns") == "Turns: 2.");
}

TEST_CASE_METHOD(Readers,
                 "a vote ends with a majority, or else when all have voted or the time is up") {
    as("ada", "@party keyboard vote");
    CHECK(as("ada", "one") == "ada votes (1 of 3, 20 seconds left) for: one");
    as("bo", "two");
    CHECK_THAT(as("ada", "TWO"), Contains("The vote is for: two\nYou typed \"two\"."));
    as("ada", "three");
    as("bo", "four");
    CHECK_THAT(as("cy", "five"), Contains("You typed \"three\"."));
    as("cy", "turns");
    pass(19s);
    CHECK(read("cy").empty());
    pass(2s);
    CHECK_THAT(read("cy"), Contains("Turns: 3."));
}

TEST_CASE_METHOD(Readers, "a story's party has saves and a transcript") {
    as("ada", "@party save start");
    as("ada", "n");
    as("bo", "@ada secret");
    as("ada", "@party load start");
    CHECK(room("bo") == "Hall");
    CHECK_THAT(as("cy", "@party transcript"),
               Contains("The Tower") && Contains("ada> n\nMaze") && !Contains("secret"));
}

TEST_CASE("a party's story has ended from its final question until it begins again") {
    const story::Story story = loaded(compiled("cave.z5"));
    story::SharedStory club(story, {});
    const EntityId ada{"@1"};
    club.restore({}, {});
    club.enter(ada, "ada");
    club.offers().shared_keyboard->set_keyboard({.holder = ada});
    const auto has_ended_after = [&](const char* line) {
        while (!club.play(ada, Line{line})) {
        }
        return club.has_ended();
    };
    CHECK_FALSE(club.has_ended());
    CHECK_FALSE(has_ended_after("@new game"));
    CHECK(has_ended_after("e"));
    CHECK(has_ended_after("what?"));
    CHECK_FALSE(has_ended_after("restart"));
    CHECK_FALSE(has_ended_after("quit"));
    CHECK(has_ended_after("y"));
    CHECK_FALSE(has_ended_after("again"));
}

TEST_CASE_METHOD(Readers, "profiles and moderation work in a story") {
    as("bo", "@profile name Bodo");
    as("bo", "@profile avatar red");
    CHECK_THAT(as("ada", "@who"), Contains("Bodo"));
    CHECK(view("ada").scene.find_person(view("bo").self)->costume == "red");
    console("mute Bodo");
    CHECK_THAT(as("bo", "@everyone hello"), Contains("muted"));
    as("ada", "@party keyboard vote");
    CHECK_THAT(as("bo", "rude words"), Contains("muted"));
    CHECK_THAT(console("teleport ada Hall"), Contains("nobody but its player moves a story"));
    as("cy", "@party leave");
    as("cy", "n");
    console("erase cy");
    start();
    CHECK_THAT(open("cy"), Contains("Hall"));
}

}  // namespace
}  // namespace stanze::tests
