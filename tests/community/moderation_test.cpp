#include <fmt/core.h>

#include "server/commands/table.hpp"
#include "tests/community/club.hpp"

namespace stanze::tests {
namespace {

// ada is an owner and bo a moderator.
struct Moderated : OpenMill {
    Moderated() {
        console("rank ada owner");
        as("ada", "mod rank bo moderator");
        forget();
    }

    bool is_connected(const std::string& name) { return coordinator->state().presence.has(name); }
    bool accepts(const std::string& token) {
        return coordinator->state().access.accepts(token, coordinator->state().now());
    }
};

TEST_CASE_METHOD(Moderated, "each power is refused to somebody without it") {
    const std::set<std::string_view> of_owners{"allowlist",  "rank", "erase",
                                               "transcript", "web",  "misunderstood"};
    open("di");
    const std::string log = console("log");
    for (const server::ServerCommand* row : server::moderation_commands()) {
        const std::string line = fmt::format("mod {} di", row->subword);
        INFO(line);
        if (of_owners.contains(row->subword)) {
            CHECK(as("bo", line) == "Only an owner can do that.");
            CHECK(as("cy", line) == "Only an owner can do that.");
        } else {
            CHECK(as("cy", line) == "Only a moderator can do that.");
        }
    }
    CHECK(as("bo", "mod revoke main") == "Only an owner can replace the main invitation.");
    CHECK(console("log") == log);
}

TEST_CASE_METHOD(Moderated, "nobody has power over their own rank or a higher one") {
    const std::string power = GENERATE("kick", "mute", "unmute", "ban", "teleport");
    console("rank cy moderator");
    CHECK_THAT(as("bo", "mod " + power + " ada"), Contains("whose rank is not below yours"));
    CHECK_THAT(as("bo", "mod " + power + " cy"), Contains("whose rank is not below yours"));
    console("rank cy owner");
    CHECK_THAT(as("ada", "mod erase cy"), Contains("whose rank is not below yours"));
    CHECK_THAT(as("ada", "mod rank cy player"), Contains("whose rank is not below yours"));
}

TEST_CASE_METHOD(Moderated, "a kick closes every screen, and a ban keeps out until it ends") {
    open("cy/phone");
    as("bo", "mod kick cy Manners");
    CHECK(read("cy/phone") == "A moderator has put you out: Manners");
    CHECK_FALSE(is_connected("cy"));
    CHECK_THAT(open("cy"), Contains("Welcome back"));
    as("bo", "mod ban cy 2 hours Spam");
    start();
    CHECK(open("cy") == "You are banned here until 1970-01-01 03:00 UTC: Spam");
    pass(2h);
    CHECK_THAT(open("cy"), Contains("Welcome back"));
    CHECK_THAT(as("bo", "mod log"), Contains("(command line): rank ada - owner") &&
                                        Contains("bo: kick cy - Manners") &&
                                        Contains("bo: ban cy - 2 hours Spam"));
}

TEST_CASE_METHOD(Moderated, "a ban covers a domain, and can be lifted") {
    open("eve@spam.test");
    as("bo", "mod ban @SPAM.test");
    CHECK_FALSE(is_connected("eve@spam.test"));
    CHECK(open("new@spam.test") == "You are banned here.");
    CHECK(as("bo", "mod bans") == "Bans:\n  @spam.test");
    as("bo", "mod unban @spam.test");
    CHECK_THAT(open("new@spam.test"), Contains("Welcome"));
}

TEST_CASE_METHOD(Moderated, "a muted player plays on, but reaches nobody with words") {
    as("cy", "party new x");
    as("ada", "party join x");
    as("bo", "mod mute cy 10m");
    start();
    forget();
    for (const char* line : {"say spam", "emote spam", "@ada spam", "/me spam", "party say spam",
                             "party new spam", "profile name spam"}) {
        CHECK_THAT(as("cy", line), Contains("muted"));
    }
    as("cy", "take scoop then say spam");
    CHECK(read("ada") == "cy takes the tin scoop.");
    pass(10min);
    CHECK(as("cy", "say sorry") == "You say: sorry");
}

TEST_CASE_METHOD(Moderated, "an announcement reaches every game, and a teleport moves a player") {
    play("x", {"di", "ed"});
    as("bo", "mod announce Closing soon.");
    CHECK(read("ed") == "Announcement: Closing soon.");
    CHECK(as("bo", "mod teleport cy stone floor") == "cy vanishes.\ncy is now in: Stone Floor");
    as("bo", "mod teleport me to cy");
    console("teleport ed loft");
    start();
    CHECK(room("bo") == "Stone Floor");
    CHECK(room("ed") == "Loft");
    CHECK_THAT(console("teleport cy moon"), Contains("There is no room or player"));
}

TEST_CASE_METHOD(Moderated, "an allow list keeps out all others, but no moderator") {
    as("bo", "mod allow di@club.test");
    as("ada", "mod allowlist on");
    CHECK_FALSE(is_connected("cy"));
    CHECK(is_connected("bo"));
    start();
    CHECK_THAT(open("ed@club.test"), Contains("Only those on the host's list"));
    CHECK_THAT(open("di@club.test"), Contains("Welcome"));
    as("bo", "mod disallow di@club.test");
    CHECK_FALSE(is_connected("di@club.test"));
}

TEST_CASE_METHOD(Moderated, "an invitation runs out, and can be revoked") {
    const auto token_in = [](const std::string& answer) {
        return answer.substr(answer.rfind('/') + 1);
    };
    const std::string brief = token_in(as("bo", "mod invite 1m"));
    const std::string lasting = token_in(as("bo", "mod invite"));
    CHECK(accepts(brief));
    pass(1min);
    start();
    CHECK_FALSE(accepts(brief));
    CHECK(accepts(lasting));
    as("bo", "mod revoke " + lasting.substr(0, 4));
    const std::string main = token_in(as("ada", "mod revoke main"));
    start();
    CHECK_FALSE(accepts(lasting));
    CHECK_FALSE(accepts("first"));
    CHECK(accepts(main));
}

TEST_CASE_METHOD(Moderated, "a moderator can stand in for a party's host, which is logged") {
    as("cy", "party new x");
    CHECK(as("bo", "party end x") == "The party x has ended.");
    CHECK_THAT(console("log"), Contains("bo: party - x: end"));
    as("ada", "party new y");
    as("bo", "party join y");
    CHECK_THAT(as("bo", "party expel ada"), Contains("whose rank is not below yours"));
}

TEST_CASE_METHOD(Moderated, "a time that is not understood does not become for ever") {
    for (const std::string time : {"1h30m", "1.5h", "10", "0m", "for 3 moons"}) {
        CHECK_THAT(as("bo", "mod mute cy " + time), Contains("is not a time"));
        CHECK_THAT(as("bo", "mod ban cy " + time), Contains("is not a time"));
    }
    CHECK(as("bo", "mod mute cy for 24hrs") == "cy is muted until 1970-01-02 01:00 UTC.");
    CHECK(as("bo", "mod mute cy for spam") == "cy is muted until that is lifted.");
}

}  // namespace
}  // namespace stanze::tests
