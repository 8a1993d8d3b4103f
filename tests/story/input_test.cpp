#include "world/input.hpp"

#include "tests/story/reader.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/worlds.hpp"
#include "world/chat/lobby.hpp"
#include "world/native/native_game.hpp"
#include "world/story/games/shared_story.hpp"

namespace stanze::tests {
namespace {

// Ada and Bo are together in each kind of game.
struct EveryGame {
    EveryGame() {
        for (world::Game* game : all) {
            game->restore({}, {});
            game->enter(ada, "ada");
            game->enter(bo, "bo");
        }
    }

    // Returns what Bo reads.
    std::string heard(world::Game& game, const Input& input) {
        last = game.play(ada, input).value_or(world::Outcome{});
        std::string text;
        for (const world::Notification& notification : last.notifications) {
            const auto own = std::ranges::find(notification.personal, bo,
                                               &world::Notification::Wording::listener);
            if (own != notification.personal.end()) {
                text += own->text;
            } else if (notification.reach == world::Notification::Reach::room) {
                text += notification.event.text;
            }
        }
        return text;
    }

    const EntityId ada{"@1"};
    const EntityId bo{"@2"};
    const world::World mill_world = mill();
    const story::Story tower = loaded(compiled("tower.ulx"));
    world::Lobby lobby{[](Language) { return "Mill"; }};
    world::NativeGame native{mill_world};
    story::StoryGame own_copies{tower, {}};
    story::SharedStory shared{tower, {}};
    const std::array<world::Game*, 4> all{&lobby, &native, &own_copies, &shared};
    world::Outcome last;
};

TEST_CASE_METHOD(EveryGame, "speech means the same in every game, but a story keeps bare words") {
    const std::map<std::string, std::vector<std::string>> forms{
        {"ada says: Hi. Look!",
         {"@everyone Hi. Look!", "@Everyone: Hi. Look!", "say Hi. Look!", "Say, Hi. Look!",
          "shout Hi. Look!"}},
        {"* ada waves", {"@me waves", "@ME waves", "/me waves", "emote waves"}},
        {"ada whispers to you: hi",
         {"@bo hi", "@Bo: hi", "@bo, hi", "@@bo hi", "whisper bo hi", "whisper to bo hi",
          "Whisper To Bo hi", "whisper @bo hi", "whisper to @bo hi", "whisper: bo hi"}}};
    for (world::Game* game : all) {
        for (const auto& [expected, lines] : forms) {
            for (const std::string& line : lines) {
                CAPTURE(game->title(), line);
                if (game->takes_every_line() &&
                    (!line.starts_with('@') || line.starts_with("@@"))) {
                    CHECK_FALSE(world::read_input(Line{line}, game).speech);
                } else {
                    CHECK(heard(*game, Line{line}) == expected);
                    CHECK(last.is_secret == expected.starts_with("ada whispers"));
                }
            }
        }
        CHECK(heard(*game, Command{.verb = "say", .text = "hi"}) == "ada says: hi");
        CHECK(heard(*game, Command{.verb = "emote", .text = "waves"}) == "* ada waves");
        CHECK(heard(*game, Command{.verb = "whisper", .target = bo, .text = "to me"}) ==
              "ada whispers to you: to me");
        CHECK(heard(*game, Command{.verb = "whisper", .text = "bo hi"}) ==
              "ada whispers to you: hi");
    }
}

TEST_CASE_METHOD(EveryGame, "a whisper that goes astray is secret, and @quit is no whisper") {
    for (world::Game* game : all) {
        CHECK(heard(*game, Line{"@cy the code is 4711"}).empty());
        CHECK(last.is_secret);
        heard(*game, Line{"@quit"});
        CHECK(last.quit);
    }
}

TEST_CASE_METHOD(EveryGame, "a server command needs its @ only where the game has the word") {
    const auto is_ours = [](const world::ParsedInput& input) {
        return input.word == "party" || input.word == "pull";
    };
    const auto is_command = [&](const world::Game* game, const Input& input) {
        return world::read_input(input, game, is_ours).is_server_command;
    };
    for (const world::Game* game : all) {
        CHECK(is_command(game, Line{"@party sit"}));
        CHECK(is_command(game, Command{.verb = "@party", .text = "sit"}));
        CHECK(is_command(game, Line{"Party sit"}) != game->takes_every_line());
        CHECK_FALSE(is_command(game, Line{"@@party sit"}));
        CHECK(world::read_input(Line{"@help"}, game).asks_for_help);
        CHECK(world::read_input(Line{"help"}, game).asks_for_help != game->takes_every_line());
    }
    CHECK(world::as_typed_in(native, "party sit") == "party sit");
    CHECK(world::as_typed_in(native, "pull rank") == "@pull rank");
    CHECK(world::as_typed_in(shared, "party sit") == "@party sit");
    CHECK(is_command(nullptr, Line{"pull rank"}));
}

TEST_CASE_METHOD(EveryGame, "only a story's own commands are silent at a shared keyboard") {
    for (const char* line : {"@quit", "@who", "@help", "@again", "@status"}) {
        CHECK(shared.is_silent(world::read_input(Line{line}, &shared)));
    }
    for (const char* line : {"who", "@@who", "@everyone hi", "@link 2", "@delete save"}) {
        CHECK_FALSE(shared.is_silent(world::read_input(Line{line}, &shared)));
    }
}

}  // namespace
}  // namespace stanze::tests
