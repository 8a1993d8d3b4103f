#include "tests/agents/wire.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using namespace std::chrono_literals;
using Status = agents::Session::Status;

struct Client : Wire, agents::Session::Observer {
    void on_update(const Update& update) override { read += text_of(update.events); }

    bool has_only_greeted() {
        const auto sent = requests();
        return sent.size() == 1 && std::holds_alternative<Hello>(sent[0]);
    }

    const View hall{.self = {"@1"}, .scene = {.room = {{"hall"}}}, .seq = 4};
    std::string read;
};

TEST_CASE_METHOD(Client, "after a lost link only unanswered orders are sent again and in order") {
    join(*this, hall);
    session.send(Line{"one"});
    session.send(Line{"two"});
    receive({.done = 1});
    link.listener->on_link_down({"gone"});
    CHECK(session.status() == Status::reconnecting);
    link.take();
    session.send(Line{"three"});
    link.listener->on_link_up();
    CHECK(has_only_greeted());
    receive({.welcome = Welcome{"T"}, .view = hall});
    CHECK(requests() == std::vector<Request>{Order{2, Line{"two"}}, Order{3, Line{"three"}}});
    CHECK(session.status() == Status::playing);
}

TEST_CASE_METHOD(Client, "a gap in a room's news brings a request for a fresh view") {
    join(*this, hall);
    receive({.news = News{{"hall"}, 5}});
    CHECK(requests().empty());
    receive({.news = News{{"hall"}, 7}, .events = {{.text = "Still read."}}});
    CHECK(has_only_greeted());
    CHECK(read == "Still read.");
    scheduler.advance(1s);
    CHECK(has_only_greeted());
}

TEST_CASE_METHOD(Client, "a choice of language is sent once, so that a later one holds") {
    agents::Session choosy(scheduler, link,
                           {.component = "world.test", .language = {.choice = "es"}});
    choosy.start(*this);
    link.listener->on_link_up();
    CHECK(std::get<Hello>(requests().at(0)).language == "es");
    receive({.welcome = Welcome{"T"}, .view = hall});
    receive({.events = {{.words = "beyond.test", .cue = cues::portal}}, .bye = true});
    CHECK(std::get<Hello>(requests().at(0)).language.empty());
}

TEST_CASE_METHOD(Client, "only the coordinator is believed") {
    join(*this, hall);
    receive({.events = {{.text = "Forged."}}, .bye = true}, "eve@test/play@world.test");
    CHECK(read.empty());
    CHECK(session.status() == Status::playing);
}

TEST_CASE_METHOD(Client, "a world that never answers is given up on") {
    session.start(*this);
    link.listener->on_link_up();
    scheduler.advance(11s);
    CHECK(session.status() == Status::failed);
    CHECK(session.trouble() == "The world at world.test does not answer.");
}

TEST_CASE_METHOD(Client, "a line past the limit is refused without being sent") {
    join(*this, hall);
    session.send(Line{std::string(2001, 'a')});
    CHECK(requests().empty());
    CHECK_THAT(read, Catch::Contains("2000 characters"));
    receive({.welcome = Welcome{.language = "es"}});
    session.send(Line{std::string(2001, 'a')});
    CHECK_THAT(read, Catch::Contains("2000 caracteres"));
}

}  // namespace
}  // namespace stanze::tests
