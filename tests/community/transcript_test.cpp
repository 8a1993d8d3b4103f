#include "tests/community/club.hpp"

namespace stanze::tests {
namespace {

world::World mystery() {
    return world_from(
        R"({"format": 1, "title": "Mystery", "start": "hall", "players": {"min": 1, "max": 2},
        "rooms": {"hall": {"name": "Hall", "exits": {"up": "loft"}}, "loft": {"name": "Loft", "exits": {"down": "hall"}}},
        "things": {"note": {"name": "note", "in": "hall"}},
        "rules": [{"on": {"verb": "examine", "thing": "note"}, "do": [{"tell": "The code is 1492."}]},
                  {"on": {"verb": "accuse"}, "do": [{"win": "Solved."}]}]})");
}

// ada and bo act, and cy watches ada.
struct Mystery : WorldClub {
    Mystery() : WorldClub(mystery()) {
        play("x", {"ada", "bo", "cy"});
        as("ada", "examine note");
        as("ada", "take note");
        as("bo", "up");
        as("ada", "say Out of earshot.");
        as("bo", "party say Over here.");
    }
};

TEST_CASE_METHOD(Mystery,
                 "until the game has ended, a transcript has only what its reader could read") {
    if (GENERATE(false, true)) {
        start();
    }
    for (const char* reader : {"ada", "cy"}) {
        CHECK_THAT(as(reader, "party transcript"),
                   Contains("ada> examine note\nThe code is 1492.") &&
                       Contains("ada says: Out of earshot.") && Contains("Over here.") &&
                       !Contains("bo> up"));
    }
    CHECK_THAT(as("bo", "party transcript"), Contains("ada takes the note.") &&
                                                 Contains("bo> up") && Contains("Over here.") &&
                                                 !Contains("1492") && !Contains("earshot"));
    open("di");
    as("di", "party watch x");
    CHECK_THAT(as("di", "party transcript"), !Contains("1492") && !Contains("Over here."));
    CHECK_THAT(console("transcript x"), Contains("1492") && Contains("bo> up"));
}

TEST_CASE_METHOD(Mystery, "once the game has ended, every member gets all of it, once") {
    as("ada", "accuse");
    start();
    CHECK_THAT(as("bo", "party transcript"),
               Contains("1492") && Contains("earshot") && Contains("Solved.") &&
                   Contains("ada> take note") && !Contains("ada takes the note."));
}

TEST_CASE_METHOD(Mystery, "a transcript drops its oldest passages at its limit in bytes") {
    const std::string words(1900, 'w');
    const GameId game = coordinator->state().parties.named("x")->game;
    server::Journal journal;
    server::Transcriber transcriber(journal, game,
                                    disk.read(&server::Tables::load_game, game).last_passage);
    for (std::size_t bytes = 0; bytes < limits::transcript_bytes + limits::mebibyte;
         bytes += words.size()) {
        transcriber.add(words, {}, /*is_in_full_record=*/true);
        transcriber.flush(server::nobody, /*has_game_ended=*/false);
    }
    disk.plant(journal.take());
    const std::string all = console("transcript x");
    CHECK(all.size() <= limits::transcript_bytes);
    CHECK(all.size() > limits::transcript_bytes * 9 / 10);
    CHECK(all.find("1492") == std::string::npos);
}

}  // namespace
}  // namespace stanze::tests
