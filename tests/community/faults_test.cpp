#include <array>
#include <random>

#include <rapidcheck.h>

#include "schema/protocol/codec.hpp"
#include "tests/community/club.hpp"

namespace stanze::tests {
namespace {

constexpr std::array names{"ada", "bo", "cy", "di", "ed", "flo"};

std::string any_line(std::mt19937& random, bool is_moderation = false) {
    static const std::vector<std::string> lines{"party new P",
                                                "party new P king",
                                                "party join P",
                                                "party join P",
                                                "party join P",
                                                "party watch P",
                                                "party start",
                                                "party start",
                                                "party leave",
                                                "party sit",
                                                "party stand",
                                                "party pass N",
                                                "party seat N N",
                                                "party seat N",
                                                "party unseat N",
                                                "party expel N",
                                                "party invite N",
                                                "party follow N",
                                                "party mode timed 2",
                                                "party mode tag",
                                                "party host N",
                                                "party save s",
                                                "party load s",
                                                "party end P",
                                                "party seats 2",
                                                "party private",
                                                "party transcript",
                                                "party",
                                                "take scoop",
                                                "drop scoop",
                                                "north",
                                                "south",
                                                "say hello",
                                                "@N secret",
                                                "ignore N",
                                                "profile avatar red",
                                                "recap",
                                                "quit"};
    static const std::vector<std::string> moderation{
        "deal 2",       "deal 3 all",   "deal",      "move N",      "move N P",
        "move N none",  "move N Bears", "start",     "start",       "start N",
        "start Bears",  "disband all",  "disband N", "look N",      "look N",
        "look Bears",   "back",         "hint N",    "hint N psst", "hint all psst",
        "give N flour", "complete N x", "pause",     "resume",      "resume",
        "overview",     "overview N",   "poll",      "results"};
    const std::vector<std::string>& choices = is_moderation ? moderation : lines;
    std::string line;
    for (const char letter : choices[random() % choices.size()]) {
        if (letter == 'N') {
            line += names[random() % names.size()];
        } else {
            line += letter == 'P' ? static_cast<char>('x' + (random() % 2)) : letter;
        }
    }
    return line;
}

void take_a_step(WorldClub& club, std::mt19937& random) {
    const std::string name = names[random() % names.size()];
    const auto luck = random() % 100;
    if (luck < 2) {
        club.disk.crash(random() % 2 == 0);
        club.start();
    } else if (luck < 4 && club.disk.is_busy()) {
        club.disk.fail_commit();
    } else if (luck < 6) {
        club.coordinator->close(Club::caller(name));
    } else if (luck < 16) {
        club.coordinator->open(Club::caller(name));
    } else if (luck < 17) {
        club.console("erase " + name);
    } else if (luck < 40) {
        club.pass(std::chrono::seconds(random() % 3));
    } else if (luck < 43) {
        club.console(any_line(random, /*is_moderation=*/true));
    } else if (luck < 52) {
        club.type("ada", "mod " + any_line(random, /*is_moderation=*/true));
    } else {
        club.type(name, any_line(random));
    }
}

TEST_CASE("through any commands and faults, all see where they are, and no whisper goes astray") {
    CHECK(rc::check([](unsigned seed) {
        std::mt19937 random(seed);
        WorldClub club(mill(), seed % 2 == 0);
        club.join({"ada", "bo", "cy", "di", "ed", "flo"});
        club.console("rank ada owner");
        for (int step = 0; step < 250; ++step) {
            take_a_step(club, random);
        }
        club.pass();

        std::map<std::string, Standing> standings;
        for (const server::OnlineUser* user : club.coordinator->state().presence.players()) {
            const Club::Shown& seen = club.shown[user->address];
            RC_ASSERT(!seen.has_gap);
            RC_ASSERT(seen.mirror.view() ==
                      club.coordinator->games().all().at(user->place.game).view_for(*user));
            standings[user->address] = seen.mirror.standing();
        }
        for (const auto& [name, seen] : club.shown) {
            for (const Update& update : seen.updates) {
                for (const Event& event : update.events) {
                    RC_ASSERT(event.text.find("secret") == std::string::npos ||
                              event.kind == EventKind::whispered);
                }
            }
        }
        club.start();
        for (auto [name, standing] : standings) {
            // A failed commit can leave on disk the connection of an actor who has gone.
            const std::string& actor = club.standing(name).watching;
            if (!actor.empty() && !standings.contains(actor)) {
                standing.watching = actor;
            }
            RC_ASSERT(protocol::encode(Update{.standing = club.standing(name)}) ==
                      protocol::encode(Update{.standing = standing}));
        }
    }));
}

}  // namespace
}  // namespace stanze::tests
