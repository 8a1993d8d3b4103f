#include "agents/runtime/manual_scheduler.hpp"
#include "agents/xmpp/jid.hpp"
#include "agents/xmpp/stanzas.hpp"
#include "schema/protocol/codec.hpp"
#include "server/xmpp/xmpp_service.hpp"
#include "tests/server/rig.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/fake_link.hpp"
#include "tests/support/worlds.hpp"
#include "world/chat/single_room_game.hpp"
#include "world/native/native_game.hpp"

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

    std::size_t people_in_yard() const { return game.scene({"yard"}, in_english).people.size(); }

    const world::World world = mill();
    world::NativeGame game{world};
    agents::ManualScheduler scheduler;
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

TEST_CASE("a client that is back before its leaving is on disk need not say hello once more") {
    const world::World world = mill();
    world::NativeGame game(world);
    agents::ManualScheduler scheduler;
    FakeLink link;
    SlowDisk disk;
    const server::XmppService service(scheduler, link, game, disk, {"world.test"});
    const auto send = [&](const Request& request) {
        Element message = xmpp::stanza("message", "chat", "ada@test/a", "play@world.test");
        message.children.push_back(xmpp::payload(protocol::encode(request)));
        link.listener->on_stanza(message);
    };
    link.listener->on_link_up();
    send(Hello{.client = "a"});
    disk.finish_all();
    link.listener->on_stanza(
        xmpp::stanza("presence", "unavailable", "ada@test/a", "play@world.test"));
    send(Hello{.client = "a"});
    disk.finish_all();
    link.take();
    send(Order{1, Line{"look"}});
    disk.finish_all();
    CHECK(protocol::decode_update(xmpp::payload_of(link.take().at(0))->text)->done == 1);
}

// It notes what is typed, and answers with a map.
struct FakeStory final : world::SingleRoomGame {
    FakeStory() : SingleRoomGame({"room"}) {}

    std::string identity() const override { return "story"; }
    std::string title() const override { return "Story"; }
    world::Outcome greet(const EntityId& /*character*/) override { return {}; }
    bool takes_every_line() const override { return true; }
    bool claims(const world::ParsedInput& input) const override { return !input.is_marked; }
    std::optional<world::Outcome> respond(const EntityId& character,
                                          const world::ParsedInput& input) override {
        typed.push_back(world::as_line(input.input));
        place = "Hall";
        return world::Outcome{
            .notifications = {{.event = answer, .personal = {{character, answer.text}}}},
            .characters = {character}};
    }
    world::Outcome tick(std::chrono::sys_seconds /*now*/) override { return {}; }
    bool has_ended() const override { return false; }
    Welcome welcome(const EntityId& /*character*/, Language /*language*/) const override {
        return {title()};
    }
    std::vector<Event> opening(const EntityId& /*character*/, bool /*newcomer*/,
                               Language /*language*/) const override {
        return {};
    }
    world::PrivateView private_view(const EntityId& /*character*/,
                                    Language /*language*/) const override {
        return {.story = StoryView{place}};
    }
    std::vector<std::string> actions(const EntityId& /*character*/,
                                     Language /*language*/) override {
        return {};
    }

    std::vector<std::string> typed;
    std::string place;
    Event answer{.text = "Done."};
};

struct StoryService {
    using Texts = std::vector<std::string>;

    StoryService() { link.listener->on_link_up(); }

    void write(const char* type, const char* to, const std::string& body) {
        Element message = xmpp::stanza("message", type, "ada@test/a", to);
        message.children.push_back(xmpp::text_element("body", body));
        link.listener->on_stanza(message);
        scheduler.advance(1s);
        read();
    }

    void read() {
        for (const Element& stanza : link.take()) {
            if (const Element* body = stanza.find("body")) {
                bodies += body->text;
            } else if (const Element* subject = stanza.find("subject")) {
                subjects.push_back(subject->text);
            }
        }
    }

    FakeStory story;
    agents::ManualScheduler scheduler;
    FakeLink link;
    server::NoStore store;
    server::XmppService service{scheduler, link, story, store, {.component = "world.test"}};
    std::string bodies;
    Texts subjects;
};

TEST_CASE_METHOD(StoryService,
                 "in a group chat a mark alone is Enter, and the subject is the place") {
    link.listener->on_stanza(xmpp::stanza("presence", "", "ada@test/a", "game@world.test/ada"));
    read();
    CHECK(subjects == Texts{""});  // Clients wait for one, even before the story has a room.
    CHECK_THAT(bodies, Catch::Contains("A ! alone is Enter."));
    write("groupchat", "game@world.test", "!\n\n> \n!say hi");
    CHECK(story.typed == Texts{"", "", "say hi"});
    CHECK(subjects == Texts{"", "Hall"});
}

TEST_CASE_METHOD(StoryService, "the blank lines of a pasted walkthrough reach a story") {
    write("chat", "play@world.test", "\r\nnorth\r\n\r\nsouth\r\n");
    write("chat", "play@world.test", "");
    write("chat", "play@world.test", " ");
    CHECK(story.typed == Texts{"", "north", "", "south", ""});
}

TEST_CASE_METHOD(StoryService, "a chat client gets a long answer whole, and a map as a block") {
    std::string book;
    for (int line = 0; line < 20'000; ++line) {
        book += "  line " + std::to_string(line) + "\n\n";
    }
    story.answer = {.text = "Map:\n\n A-B\n\n |\n\n" + book,
                    .spans = {{.from = 6, .length = 8, .fixed = true}}};
    write("chat", "play@world.test", "map");
    CHECK((bodies == "Map:\n\n```\n A-B\n\n |\n```\n\n" + book));
}

TEST_CASE("every occupant has a nick of their own that a server accepts") {
    server::Occupants occupants;
    auto nick = [&, count = 0](const std::string& name) mutable {
        std::string given = occupants.put({std::to_string(++count), name}, {}).nick;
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
