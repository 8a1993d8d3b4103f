#include "agents/bots/agent.hpp"
#include "tests/agents/wire.hpp"
#include "tests/support/catch.hpp"

namespace stanze::tests {
namespace {

using namespace std::chrono_literals;
using namespace agents;

struct Bot : Wire {
    void join() {
        link.listener->on_link_up();
        receive({.welcome = Welcome{"T"}, .view = View{.self = {"@1"}}});
    }

    void hear(const std::string& words, const std::string& speaker = "@2") const {
        receive({.events = {{.kind = EventKind::said, .actor = {speaker}, .words = words}}});
    }

    Deed notes(char letter) {
        return [this, letter](Agent& /*agent*/) { noted += letter; };
    }

    std::string noted;
    bool has_ended = false;
    Agent agent{scheduler, session, [this] { has_ended = true; }};
};

TEST_CASE("a filter passes only speech that is addressed to the agent") {
    const Filter filter = Filter::spoken_to_me();
    const View view{.self = {"@1"}};
    CHECK(filter({.kind = EventKind::said, .actor = {"@2"}, .target = {"@1"}}, view));
    CHECK(filter({.kind = EventKind::whispered, .actor = {"@2"}, .target = {"@1"}}, view));
    CHECK_FALSE(filter({.kind = EventKind::said, .actor = {"@2"}, .target = {"@3"}}, view));
    CHECK_FALSE(filter({.kind = EventKind::gave, .actor = {"@2"}, .target = {"@1"}}, view));
}

TEST_CASE_METHOD(Bot, "timed behaviours start once the agent is in the world") {
    agent.add(OneShot(notes('a')));
    agent.add(OneShot(5s, notes('b')));
    const auto periodic = agent.add(Periodic(2s, notes('p')));
    scheduler.advance(3s);
    CHECK(noted.empty());
    join();
    scheduler.advance(7s);
    periodic->finish();
    scheduler.advance(7s);
    CHECK(noted == "appbp");
}

TEST_CASE_METHOD(Bot, "a filter knows what is meant for this agent") {
    agent.add(
        Cyclic(Filter::to_me(), [this](Agent&, const Event& event) { noted += event.words; }));
    join();
    receive({.events = {{.target = {"@1"}, .words = "mine"}, {.target = {"@2"}, .words = "not"}}});
    CHECK(noted == "mine");
}

TEST_CASE_METHOD(Bot, "filters choose the events for a behaviour") {
    const Filter greeting = Filter::from_another_player() &&
                            (Filter::mentioning("good day") || Filter::mentioning("hi"));
    agent.add(
        Cyclic(greeting && !Filter::from("@3"), [this](Agent&, const Event&) { noted += 'c'; }));
    agent.add(
        OneShot(Filter::kind(EventKind::said), [this](Agent&, const Event&) { noted += 'o'; }));
    join();
    hear("A GOOD day to you!");
    hear("This is high.");
    hear("hi", "@1");
    hear("hi", "@3");
    hear("hi", "cat");
    hear("hi");
    CHECK(noted == "coc");
}

TEST_CASE_METHOD(Bot, "a state machine moves on at events and timeouts, and ends") {
    StateMachine machine;
    machine.state("a", notes('a')).on(Filter::mentioning("go"), "b");
    machine.state("b", notes('b')).on(Filter::mentioning("end"), "z").after(5s, "a");
    machine.state("z", notes('z'));
    const auto running = agent.add(machine);
    join();
    hear("go");
    scheduler.advance(6s);
    hear("go");
    hear("end");
    scheduler.advance(6s);
    CHECK(noted == "ababz");
    CHECK(running->is_finished());
    CHECK_THROWS_WITH(agent.add(StateMachine().state("a").after(1s, "typo")),
                      Catch::Contains("typo"));
}

TEST_CASE_METHOD(Bot, "an agent that stops waits for its answers") {
    join();
    agent.send("say Goodbye.");
    agent.stop();
    CHECK_FALSE(has_ended);
    receive({.done = 1});
    CHECK(has_ended);
}

}  // namespace
}  // namespace stanze::tests
