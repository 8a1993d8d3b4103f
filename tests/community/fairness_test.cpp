#include <fmt/core.h>

#include "server/xmpp/signups.hpp"
#include "tests/community/club.hpp"

namespace stanze::tests {
namespace {

std::ptrdiff_t lines_in(const std::string& text) {
    return text.empty() ? 0 : std::ranges::count(text, '\n') + 1;
}

TEST_CASE_METHOD(OpenMill, "a muted or ignored player cannot fill a screen by any deed") {
    const bool is_muted = GENERATE(false, true);
    const auto deeds = GENERATE(std::pair{"take scoop", "drop scoop"}, std::pair{"north", "south"},
                                std::pair{"profile name Bob", "profile name Bea"},
                                std::pair{"take scoop. drop scoop. take scoop", "drop scoop"});
    is_muted ? console("mute bo") : as("ada", "ignore bo");
    start();
    forget();
    for (int round = 0; round < 30; ++round) {
        as("bo", deeds.first);
        as("bo", deeds.second);
        drop("bo");
        open("bo");
    }
    as("bo", "take scoop");
    CHECK(lines_in(read("ada")) <= limits::lines_of_the_muted_or_ignored.burst);
    CHECK((lines_in(read("cy")) >= 60) == !is_muted);
    CHECK_FALSE(shown.at("ada").has_gap);
    CHECK(view("ada").scene == view("cy").scene);
    pass(1min);
    as("bo", "drop scoop");
    CHECK_THAT(read("ada"), Contains("drops the tin scoop."));
}

TEST_CASE_METHOD(OpenMill, "a muted or ignored player cannot push the others out of a recap") {
    as("cy", "say Meet at nine.");
    GENERATE(false, true) ? console("mute bo") : as("ada", "ignore bo");
    for (int round = 0; round < 15; ++round) {
        as("bo", "take scoop. drop scoop");
    }
    const std::string recap = as("ada", "recap");
    CHECK_THAT(recap, Contains("Meet at nine."));
    CHECK(lines_in(recap) <= 6);
}

TEST_CASE_METHOD(OpenMill, "a name can be changed only so often") {
    for (int count = 0; count < limits::renames.burst; ++count) {
        CHECK_THAT(as("bo", fmt::format("profile name Bo{}x", count + 2)), Contains("now."));
    }
    CHECK_THAT(as("bo", "profile name Bob"), Contains("too often"));
    pass(1min);
    CHECK(as("bo", "profile name Bob") == "You are Bob now.");
}

TEST_CASE_METHOD(OpenMill,
                 "a moderator can rename a player, take a thing back and reset the world") {
    console("rank ada moderator");
    as("bo", "take scoop then north");
    CHECK(as("ada", "mod rename @bo Bertram") == "You have renamed bo to Bertram.");
    CHECK(read("bo") == "A moderator has renamed you: you are Bertram now.");
    CHECK_THAT(as("ada", "mod rename cy Bertram"), Contains("is taken"));
    drop("bo");
    CHECK_THAT(as("ada", "mod reclaim tin scoop"),
               Contains("back within reach") && Contains("tin scoop from"));
    start();
    open("bo");
    CHECK(standing("bo").name == "Bertram");
    CHECK(as("bo", "i") == "You are carrying nothing.");

    as("cy", "east then take sack");
    CHECK_THAT(as("ada", "mod reset"), Contains("mod reset world"));
    CHECK(room("cy") == "Hoist");
    as("ada", "mod reset world");
    CHECK(room("cy") == "Yard");
    CHECK(as("cy", "i") == "You are carrying nothing.");
    CHECK_THAT(console("log"), Contains("ada: rename Bertram - from bo to Bertram") &&
                                   Contains("ada: reclaim - tin scoop") &&
                                   Contains("ada: reset - the open game"));
}

TEST_CASE_METHOD(OpenMill, "a party that has not started outlasts its host's going to another") {
    as("bo", "party new other");
    as("ada", "party new first king private");
    CHECK_THAT(as("ada", GENERATE("party new second", "party join other", "party watch other")),
               Contains("The party first waits for you"));
    start();
    CHECK_THAT(as("cy", "party list"), !Contains("first"));
    as("ada", "party join first");
    CHECK_THAT(as("ada", "party"), Contains("first (private)") && Contains("Mode: king"));
    CHECK_THAT(as("ada", "party leave"), Contains("so it is deleted"));
    CHECK_THAT(as("ada", "party join first"), Contains("There is no party"));
}

TEST_CASE_METHOD(OpenMill, "nobody becomes the host of any number of parties by inheriting them") {
    for (std::size_t count = 0; count < 2 * limits::parties_per_host; ++count) {
        as("ada", fmt::format("party new p{}x", count));
        as("bo", fmt::format("party join p{}x", count));
        as("ada", "party leave");
    }
    CHECK(coordinator->state().parties.all().size() == limits::parties_per_host + 1);
}

TEST_CASE_METHOD(OpenMill, "abandoned parties do not use up the limit") {
    server::Writes parties;
    for (std::int64_t game = 2; parties.size() < limits::parties_in_use; ++game) {
        parties.emplace_back(
            server::PartySettings{.game = GameId{game},
                                  .name = fmt::format("left{}", game),
                                  .leader = coordinator->state().roster.named("bo")->account,
                                  .has_started = true});
    }
    disk.plant(parties);
    start();
    REQUIRE(coordinator->state().parties.all().size() == limits::parties_in_use);
    CHECK_THAT(as("ada", "party new mine"), Contains("You are the host of the party mine."));
}

TEST_CASE_METHOD(OpenMill, "the saves of one host's parties are bounded in bytes") {
    int number = 0;
    const auto grow = [&](const char* party) {
        disk.plant({server::GameFact{
            coordinator->state().parties.named(party)->game,
            {"ballast", "", "",
             std::string(limits::save_bytes_of_a_host * 3 / 10, static_cast<char>(++number))}}});
    };
    play("x", {"ada", "bo"});
    grow("x");
    for (const char* name : {"a", "b", "c", "d", "e"}) {
        CHECK_THAT(as("ada", std::string("party save ") + name),
                   Contains("is saved"));  // They share it.
    }
    grow("x");
    CHECK_THAT(as("ada", "party save f"), Contains("is saved"));
    as("bo", "party leave");
    play("y", {"ada", "bo"});
    grow("y");
    CHECK_THAT(as("ada", "party save a"), Contains("is saved"));
    grow("y");
    CHECK_THAT(as("ada", "party save b"), Contains("at most 64 MiB"));
    CHECK_THAT(as("ada", "party save a"), Contains("in place of"));
}

TEST_CASE_METHOD(OpenMill, "a second load in a row does not overwrite the game from before both") {
    play("x", {"ada", "bo"});
    as("ada", "party save early");
    as("ada", "take scoop then north");
    as("ada", "party load early");
    as("ada", "party load early");
    start();
    CHECK_THAT(as("ada", "party load before-load"), Contains("Stone Floor"));
    CHECK_THAT(as("ada", "party load before-load"), Contains("Yard"));
}

world::World warehouse() {
    std::string things;
    for (int number = 0; number < 400; ++number) {
        things += fmt::format(R"({0}"t{1}": {{"name": "crate {1}", "in": "store"}})",
                              number > 0 ? "," : "", number);
    }
    return world_from(R"({"format": 1, "title": "Warehouse", "start": "store",
        "rooms": {"store": {"name": "Store"}}, "things": {)" +
                      things + "}}");
}

// ada has typed a line that has much to do, and only its first part has been carried out.
struct LongLine : WorldClub {
    LongLine() : WorldClub(warehouse()) {
        play("x", {"ada", "bo"});
        order = send("ada", Line{"take all. whisper bo Secret"});
        disk.finish_all();
        REQUIRE_FALSE(is_answered());
    }

    bool is_answered() {
        return std::ranges::count(shown["ada"].updates, order, &Update::done) == 1;
    }

    OrderId order = 0;
};

TEST_CASE_METHOD(LongLine, "a long line lets others have a turn, and is answered once at its end") {
    type("bo", "take crate 398");
    disk.finish_all();
    CHECK_THAT(read("bo"), Contains("You take the crate 398."));
    CHECK_FALSE(is_answered());
    pass();
    CHECK(is_answered());
    CHECK(view("ada").inventory.size() == 399);
    CHECK_THAT(read("bo"), Contains("Secret"));
    CHECK_THAT(console("transcript x"), !Contains("Secret"));
}

TEST_CASE_METHOD(LongLine, "no part of a long line is done again after a crash") {
    const std::size_t taken = view("ada").inventory.size();
    start();
    open("ada");
    coordinator->submit(caller("ada"), {order, Line{"take all. whisper bo Secret"}});
    pass();
    CHECK(view("ada").inventory.size() == taken);
}

TEST_CASE_METHOD(LongLine, "a player is told when a failed commit cuts their line short") {
    scheduler.advance();
    disk.fail_commit();
    pass();
    CHECK(is_answered());
    CHECK_THAT(read("ada"), Contains("not all of it was done") || Contains("did not happen"));
}

TEST_CASE_METHOD(OpenMill, "a player who leaves before a game's first tick keeps their things") {
    as("ada", "take scoop");
    coordinator.reset();
    open_game = std::make_unique<world::NativeGame>(world);
    coordinator = std::make_unique<server::Coordinator>(scheduler, *open_game, disk, *this, rules);
    drop("ada");
    pass(5s);
    open("ada");
    CHECK(as("ada", "i") == "You are carrying: tin scoop.");
}

TEST_CASE("an invitation makes a class's accounts at once, and one address cannot use it up") {
    server::Signups signups(40);
    const auto made = [&](const char* token, const std::string& address, std::int64_t time) {
        int count = 0;
        for (int tries = 0; tries < 150; ++tries) {
            count += signups.admit(token, address, time) ? 1 : 0;
        }
        return count;
    };
    CHECK(made("main", "a", 0) == 40);
    CHECK(made("other", "a", 0) == 40);
    int from_elsewhere = 0;
    for (int address = 0; address < 20; ++address) {
        from_elsewhere += made("main", std::to_string(address), 0);
    }
    CHECK(from_elsewhere == 160);
    CHECK(made("main", "a", 60) == 2);
}

}  // namespace
}  // namespace stanze::tests
