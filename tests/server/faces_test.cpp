#include <catch2/catch.hpp>

#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "server/faces/xmpp_service.hpp"
#include "tests/support/fake_link.hpp"
#include "tests/support/manual_scheduler.hpp"
#include "tests/support/worlds.hpp"
#include "world/native_game.hpp"

namespace stanze::tests {
namespace {

using namespace std::chrono_literals;
using xmpp::Element;

struct Service {
    Service() { link.listener->on_link_up(); }

    std::vector<Element> answers_to(const Element& stanza) {
        link.take();
        link.listener->on_stanza(stanza);
        return link.take();
    }

    void join_directly(const std::string& jid) {
        Element message = xmpp::stanza("message", "chat", jid, "play@world.test");
        message.children.push_back(xmpp::text_element("body", "look"));
        answers_to(message);
    }

    std::size_t people_in_yard() const { return game.scene({"yard"}).people.size(); }

    const world::World world = mill();
    world::NativeGame game{world};
    ManualScheduler scheduler;
    FakeLink link;
    server::NoStore store;
    server::XmppService service{scheduler, link, game, store, {"world.test"}};
};

TEST_CASE_METHOD(Service, "every request gets one reply from the address that was asked") {
    const std::string to = GENERATE("world.test", "play@world.test", "game@world.test",
                                    "game@world.test/x", "other@world.test");
    const std::string type = GENERATE("get", "set");
    const std::string xmlns =
        GENERATE(as<std::string>{}, xmpp::ns::disco_info, xmpp::ns::disco_items, "unknown");
    Element request = xmpp::stanza("iq", type, "ada@test/a", to);
    request.children.push_back({"query", {{"xmlns", xmlns}}});
    const auto replies = answers_to(request);
    REQUIRE(replies.size() == 1);
    CHECK(replies[0]["from"] == to);
    CHECK(replies[0]["id"] == request["id"]);
}

TEST_CASE_METHOD(Service, "an error or a result is never answered") {
    const std::string name = GENERATE("iq", "message", "presence");
    CHECK(answers_to(xmpp::stanza(name, "error", "ada@test/a", "other@world.test")).empty());
    CHECK(answers_to(xmpp::stanza("iq", "result", "ada@test/a", "world.test")).empty());
}

TEST_CASE_METHOD(Service, "a client whose line goes silent leaves the room") {
    join_directly("ada@test/a");
    scheduler.advance(140s);
    CHECK(xmpp::is_ping(link.take().at(0)));
    CHECK(people_in_yard() == 1);
    scheduler.advance(20s);
    CHECK(people_in_yard() == 0);
}

TEST_CASE_METHOD(Service, "a client that knows no pings stays until a message bounces") {
    join_directly("ada@test/a");
    scheduler.advance(10s);
    const auto probes =
        answers_to(xmpp::error_for(link.take().at(0), "cancel", "service-unavailable"));
    CHECK(people_in_yard() == 1);
    answers_to(xmpp::error_for(probes.at(0), "cancel", "service-unavailable"));
    CHECK(people_in_yard() == 0);
}

TEST_CASE_METHOD(Service, "only the address that the host named plays an NPC") {
    service.addresses().entrust({"miller"}, "mind@test/m");
    join_directly("mind@test/other");
    CHECK(people_in_yard() == 0);
    join_directly("miller@test/m");
    CHECK(people_in_yard() == 1);
}

TEST_CASE("every occupant has a nick of their own that a server accepts") {
    server::Occupants occupants;
    auto nick = [&, count = 0](const std::string& name) mutable {
        std::string given = occupants.add({{std::to_string(++count)}, name});
        CHECK(xmpp::prepared_resource(given) == given);
        return given;
    };
    CHECK(nick("Guard") == "Guard");
    CHECK(nick("Guard") == "Guard 2");
    CHECK(nick("Narrator") == "Narrator 2");
    CHECK(nick("Rex 🦖") == "Rex");
    CHECK(nick("علي2") == "علي");
    CHECK(nick("علي") == "somebody 2");
    CHECK(nick(std::string(2000, 'a')).size() == 200);
}

}  // namespace
}  // namespace stanze::tests
