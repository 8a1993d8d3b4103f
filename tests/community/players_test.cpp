#include "tests/community/club.hpp"

namespace stanze::tests {
namespace {

TEST_CASE_METHOD(OpenMill, "a profile shows to others, and is kept") {
    for (const char* line :
         {"name Adele", "pronouns she/her", "description Tall.", "avatar Teal"}) {
        as("ada", std::string("profile ") + line);
    }
    CHECK(read("bo") == "ada is now called Adele.");
    start();
    CHECK(as("bo", "examine adele") ==
          "Adele is a fellow player.\nPronouns: she/her\nDescription: Tall.");
    CHECK(as("bo", "profile adele") ==
          "Adele\nPronouns: she/her\nAvatar: teal\nDescription: Tall.");
    CHECK(view("bo").scene.find_person(view("ada").self)->costume == "teal");
    CHECK_THAT(as("ada", "profile avatar dragon"), Contains("blue, red"));
    CHECK_THAT(as("ada", "profile description " + std::string(401, 'x')),
               Contains("the limit is 400"));
}

TEST_CASE_METHOD(OpenMill, "a name cannot imitate another, not even one that was just given up") {
    as("ada", "profile name Adele");
    const std::string name = GENERATE("Adele", "ADELE", "Аdele", "Ade1e", "ada", "Narrator", "mod",
                                      "Miller-Brandt", "two words", "");
    CHECK_THAT(as("bo", "profile name " + name), !Contains("You are"));
    CHECK(standing("bo").name == "bo");
    CHECK(as("ada", "profile name Ada") == "You are Ada now.");
}

TEST_CASE_METHOD(OpenMill, "who is ignored is not heard, and is not told") {
    as("ada", "ignore bo");
    start();
    CHECK(as("bo", "@ada psst") == "You whisper to ada: psst");
    as("bo", "say hello");
    as("bo", "emote waves");
    as("bo", "party new x");
    as("bo", "party invite ada");
    as("bo", "take scoop");
    CHECK(read("ada") == "bo takes the tin scoop.");
    CHECK_THAT(read("cy"), Contains("bo says: hello"));
    CHECK_THAT(as("ada", "recap"), !Contains("hello"));
    as("ada", "unignore bo");
    as("bo", "say again");
    CHECK(read("ada") == "bo says: again");
}

TEST_CASE_METHOD(OpenMill, "a recap has only the speech that the player was there for") {
    const bool restarts = GENERATE(false, true);
    as("cy", "north then say Elsewhere before.");
    as("bo", "say Heard.");
    as("ada", "north");
    as("bo", "say Left behind.");
    drop("ada");
    as("cy", "say Missed.");
    as("cy", "emote Missed too.");
    as("cy", "pull lever");
    as("bo", "say Elsewhere after.");
    as("bo", "north then whisper cy Secret.");
    pass(1s);
    if (restarts) {
        start();
    }
    CHECK_THAT(open("ada"), Contains("\nEarlier:\n  bo says: Heard.\nWhile you were away:\n  cy "
                                     "pulls the lever.\nStone Floor"));
    CHECK_THAT(open("ada/phone"), Contains("Earlier:\n  bo says: Heard.\nStone Floor"));
    CHECK_THAT(as("ada", "recap"), !Contains("Missed"));
    CHECK_THAT(open("di"), !Contains("says"));
    CHECK_THAT(as("di", "recap"), !Contains("says"));
}

TEST_CASE_METHOD(OpenMill,
                 "what is said while a player is in another game is never in their recap") {
    as("ada", "party new x");
    as("bo", "party join x");
    as("ada", "party start");
    as("cy", "say Alone at last.");
    as("ada", "party leave");
    CHECK_THAT(as("ada", "recap"), !Contains("Alone"));
}

TEST_CASE_METHOD(OpenMill, "a recap has the talk of one's party, for as long as one is a member") {
    play("x", {"ada", "bo"});
    drop("bo");
    as("ada", "say To the room.");
    as("ada", "party say To the party.");
    start();
    CHECK_THAT(open("bo"), Contains("To the party.") && !Contains("To the room."));
    drop("bo");
    as("ada", "party expel bo");
    as("ada", "party say Behind his back.");
    as("ada", "party invite bo");
    open("bo");
    as("bo", "party join x");
    CHECK_THAT(as("bo", "recap"), Contains("To the party.") && !Contains("Behind"));
}

TEST_CASE_METHOD(OpenMill,
                 "a player whose screen does not outlast a restart is away from then on") {
    pass(1s);
    disk.commit({server::ClosedConnection{caller("ada").connection}}, [](const auto&) {});
    pass();
    start();
    as("bo", "say Nobody but cy.");
    CHECK_THAT(open("ada"), !Contains("Nobody but cy."));
}

TEST_CASE_METHOD(OpenMill, "a player can delete their own data") {
    as("ada", "take scoop then say I was here.");
    as("ada", "profile description Tall.");
    pass(1s);
    CHECK_THAT(as("ada", "profile delete"), Contains("profile delete ada"));
    CHECK(as("ada", "profile delete ada") == "Your data here has been deleted.");
    start();
    CHECK_THAT(as("bo", "look"), Contains("tin scoop"));
    CHECK_THAT(as("bo", "recap"), !Contains("ada"));
    CHECK_THAT(console("log"), Contains("(deleted): erase (deleted)"));
    CHECK_THAT(open("ada"), Contains("Welcome to The Mill, ada."));
    CHECK(as("bo", "profile ada") == "ada");
}

}  // namespace
}  // namespace stanze::tests
