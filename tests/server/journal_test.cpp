#include "server/state/journal.hpp"

#include "server/state/parties.hpp"
#include "tests/server/rig.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

TEST_CASE("a change to the state records its own write, and a lazy one waits for another") {
    server::Journal journal;
    server::Roster roster(journal);
    server::Parties parties(journal, roster);
    const server::Member* ada = nullptr;
    journal.lazily([&] { ada = &roster.admit("ada@test", "ada"); });
    CHECK(journal.take().empty());

    roster.set(*ada, &server::Profile::pronouns, "she");
    const server::Party& party =
        parties.found({.name = "crew", .leader = ada->account, .capacity = 1});
    parties.add(party, ada->account);
    parties.give_seat(party, ada->account);
    parties.set_role(party, ada->account, "cook");

    SlowDisk disk;
    disk.plant(journal.take());
    const server::Saved saved = disk.read(&server::Tables::load);
    CHECK(saved.profiles.at(0).pronouns == "she");
    CHECK(saved.seats.at(0).account == ada->account);
    CHECK(saved.memberships.at(0).role == "cook");
}

}  // namespace
}  // namespace stanze::tests
