#include "schema/protocol/codec.hpp"
#include "tests/faults/audit.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using Catch::Contains;

struct Ferry : TwoRealms {
    Ferry() {
        connect_all();
        settle(2);
    }

    std::string type(Client& client, std::initializer_list<const char*> lines) {
        client.read.clear();
        for (const char* line : lines) {
            client.session.send(Line{line});
            settle();
        }
        return client.read;
    }

    // From now on the disk keeps nothing, so a crash puts the realm back to this moment.
    static void back_up(Realm& realm) {
        realm.disk.loses = [](const server::Write&) { return true; };
    }

    void restore(Realm& realm) {
        realm.crash(false);
        realm.disk.loses = [](const server::Write&) { return false; };
        connect_all();
        settle(8);
    }

    void check_that_each_thing_is_in_one_place() {
        for (const auto& [home, other] : {std::pair{&quay, &isle}, {&isle, &quay}}) {
            for (const auto& [thing, places] : Stored(*home).places_of_own_things(Stored(*other))) {
                INFO(home->line.address << ": " << thing);
                CHECK(places == 1);
            }
        }
    }

    Client ada{scheduler, network, "ada", "quay.test"};
    Client bo{scheduler, network, "bo", "isle.test"};
};

TEST_CASE_METHOD(Ferry, "a player goes through a portal with name and belongings") {
    type(bo, {"south"});
    const std::string read =
        type(ada, {"@profile name Adelheid", "take lamp", "ferry", "inventory"});
    CHECK_THAT(read, Contains("Welcome to The Isle, Adelheid.") && Contains("Beach") &&
                         Contains("You are carrying: lamp."));
    CHECK_THAT(bo.read, Contains("Adelheid arrives."));
    CHECK_FALSE(quay.state().presence.has(ada.address));
}

TEST_CASE_METHOD(Ferry,
                 "another world's thing can be given, outlasts a restart, and is itself at home") {
    type(bo, {"take lantern", "south"});
    type(ada,
         {"take lamp", "light lamp", "put lamp in bag", "take bag", "ferry", "give bag to bo"});
    isle.crash(false);
    connect_all();
    settle(2);
    CHECK_THAT(type(bo, {"ferry", "inventory"}), Contains("bag (with lamp (lit)), lantern."));
    CHECK_THAT(type(ada, {"look"}), Contains("Things: shell, bell."));
}

TEST_CASE_METHOD(Ferry, "either side may die at any moment of a crossing") {
    const int moment = GENERATE(range(0, 12));
    Realm& victim = GENERATE(true, false) ? quay : isle;
    const bool after_writing = GENERATE(true, false);
    type(ada, {"take lamp"});
    ada.session.send(Line{"ferry"});
    for (int step = 0; step < moment; ++step) {
        if (step % 2 == 0) {
            network.carry_all();
        } else {
            quay.disk.finish_all();
            isle.disk.finish_all();
        }
    }
    victim.crash(after_writing);
    settle(5);
    connect_all();
    settle(5);
    CHECK_THAT(type(ada, {"look", "inventory"}), Contains("You are carrying: lamp."));
    CHECK(Stored(quay).places_of_own_things(Stored(isle)).at("lamp") == 1);
    CHECK(quay.state().presence.has(ada.address) != isle.state().presence.has(ada.address));
}

TEST_CASE_METHOD(Ferry,
                 "one who has crossed leaves no ghost, even if that could not be saved at first") {
    ada.session.send(Line{"ferry"});
    while (quay.state().presence.has(ada.address)) {
        quay.disk.finish_all();
        isle.disk.finish_all();
        network.carry_all();
        scheduler.advance();
    }
    quay.disk.fail_commit();
    settle(2);
    quay.crash(false);
    CHECK_FALSE(quay.state().presence.has(ada.address));
}

TEST_CASE_METHOD(Ferry, "restoring either world neither doubles nor loses what has crossed since") {
    Realm& restored = GENERATE(true, false) ? quay : isle;
    back_up(restored);
    type(ada, {"take lamp", "ferry"});
    type(bo, {"take lantern", "south", "ferry"});
    restore(restored);
    check_that_each_thing_is_in_one_place();
    CHECK_THAT(type(bo, {"look", "inventory"}), Contains("You are carrying: lantern."));
    CHECK_FALSE(quay.state().presence.has(ada.address));
    CHECK_FALSE(isle.state().presence.has(bo.address));
    CHECK_THAT(type(ada, {"look", "ferry", "light lamp", "inventory"}),
               Contains("You are carrying: lamp (lit)."));
    check_that_each_thing_is_in_one_place();
}

TEST_CASE_METHOD(Ferry, "a restored world gets what was left in it by somebody who has gone on") {
    type(ada, {"ferry", "take shell"});
    back_up(quay);
    type(ada, {"ferry", "drop shell", "take lamp", "ferry"});
    restore(quay);
    check_that_each_thing_is_in_one_place();
    CHECK_THAT(type(ada, {"ferry", "take shell", "inventory"}),
               Contains("You are carrying: lamp, shell."));
}

TEST_CASE_METHOD(Ferry, "a journey that was under way in the backup is not made again") {
    type(ada, {"take lamp"});
    ada.session.send(Line{"ferry"});
    while (quay.state().journeys.under_way().empty()) {
        network.carry_all();
        scheduler.advance();
    }
    quay.disk.finish_all();
    back_up(quay);
    settle();
    type(ada, {"drop lamp", "ferry", "take bag", "ferry"});
    restore(quay);
    check_that_each_thing_is_in_one_place();
    CHECK(quay.state().journeys.under_way().empty());
    CHECK_THAT(type(ada, {"inventory"}), Contains("You are carrying: bag."));
}

TEST_CASE_METHOD(Ferry, "a portal whose other side is down keeps nobody") {
    isle.line.cut();
    settle(5);
    CHECK_THAT(type(ada, {"take lamp", "ferry", "inventory"}),
               Contains("cannot be reached now") && Contains("You are carrying: lamp."));
}

TEST_CASE_METHOD(Ferry, "a player's language goes through a portal, and a verdict is in it") {
    isle.service->coordinator().moderate("", "lock", [](const Update&) {});
    CHECK_THAT(type(ada, {"profile language es", "ferry"}),
               Contains("No te dejan pasar. Ahora mismo el anfitrión no deja entrar"));
    isle.service->coordinator().moderate("", "unlock", [](const Update&) {});
    type(ada, {"ferry"});
    CHECK(isle.state().language_at(ada.address).code() == "es");
    type(ada, {"perfil idioma de", "ferry"});
    CHECK(quay.state().language_at(ada.address).code() == "de");
}

TEST_CASE_METHOD(Ferry, "a player who is banned at the other side comes back with their things") {
    isle.service->coordinator().moderate("", "ban ada@test", [](const Update&) {});
    CHECK_THAT(type(ada, {"take lamp", "ferry", "inventory"}),
               Contains("You are turned back.") && Contains("You are carrying: lamp."));
}

TEST_CASE_METHOD(Ferry, "a player who knocks at a world that they have left is sent on") {
    type(ada, {"ferry"});
    ada.line.cut();
    Client again(scheduler, network, "ada", "quay.test");
    again.line.connect();
    settle();
    CHECK(again.session.mirror().title() == "The Isle");
}

TEST_CASE_METHOD(Ferry, "only a peer can hand a traveller over, and only a player") {
    const auto [from, address] =
        GENERATE(table<std::string, std::string>({{"bo@test/own", "cy@test"},
                                                  {"play@quay.test", "cy@test"},
                                                  {"quay.test", "mind:miller"},
                                                  {"quay.test", "cy@test/x"}}));
    xmpp::Element request = xmpp::stanza("iq", "set", from, "isle.test");
    request.children.push_back({.name = "traveller",
                                .attributes = {{"xmlns", protocol::portal_namespace}},
                                .text = protocol::encode(Traveller{1, address, "cy"})});
    isle.line.listener->on_stanza(request);
    settle();
    CHECK(isle.state().roster.all().size() == 1);
}

}  // namespace
}  // namespace stanze::tests
