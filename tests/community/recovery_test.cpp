#include "tests/community/club.hpp"

namespace stanze::tests {
namespace {

// ada and bo have a party with a save, and have gone back to the open game.
struct BadDisk : OpenMill {
    BadDisk() {
        rules.survives_faults = true;
        start();
        play("x", {"ada", "bo"});
        as("ada", "take scoop");
        as("ada", "party save s");
    }

    void leave_the_party() {
        as("bo", "party leave");
        as("ada", "party leave");
        pass(3s);
    }
};

TEST_CASE_METHOD(BadDisk, "a command that cannot read the disk is refused, and changes nothing") {
    disk.unreadable_times = 1;
    CHECK_THAT(as("ada", GENERATE("party load s", "party save t", "party transcript")),
               Contains("cannot read that from its database"));
    CHECK(as("ada", "i") == "You are carrying: tin scoop.");
}

TEST_CASE_METHOD(BadDisk, "a command that fails halfway is undone, and those before it are not") {
    leave_the_party();
    type("cy", "take scoop");
    disk.unreadable_times = 1;
    CHECK_THAT(as("ada", "party join x"), Contains("did not happen"));
    CHECK(standing("ada").party.empty());
    CHECK(as("cy", "i") == "You are carrying: tin scoop.");
    as("ada", "party join x");
    CHECK(as("ada", "i") == "You are carrying: tin scoop.");
}

TEST_CASE_METHOD(BadDisk, "a player whose game cannot be read is turned away alone") {
    drop("ada");
    drop("bo");
    pass(3s);
    disk.unreadable_times = 1;
    CHECK_THAT(open("ada"), Contains("did not happen"));
    CHECK_FALSE(coordinator->state().presence.has("ada"));
    CHECK(as("cy", "take scoop") == "You take the tin scoop.");
}

TEST_CASE_METHOD(BadDisk, "while nothing can be read commands are refused, and then play goes on") {
    leave_the_party();
    disk.unreadable_times = 1000;
    as("ada", "party join x");
    pass(3s);
    CHECK_THAT(as("cy", "take scoop"), Contains("cannot read its database"));
    CHECK_THAT(coordinator->trouble(), Contains("restore a backup"));
    disk.unreadable_times = 0;
    pass(1s);
    CHECK(as("cy", "take scoop") == "You take the tin scoop.");
}

TEST_CASE_METHOD(OpenMill, "what a line does before it quits is kept") {
    CHECK(as("ada", "take scoop. quit") == "You take the tin scoop.\nGoodbye.");
    CHECK_THAT(read("bo"), Contains("ada takes the tin scoop."));
    start();
    open("ada");
    CHECK(as("ada", "i") == "You are carrying: tin scoop.");
}

}  // namespace
}  // namespace stanze::tests
