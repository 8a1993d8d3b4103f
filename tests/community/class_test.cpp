#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "tests/community/club.hpp"
#include "tests/story/reader.hpp"
#include "world/story/games/story_game.hpp"

namespace stanze::tests {
namespace {

world::World bakehouse() {
    return world_from(text_of_file("tests/worlds/bakehouse.json"));
}

// Adds a teacher, miss, to a club.
template <class Base>
struct Taught : Base {
    using Base::Base;

    void admit(int pupils) {
        this->open("miss");
        this->console("rank miss owner");
        for (int number = 1; number <= pupils; ++number) {
            this->open(fmt::format("p{}", number));
        }
        this->forget();
    }

    Overview overview(const std::string& whom = "") {
        this->forget();
        this->type("miss", "@mod poll " + whom);
        this->pass();
        return this->shown["miss"].updates.back().overview.value_or(Overview{});
    }

    GroupView group(std::size_t index = 0) { return overview().groups.at(index); }

    std::vector<std::size_t> sizes() {
        std::vector<std::size_t> found;
        for (const GroupView& any : overview().groups) {
            if (any.dealt) {
                found.push_back(any.members.size());
            }
        }
        return found;
    }

    std::string attempts() {
        std::vector<std::string> lines;
        for (const AttemptView& attempt : group().attempts) {
            lines.push_back(attempt.line + (attempt.refused ? "!" : ""));
        }
        return text::join(lines, "|");
    }
};

using Sizes = std::vector<std::size_t>;
using Classroom = Taught<WorldClub>;

// p1, p2 and p3 are the Bears, who have started.
struct Bears : Classroom {
    Bears() : Classroom(bakehouse()) {
        admit(3);
        as("miss", "mod deal 3");
        as("miss", "mod start");
        forget();
    }
};

TEST_CASE("a class is dealt evenly, and within the world's limits") {
    const auto [pupils, size, expected] = GENERATE(table<int, int, Sizes>(
        {{12, 4, {4, 4, 4}}, {13, 4, {4, 3, 3, 3}}, {7, 3, {4, 3}}, {6, 5, {3, 3}}, {2, 3, {2}}}));
    Classroom room(bakehouse(), GENERATE(true, false));
    room.admit(pupils);
    CHECK(room.console("deal 6") == "The size of a group here is a number from 3 to 5.");
    CHECK(std::ssize(room.overview().waiting) == pupils);
    room.type("miss", fmt::format("mod deal {}", size));
    room.pass();
    CHECK(room.shown["miss"].updates.back().done == room.last_order);
    CHECK_THAT(text_of(room.shown["miss"].updates.back().events),
               Catch::StartsWith("You have dealt"));
    CHECK_THAT(room.read("p1"), Contains("You are in the group"));
    room.start();
    CHECK(room.sizes() == expected);
    CHECK(room.standing("miss").party.empty());
    CHECK_THAT(room.console("deal 3"), Contains("Nobody is waiting"));
}

TEST_CASE("groups start together, each player with a role, and a short one only when told to") {
    Classroom room(bakehouse());
    room.admit(3);
    room.console("deal 3");
    room.as("p2", "become baker");
    room.open("late");
    room.console("deal 3");
    CHECK_THAT(
        room.console("start"),
        Contains("Started: Bears.") && Contains("Cranes has not started, since it is 2 players"));
    std::set<std::string> roles;
    for (const char* name : {"p1", "p2", "p3"}) {
        const std::string score = room.as(name, "score");
        roles.insert(score.substr(score.find("Role")));
    }
    CHECK(roles.size() == 3);
    CHECK_THAT(room.as("p2", "score"), Contains("Baker"));
    CHECK(room.standing("late").lobby);
    CHECK_THAT(room.console("start cranes"), Contains("may not be able to win"));
    CHECK(room.room("late") == "Shop");

    room.open("later");
    CHECK(room.console("deal") == "later is in Cranes now.");
    CHECK_THAT(room.read("later"), Contains("You are now the Stoker"));
    CHECK(room.console("move p1 Cranes") == "p1 is in Cranes now.");
    CHECK(room.sizes() == Sizes{2, 3});
    CHECK(room.console("move p1 none") == "p1 is in no group now.");
    CHECK(room.standing("p1").lobby);
    CHECK(room.console("disband all") == "Disbanded: Bears, Cranes.");
    room.start();
    CHECK(room.overview().waiting.size() == 5);
}

TEST_CASE("dealing takes those in the owner's party, and those in a player's only if told to") {
    Classroom room(bakehouse());
    room.coordinator->set_owner("miss");
    room.admit(8);
    REQUIRE(room.standing("p1").party == "miss");
    room.play("own", {"p6", "p7", "p8"});
    room.console("deal 5");
    CHECK(room.sizes() == Sizes{5});
    room.console("deal 3 all");
    CHECK(room.sizes() == Sizes{5, 3});

    room.console("start");
    room.as("miss", "north");
    room.as("miss", "mod look Bears");
    room.as("miss", "mod look Cranes");
    room.start();
    CHECK(room.standing("miss").spectator);
    room.as("miss", "mod back");
    CHECK(room.room("miss") == "Kitchen");
    CHECK_THAT(room.as("miss", "party"), Contains("Host: miss"));
}

TEST_CASE_METHOD(Bears, "no pupil can upset a dealt group") {
    for (const char* line : {"leave", "stand", "new x", "watch Bears", "end Bears", "expel p2",
                             "public", "load x", "host me", "pass p2"}) {
        INFO(line);
        as("p1", fmt::format("party {}", line));
        CHECK(shown["p2"].updates.empty());
    }
    open("stranger");
    CHECK_THAT(as("stranger", "party join Bears"), Contains("private"));
    CHECK_THAT(as("stranger", "party list"), !Contains("Bears"));
    console("erase miss");
    start();
    CHECK(standing("p1") == Standing{.name = "p1", .party = "Bears"});
}

TEST_CASE_METHOD(Bears, "an overview has wrong guesses and clicks, and nothing like speech") {
    for (const char* line :
         {"ring bell", "say secret", "@p2 secret", "wisper p2 secret", "p2 secret",
          "take cake then whisper p2 secret", "\"a secret\"", "give p2 the secret", "east"}) {
        as("p1", line);
    }
    send("p1", Command{.verb = "take", .thing = {"logs"}});
    send("p1", Command{.verb = "actions", .thing = {"logs"}});
    pass();
    CHECK(attempts() ==
          "ring bell!|wisper …!|p2 …!|take cake then whisper …!|\"a …!|give p2 …!|east|take birch "
          "logs");
    CHECK(group().members.at(0) ==
          MemberView{.name = "p1", .room = "Wood Yard", .connected = true});
    CHECK_THAT(console("overview"), Contains("Bears: 0 of 3 goals") && Contains("p1> east"));
    CHECK_THAT(console("log"), !Contains("poll") && !Contains("overview"));
    console("mute p1");
    CHECK_THAT(attempts(), !Contains("ring bell"));
}

TEST_CASE_METHOD(Bears,
                 "a group seems stuck after a run of refusals, or a long time with no gain") {
    for (int times = 0; times < limits::refusals_until_stuck; ++times) {
        CHECK(group().stuck.empty());
        as("p1", "ring bell");
    }
    CHECK(group().stuck == "The last 5 commands were refused.");
    as("p2", "look");
    pass(4min);
    as("p2", "north");
    pass(4min);
    as("p2", "south");
    CHECK(group().stuck.empty());
    pass(2min);
    CHECK(group().stuck == "No progress for 6 minutes.");
    console("hint Bears");
    CHECK(group().stuck.empty());
}

TEST_CASE_METHOD(Bears, "an overview wakes no party, and its figures outlive a restart") {
    console("complete Bears fire");
    pass(30s);
    const GameId game = coordinator->state().parties.named("Bears")->game;
    for (const char* name : {"p1", "p2", "p3"}) {
        drop(name);
    }
    pass(1min);
    start();
    const GroupView asleep = overview("Bears").groups.at(0);
    CHECK_FALSE(coordinator->games().all().contains(game));
    CHECK(asleep.goals_done == 1);
    CHECK(asleep.seconds == 30);
    CHECK(asleep.members.at(0) == MemberView{.name = "p1", .room = "Shop"});
}

TEST_CASE_METHOD(Bears, "a moderator gives hints, things and goals") {
    CHECK(overview("Bears").aids.value_or(Aids{}).hint == "There is wood in the yard.");
    as("p2", "hint");
    console("hint bears");
    REQUIRE(shown["p1"].updates.back().events ==
            std::vector{world::hint_event("Use the logs on the oven.", in_english)});
    forget();
    console("hint p3 Look east.");
    CHECK(read("p3") == "Hint: Look east.");
    CHECK(read("p1").empty());
    CHECK(console("hint all Five minutes.") == "Your hint has gone to 3 players.");
    forget();

    CHECK_THAT(console("give p1 oven"), Contains("fixed in place"));
    console("give p1 loaf");
    CHECK(read("p1") == "A moderator gives you the warm loaf.");
    CHECK(view("p1").inventory.size() == 1);
    console("complete Bears light the oven");
    CHECK_THAT(read("p3"), Contains("Done: Light the oven\nThe oven roars."));
    CHECK_THAT(console("complete Bears fire"), Contains("done already"));
    CHECK_THAT(console("overview Bears"), !Contains("birch logs ("));
    CHECK_THAT(console("complete Bears soup"), Contains("no goal"));
    CHECK_THAT(console("log"), Contains("hint - Bears: the world's next") &&
                                   Contains("give p1 - warm loaf") &&
                                   Contains("complete - Bears: light the oven"));

    pass(65s);
    as("p1", "ring bell");
    pass(1min);
    start();
    CHECK_THAT(console("results"),
               Catch::StartsWith("\xEF\xBB\xBFGroup,Player,") &&
                   Contains("\r\n\"Bears\",\"p1\",won,3,3,0:01:05,0,4,2,3,1,0,\"Shop\"\r\n"));
    console("erase p1");
    pass(1min);
    start();
    CHECK_THAT(console("results") + console("overview") + console("log"), !Contains("p1"));
    CHECK(disk.read(&server::Tables::load).player_tallies.size() == 2);
}

TEST_CASE_METHOD(Bears, "a pause stops the clock and the commands, but not the talk") {
    as("p1", "turn tap");
    pass(10s);
    as("miss", "mod pause");
    CHECK(standing("p1").paused);
    pass(1h);
    start();
    pass(1h);
    CHECK(standing("p1").paused);
    CHECK(as("p1", "north") == "The game is paused, so that was not done. You can still talk.");
    CHECK_THAT(as("p1", "who then north"), Contains("paused"));
    CHECK(as("p1", "say hello") == "You say: hello");
    CHECK(group().seconds == 10);
    as("miss", "mod resume");
    CHECK_FALSE(standing("p1").paused);
    pass(21s);
    CHECK(group().ending == "lost");
    pass(1min);
    CHECK(group().ending.empty());
    CHECK_THAT(as("p1", "score"), Contains("Role"));
    CHECK(
        coordinator->state().tallies.of(coordinator->state().parties.named("Bears")->game).losses ==
        1);
}

TEST_CASE("a pause does not count towards an absence") {
    Classroom room(world_from(R"({"format": 1, "title": "T", "start": "hall", "away": 60,
        "rooms": {"hall": {"name": "Hall"}}, "things": {"pan": {"name": "pan", "in": "hall"}}})"),
                   false);
    room.admit(2);
    room.as("p1", "take pan");
    room.forget();
    room.console("pause");
    room.drop("p1");
    room.pass(10min);
    room.console("resume");
    room.pass(50s);
    CHECK_THAT(room.read("p2"), !Contains("pan."));
    room.pass(20s);
    CHECK_THAT(room.read("p2"), Contains("What p1 was carrying"));
}

TEST_CASE("a pause stops minds and timed seats") {
    Classroom room(world_from(text_of_file("examples/airship/world.json")), false);
    room.admit(2);
    room.play("x timed", {"p1", "p2"});
    room.as("p2", "party stand");
    server::Caller mind = Club::caller("mind");
    mind.body = server::bodies_of(*room.open_game).at(0);
    mind.address = server::Caller::address_of(mind.body);
    room.coordinator->open(mind);
    room.pass(1s);
    const auto is_running = [&] {
        return room.view("mind").situation.value_or(Situation{}).running;
    };
    REQUIRE(is_running());
    room.console("pause");
    room.pass(3min);
    CHECK_FALSE(is_running());
    CHECK(room.standing("p2").spectator);
    room.console("resume");
    CHECK(is_running());
    room.pass(2min);
    CHECK_FALSE(room.standing("p2").spectator);
}

TEST_CASE_METHOD(Bears, "a moderator who looks in takes no seat, and is logged") {
    as("miss", "mod look p2");
    CHECK(read("p1") == "miss, a moderator, looks in.");
    CHECK(standing("miss").watching == "p2");
    CHECK(standing("miss").rank == "owner");
    as("p2", "north");
    CHECK_THAT(read("miss"), Contains("p2> north"));
    CHECK(overview().visiting == group().id);
    CHECK_THAT(console("results"), !Contains("miss"));
    CHECK_THAT(as("miss", "party save x"), Contains("saved"));
    CHECK_THAT(console("log"), Contains("miss: look - Bears") && Contains("results"));
    console("disband Bears");
    CHECK(standing("miss").lobby);
}

TEST_CASE_METHOD(Bears, "a moderator on plain http is told why their rank does not count there") {
    CHECK_THAT(open("miss/overheard.phone"), Contains("No rank counts here"));
    CHECK_THAT(as("miss/overheard.phone", "mod poll"), Contains("No rank counts here"));
    CHECK_THAT(open("miss/laptop") + open("p1/overheard.phone"), !Contains("rank"));
}

TEST_CASE("a moderator who looks in on a player's party leaves it as it was") {
    Classroom room(bakehouse());
    room.coordinator->set_owner("miss");
    room.admit(0);
    room.play("own timed", {"p1", "p2", "p3"});
    room.as("miss", "mod look own");
    SECTION("they get no seat") {
        CHECK_THAT(room.as("miss", "party sit"), Contains("takes no seat"));
        room.pass(3min);
        CHECK(room.standing("miss").spectator);
    }
    SECTION("they do not stay its host") {
        room.as("p1", "party host miss");
        room.as("miss", "mod back");
        CHECK_THAT(room.as("p2", "party"), Contains("Host: p1"));
    }
    SECTION("newcomers do not follow them into it") {
        room.open("late");
        CHECK(room.standing("late").lobby);
    }
}

TEST_CASE_METHOD(Bears, "a moderator who loses their rank stops looking in") {
    as("miss", "mod look Bears");
    console("rank miss player");
    CHECK(standing("miss").party.empty());
}

// p1 and p2 are the Bears, who play this world.
struct Pair : Classroom {
    explicit Pair(const std::string& text) : Classroom(world_from(text)) {
        admit(2);
        console("deal 2");
        console("start");
        forget();
    }

    bool has_hint_or_win() {
        return group().ending == "won" || !overview("Bears").aids.value_or(Aids{}).hint.empty();
    }
};

std::string demo() {
    return text_of_file("examples/late-moon/world.json");
}

TEST_CASE("any goal of the demo that is completed at the start leaves a hint or a win") {
    const std::string goal = GENERATE("moonrise", "gate", "staff", "supper", "works", "sluice",
                                      "mend", "weather", "coax", "shine", "missed", "raise");
    INFO(goal);
    Pair room(demo());
    CHECK_THAT(room.console("complete Bears " + goal), Contains("That goal is done"));
    CHECK(room.has_hint_or_win());
    CHECK((room.group().ending == "won") == (goal == "moonrise" || goal == "raise"));
}

TEST_CASE("the demo's goals, completed in turn, each leave a hint, and win in the end") {
    using Goals = std::vector<std::string>;
    const Goals goals =
        GENERATE(Goals{"staff", "supper", "sluice", "mend", "weather", "shine", "missed", "raise"},
                 Goals{"gate", "works", "coax", "raise"});
    Pair room(demo());
    for (const std::string& goal : goals) {
        INFO(goal);
        CHECK(room.group().ending.empty());
        room.console("complete Bears " + goal);
        CHECK(room.has_hint_or_win());
    }
    CHECK(room.group().ending == "won");
    CHECK(room.group().goals_done == 8);
}

TEST_CASE("a completed goal opens the way that solving it would") {
    Pair room(demo());
    room.console("complete Bears gate");
    room.console("complete Bears works");
    CHECK_THAT(room.console("log"), Contains("Bears: Put the Works in order"));
    for (const char* way : {"north", "north", "north", "up", "up"}) {
        room.as("p1", way);
    }
    CHECK(room.room("p1") == "Tower Top");
    room.console("teleport p2 inn");
    CHECK_THAT(room.as("p2", "ask Nan about the tea towel"), Contains("bishop"));
}

TEST_CASE("a goal is completed past waits and by an answer, but never by losing") {
    const bool is_personal = GENERATE(false, true);
    Pair room(text::filled(R"({"format": 1, "title": "T", "start": "hall", "puzzles": "KIND",
        "rooms": {"hall": {"name": "Hall"}}, "things": {"key": {"name": "key"}},
        "characters": {"imp": {"name": "imp", "in": "hall", "dialogue": {"hello": {"say": "Well?", "choices": [
            {"say": "Please.", "do": [{"wait": 5}, {"if": [{"flag": "kind"}],
                "then": [{"move": "key", "to": "actor"}, {"complete": "ask"}], "else": [{"tell": "No."}]}]}]}}}},
        "quests": {"ask": {"name": "Get the key"}, "duel": {"name": "Beat the imp"}},
        "rules": [{"on": {"verb": "steal"}, "do": [{"complete": "ask"}, {"lose": "Caught."}]},
                  {"on": {"verb": "smile"}, "do": [{"set": "kind"}]},
                  {"on": {"death": "imp"}, "do": [{"complete": "duel"}]},
                  {"on": {"verb": "bow"}, "if": [{"done": "ask"}, {"done": "duel"}], "do": [{"win": "Bravo."}]}]})",
                           "KIND", is_personal ? "personal" : "shared"));
    room.as("p2", "look");
    room.console("complete Bears ask");
    CHECK_THAT(room.read("p2"), !Contains("Caught") && !Contains("No."));
    CHECK(room.view(is_personal ? "p1" : "p2").inventory.size() == 1);
    CHECK(room.group().ending.empty());
    room.console("complete Bears duel");
    CHECK_THAT(room.read("p1"), Contains("Bravo."));
    CHECK_THAT(room.as("p1", "look"), !Contains("imp"));
    CHECK(room.group().ending == "won");
}

TEST_CASE_METHOD(Bears, "a part that only its whole's rule completes is completed by that") {
    console("complete Bears sell");
    CHECK(group().ending == "won");
}

TEST_CASE("the results have a row for each group that a pupil played in, and no ghosts") {
    Classroom room(bakehouse(), false);
    room.admit(7);
    room.as("p1", "look");
    room.pass(1s);
    CHECK_THAT(room.console("results"), Contains("\"(open game)\",\"p1\"") && !Contains("p2"));
    room.console("deal 4");
    room.console("start");
    const std::string first = room.standing("p2").party;
    const std::string second = first == "Bears" ? "Cranes" : "Bears";
    room.as("p2", "north");
    room.pass(1s);
    room.console("move p2 " + second);
    room.as("p2", "look");
    room.as("p2", "east");
    room.pass(1s);
    room.console("move p2 none");
    room.pass(1min);
    room.start();
    const std::string row = R"(","p2",unfinished,0,3,[0-9:]+,0,0,0,0,)";
    CHECK_THAT(room.console("results"),
               Catch::Matches("[^]*" + first + row + "1,0,\"Kitchen\"[^]*") &&
                   Catch::Matches("[^]*" + second + row + "2,0,\"Wood Yard\"[^]*") &&
                   !Contains("open game"));
    room.console("disband all");
    room.start();
    room.as("p3", "look");
    CHECK_THAT(room.console("results"),
               Contains("\"(open game)\",\"p3\"") && !Contains("p1") && !Contains("p2"));
}

TEST_CASE("once groups are dealt, a newcomer waits for a moderator") {
    Classroom room(bakehouse());
    room.coordinator->set_owner("miss");
    room.admit(3);
    room.console("deal 3");
    const auto lobby_of = [&](const char* name) {
        return room.shown.at(name).mirror.lobby().parties;
    };
    REQUIRE(lobby_of("p1").size() == 1);
    CHECK(lobby_of("p1").front().mode.empty());
    CHECK_THAT(room.as("p1", "party") + room.as("p1", "party list"),
               !Contains("king") && !Contains("miss"));

    CHECK_THAT(room.open("late"), Contains("Wait for a moderator"));
    for (const char* line : {"party new Rude", "party join miss", "party watch miss"}) {
        CHECK_THAT(room.as("late", line), Contains("wait for a moderator"));
    }
    CHECK(room.standing("late").party.empty());
    REQUIRE(lobby_of("late").size() == 1);
    CHECK(lobby_of("late").front().options.empty());
    room.as("miss", "party invite late");
    CHECK_THAT(room.as("late", "party join miss"), Contains("have a seat"));
    room.console("disband all");
    CHECK_THAT(room.as("p1", "party new Ours"), Contains("You are the host"));
}

TEST_CASE_METHOD(Bears, "a name that a moderator gives stays until they free it") {
    console("rename p1 Ann");
    start();
    CHECK_THAT(as("p1", "profile name p1"), Contains("only a moderator can change it"));
    CHECK(console("rename Ann") == "Ann can choose a name again.");
    CHECK(as("p1", "profile name Anna") == "You are Anna now.");
    CHECK(console("rename Anna") == "Add the new name.");
    CHECK_THAT(console("log"), Contains("from p1 to Ann\n"));
    console("rename Anna Ann");
    CHECK(console("ban Ann") == "Ann is banned until that is lifted.");
    CHECK(console("bans") == "Bans:\n  Ann (p1)");
    CHECK(console("unban Ann") == "Ann is no longer banned.");
    console("erase Ann");
    CHECK(disk.read(&server::Tables::load).listings.empty());
}

TEST_CASE_METHOD(Bears, "a lock keeps new players out, and lets the others come back") {
    drop("p1");
    console("lock");
    start();
    CHECK(open("new") == "The host lets no new players in just now.");
    CHECK_THAT(open("p1"), Contains("Shop"));
    CHECK_THAT(console("overview"), Contains("No new players"));
    console("unlock");
    CHECK_THAT(open("new"), Contains("Lobby"));
}

TEST_CASE_METHOD(Bears, "a group's hint waits for a pupil who is away") {
    const auto [line, words] =
        GENERATE(table<std::string, std::string>({{"hint Bears Go east.", "Go east."},
                                                  {"hint all Go east.", "Go east."},
                                                  {"hint Bears", "There is wood in the yard."}}));
    drop("p1");
    CHECK_THAT(console(line), Contains("It waits for"));
    start();
    CHECK_THAT(open("p1"), Contains("Hint: " + words));
    drop("p1");
    CHECK_THAT(open("p1"), !Contains("Hint"));
}

TEST_CASE("a hint to all reaches groups that have not started, and only real hints count") {
    Pair room(
        R"({"format": 1, "title": "T", "start": "hall", "rooms": {"hall": {"name": "Hall"}}})");
    CHECK_THAT(room.as("p1", "hint"), Contains("no hint"));
    room.console("announce Five minutes left.");
    CHECK(room.group().hints == 0);

    Classroom waiting(bakehouse());
    waiting.admit(3);
    waiting.console("deal 3");
    CHECK(waiting.console("hint all Read the sign.") == "Your hint has gone to 3 players.");
}

TEST_CASE_METHOD(Bears, "a moderator who looks in follows whoever typed last") {
    as("p1", "look");
    as("p3", "look");
    as("miss", "mod look Bears");
    CHECK(standing("miss").watching == "p3");
}

TEST_CASE("no cell of the results is a formula") {
    Classroom room(bakehouse());
    room.admit(0);
    room.gather("=1+\"x\",y;@A1", {"-2"});
    CHECK_THAT(room.console("results"),
               Contains("\r\n\"'=1+\"\"x\"\",y;'@A1\",\"'-2\",not started,"));
}

struct StoryClass : Taught<Club> {
    StoryClass() {
        rules = {.game_info = server::game_info_of(story, "Tower")};
        open_game = std::make_unique<story::StoryGame>(story, story::StoryGame::Options{"Tower"});
        start();
        admit(4);
    }

    ~StoryClass() override {
        coordinator.reset();
        open_game.reset();
    }

    const story::Story story = loaded(compiled("tower.ulx"));
};

TEST_CASE_METHOD(StoryClass, "the groups of a story share a copy, into which any member types") {
    console("deal 4");
    console("start");
    pass(1s);
    CHECK_THAT(as("p3", "n"), Catch::StartsWith("Maze"));
    as("p1", "@everyone secret");
    as("p1", "p2 secret");
    CHECK(attempts() == "n|p2 …");
    CHECK(group().members.at(1) == MemberView{.name = "p2", .room = "Maze", .connected = true});
    CHECK_FALSE(standing("p2").spectator);
    as("miss", "@mod look Bears");
    CHECK_THAT(as("miss", "s"), Contains("only looking in"));
    CHECK_THAT(console("hint Bears"), Contains("Add your own words"));
    CHECK_THAT(console("give p1 lamp"), Contains("Only a world"));
    drop("p4");
    console("hint Bears Go up.");
    start();
    CHECK_THAT(open("p4"), Contains("Hint: Go up."));
    console("pause");
    CHECK_THAT(as("p1", "quit"), Contains("paused"));
    CHECK(as("p1", "@everyone hello") == "You say: hello");
}

}  // namespace
}  // namespace stanze::tests
