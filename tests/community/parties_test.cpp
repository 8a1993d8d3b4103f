#include "tests/community/club.hpp"

namespace stanze::tests {
namespace {

world::World kitchen() {
    return world_from(
        R"({"format": 1, "title": "Kitchen", "start": "hall", "players": {"min": 1, "max": 2},
        "clock": {"start": 12, "hour": 60}, "away": 5,
        "roles": {"cook": {"name": "cook"}, "waiter": {"name": "waiter"}},
        "rooms": {"hall": {"name": "Hall", "exits": {"up": "loft"}}, "loft": {"name": "Loft", "exits": {"down": "hall"}}},
        "things": {"pan": {"name": "pan", "in": "hall"}},
        "rules": [{"on": {"start": true}, "do": [{"tell": "The oven is hot.", "to": "everyone"}]}]})");
}

struct Kitchen : WorldClub {
    Kitchen() : WorldClub(kitchen()) {}
};

TEST_CASE_METHOD(WorldClub, "a world with players opens in a lobby, where people talk and gather") {
    CHECK_THAT(open("ada"), Contains("Lobby") && Contains("There is no party yet."));
    open("bo");
    as("bo", "say Anybody for the mill?");
    CHECK_THAT(read("ada"), Contains("bo says: Anybody for the mill?"));
    CHECK_THAT(as("ada", "take scoop"), Contains("This is the lobby"));
    as("ada", "party new Friday Club");
    CHECK(as("ada", "party start") == "This game needs at least 2 actors, and the party has 1.");
    pass(1s);
    PartyView listed{"Friday Club", "ada", "tag", 4, {{"ada"}}};
    listed.options = {{"Join Friday Club", {.verb = "@party", .text = "join Friday Club"}},
                      {"Watch Friday Club", {.verb = "@party", .text = "watch Friday Club"}}};
    CHECK(shown["bo"].mirror.lobby().parties == std::vector{listed});
    CHECK_THAT(as("bo", "party list"), Contains("Friday Club: 1 of 4 seats taken"));
    as("bo", "party join friday club");
    CHECK_THAT(as("ada", "party start"),
               Contains("The wheel is turning.") && Contains("bo arrives."));
    CHECK(room("bo") == "Yard");
    CHECK_THAT(as("bo", "party leave"), Contains("Lobby"));
}

TEST_CASE_METHOD(WorldClub, "a party's name can end in a mode's, if its mode follows") {
    open("ada");
    CHECK_THAT(as("ada", "party new Lion King tag private"),
               Contains("host of the party Lion King. It is private"));
}

TEST_CASE_METHOD(Kitchen, "roles that are chosen in the lobby are the characters'") {
    gather("crew", {"ada", "bo"});
    as("ada", "become cook");
    CHECK_THAT(as("bo", "party role cook"), Contains("Somebody is the cook already"));
    as("bo", "party role waiter");
    as("ada", "party start");
    CHECK_THAT(read("bo"), Contains("You are now the waiter") && Contains("The oven is hot."));
    CHECK_THAT(as("bo", "examine ada"), Contains("is the cook"));
}

TEST_CASE_METHOD(Kitchen,
                 "each party has its own state and clock, sleeps while empty, and is kept") {
    play("one", {"ada"});
    play("two", {"bo"});
    as("ada", "take pan then say Mine.");
    CHECK(read("bo").empty());
    CHECK_THAT(as("bo", "look"), Contains("Things: pan."));
    drop("ada");
    pass(120s);
    CHECK(!coordinator->games().all().contains(GameId{2}));
    CHECK_THAT(as("bo", "time"), Contains("14:0"));
    start();
    open("ada");
    CHECK_THAT(as("ada", "time"), Contains("12:0"));
    CHECK(as("ada", "i") == "You are carrying: pan.");
    CHECK(as("bo", "take pan") == "You take the pan.");
}

TEST_CASE_METHOD(OpenMill, "an open world can be played in a party, and the open game waits") {
    as("ada", "take scoop");
    as("ada", "party new crew");
    as("bo", "party join crew");
    CHECK_THAT(as("ada", "party start"), Contains("Things: tin scoop"));
    CHECK_THAT(as("cy", "look"), Contains("Here: only you."));
    as("ada", "party leave");
    CHECK(as("ada", "i") == "You are carrying: tin scoop.");
}

TEST_CASE("a folder whose world has been played as one game keeps it") {
    OpenMill club;
    club.as("ada", "take scoop");
    club.rules.has_lobby.reset();
    club.start();
    CHECK(club.as("ada", "i") == "You are carrying: tin scoop.");
    CHECK_THAT(club.open("di"), Contains("Yard"));
}

TEST_CASE_METHOD(WorldClub,
                 "a player who hosts never sees the lobby, and friends come straight in") {
    coordinator->set_owner("ada");
    CHECK_THAT(open("ada"), Contains("Yard") && !Contains("Lobby") && Contains("needs 2 players"));
    CHECK_THAT(open("bo"), Contains("Here: ada."));
    CHECK_THAT(as("ada", "mod players"), Contains("ada (ada), owner"));
}

TEST_CASE("a world's own words stay the world's") {
    WorldClub club(
        world_from(R"({"format": 1, "title": "T", "start": "a", "rooms": {"a": {"name": "A"}},
        "rules": [{"on": {"verb": "party"}, "do": [{"tell": "You dance."}]}]})"));
    club.open("ada");
    CHECK(club.as("ada", "party") == "You dance.");
    CHECK_THAT(club.as("ada", "@party new x"), Contains(R"("@party start")"));
}

TEST_CASE_METHOD(Kitchen,
                 "whoever comes after the seats are full is a spectator, up to the limit") {
    play("crew", {"ada", "bo"});
    as("ada", "party spectators 1");
    open("cy");
    open("di");
    CHECK_THAT(as("cy", "party join crew"),
               Contains("The seats are full.") && Contains("You are watching ada"));
    CHECK_THAT(as("di", "party watch crew"), Contains("the limit is 1"));
    CHECK_THAT(as("cy", "take pan"), Contains("You are a spectator."));
}

TEST_CASE_METHOD(Kitchen, "a spectator sees what the actor of their choice sees, but no whisper") {
    play("crew", {"ada", "bo", "cy"});
    as("cy", "follow bo");
    for (const char* line : {"@ada secret", "whisper ada secret", "wisper ada secret", "@secret",
                             "look then whisper ada secret"}) {
        as("bo", line);
    }
    as("ada", "@bo secret");
    CHECK_THAT(read("cy"), !Contains("secret"));
    as("bo", "up");
    CHECK_THAT(read("cy"), Catch::StartsWith("bo> up\nLoft"));
    CHECK(view("cy") == view("bo"));
    as("ada", "take pan then say Downstairs.");
    as("bo", "say Upstairs.");
    CHECK(read("cy") == "bo says: Upstairs.");
    forget();
    as("cy", "say Look down!");
    CHECK(read("ada") == "[party] cy says: Look down!");
    as("cy", "@ada psst");
    CHECK(as("ada", "@cy yes?") == "You whisper to cy: yes?");
    CHECK(read("cy") == "ada whispers to you: yes?");
    CHECK(read("bo") == "[party] cy says: Look down!");
}

TEST_CASE_METHOD(Kitchen,
                 "a spectator moves on when an actor drops out, and back when they return") {
    play("crew", {"ada", "bo", "cy"});
    as("cy", "follow bo");
    drop("bo");
    CHECK(standing("cy").watching == "ada");
    drop("ada");
    CHECK(room("cy") == "The wings");
    open("bo");
    CHECK(standing("cy").watching == "bo");
}

TEST_CASE_METHOD(
    Kitchen, "a seat keeps its character when it changes hands, and when its holder drops out") {
    play("crew", {"ada", "bo", "cy"});
    as("bo", "take pan then up");
    CHECK_THAT(as("cy", "party pass ada"), Contains("no seat"));
    as("bo", "party pass cy");
    CHECK(as("cy", "i") == "You are carrying: pan.");
    CHECK(standing("bo").watching == "cy");
    drop("cy");
    pass(60s);
    CHECK_THAT(as("bo", "party sit"), Contains("No seat is free."));
    pass(240s);
    CHECK_THAT(as("bo", "party sit"),
               Contains("bo takes a seat over from cy.") && Contains("Loft"));
    as("bo", "party leave");
    open("di");
    as("di", "party join crew");
    CHECK(as("di", "i") == "You are carrying: pan.");
}

TEST_CASE_METHOD(Kitchen, "what a leaver carried can be reached by taking their character over") {
    play("crew", {"ada", "bo"});
    as("bo", "take pan");
    as("bo", "party leave");
    CHECK_THAT(as("ada", "party"), Contains("were last played by: bo."));
    as("ada", "party sit bo");
    as("ada", "drop pan");
    as("ada", "party sit ada");
    CHECK(as("ada", "take pan") == "You take the pan.");
}

TEST_CASE_METHOD(Kitchen, "in king mode only the host gives seats, and need not play") {
    gather("crew king", {"ada", "bo", "cy"});
    CHECK(standing("bo").spectator);
    CHECK(as("bo", "party sit") == "In king mode only the party's host gives seats.");
    as("ada", "party stand");
    as("ada", "party seat bo");
    as("ada", "party start");
    CHECK(standing("ada").watching == "bo");
    CHECK(as("bo", "party pass cy") == "In king mode only the party's host gives seats.");
    as("bo", "take pan");
    as("ada", "party seat cy bo");
    CHECK(as("cy", "i") == "You are carrying: pan.");
}

TEST_CASE_METHOD(Kitchen, "in timed mode the seats rotate through everybody") {
    play("crew", {"ada", "bo", "cy", "di", "ed"});
    CHECK_THAT(as("ada", "party mode timed 1m"), Contains("after 1 minute"));
    std::map<std::string, int> turns;
    for (int turn = 0; turn < 5; ++turn) {
        pass(60s);
        for (const auto& [name, seen] : shown) {
            turns[name] += standing(name).spectator ? 0 : 1;
        }
    }
    CHECK(turns ==
          std::map<std::string, int>{{"ada", 2}, {"bo", 2}, {"cy", 2}, {"di", 2}, {"ed", 2}});
}

TEST_CASE_METHOD(
    Kitchen, "a private party is seen and joined only by invitation, and the expelled stay out") {
    play("crew private", {"ada"});
    CHECK_THAT(open("bo"), !Contains("crew"));
    CHECK_THAT(as("bo", "party watch crew"), Contains("private"));
    as("ada", "party invite bo");
    CHECK_THAT(read("bo"), Contains("ada invites you"));
    CHECK_THAT(as("bo", "party join crew"), Contains("Hall"));
    as("ada", "party public");
    as("ada", "party expel bo");
    CHECK(standing("bo").lobby);
    start();
    CHECK(as("bo", "party join crew") == "You have been expelled from that party.");
}

TEST_CASE_METHOD(Kitchen, "each of the host's powers is refused to another member") {
    const std::string line =
        GENERATE("start", "mode king", "keyboard vote", "seat cy ada", "unseat ada", "seats 1",
                 "spectators 0", "invite cy", "expel cy", "private", "public", "host bo", "save s",
                 "load s", "forget s", "end crew");
    play("crew", {"ada", "bo", "cy"});
    as("ada", "party save s");
    const std::string before = as("cy", "party");
    CHECK(as("bo", "party " + line) == "Only the party's host, ada, can do that.");
    CHECK(as("cy", "party") == before);
}

TEST_CASE_METHOD(Kitchen, "the host's place passes on, and an ended party leaves nothing") {
    play("crew", {"ada", "bo"});
    as("ada", "party leave");
    CHECK_THAT(read("bo"), Contains("bo is its host now."));
    as("bo", "take pan");
    CHECK_THAT(as("bo", "party end crew"),
               Contains("There is no party yet.") && Catch::EndsWith("has ended."));
    start();
    play("crew", {"ada"});
    CHECK_THAT(as("ada", "look"), Contains("Things: pan."));
}

TEST_CASE_METHOD(Kitchen, "the host can go back to a named save, even before it is on disk") {
    play("crew", {"ada", "bo", "cy"});
    for (const char* line :
         {"take pan", "party save With pan", "drop pan then up", "party load with pan"}) {
        type("ada", line);
    }
    pass();
    CHECK(as("ada", "i") == "You are carrying: pan.");
    CHECK(room("cy") == "Hall");
    start();
    CHECK(as("ada", "i") == "You are carrying: pan.");
    CHECK_THAT(as("ada", "party load before-load"), Contains("Loft"));
    CHECK_THAT(as("ada", "party load other"), Contains("There is no save"));
}

TEST_CASE_METHOD(
    Kitchen, "a transcript has the play and the talk, no whisper, and no markup of a player's") {
    play("<b>", {"ada", "bo", "cy"});
    as("ada", "take pan");
    as("ada", "@bo secret");
    as("cy", "@bo secret");
    as("bo", "say <script>&");
    as("cy", "say Bravo!");
    start();
    CHECK_THAT(
        as("cy", "party transcript"),
        Contains(
            "ada> take pan\nYou take the pan.\n\nbo says: <script>&\n\n[party] cy says: Bravo!") &&
            !Contains("secret"));
    CHECK_THAT(as("cy", "party transcript html"),
               Contains("<p>bo says: &lt;script&gt;&amp;</p>") && !Contains("<b>"));
}

TEST_CASE_METHOD(OpenMill, "a spectator's words are the server's only while they watch") {
    play("x", {"ada", "bo"});
    as("bo", "party stand");
    CHECK_THAT(as("bo", "who"), Contains("Spectators: bo."));
    CHECK(as("bo", "follow ada") == "You follow ada.");
    CHECK(as("bo", "@me waves") == "[party] * bo waves");
    CHECK(as("bo", "whisper to ada hi") == "You whisper to ada: hi");
    CHECK_THAT(as("bo", "take scoop"), Contains("You are a spectator."));
    CHECK_THAT(as("ada", "who"), !Contains("Spectators:"));
}

}  // namespace
}  // namespace stanze::tests
