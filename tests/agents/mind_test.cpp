#include "agents/minds/mind.hpp"

#include <catch2/catch.hpp>

#include "tests/agents/wire.hpp"

namespace stanze::tests {
namespace {

using namespace std::chrono_literals;
using Commands = std::vector<Command>;

struct Porter : Wire {
    Porter() {
        join(mind,
             {.self = {"tom"},
              .scene = {.room = {{"hall"}, "", "", {{"up", {"attic"}}, {"down", {"cellar"}}}},
                        .people = {{{"@1"}, "Ada", true}, {{"cat"}, "cat"}, {{"tom"}, "Tom"}}}});
    }

    Commands commands() {
        Commands given;
        for (const Request& request : requests()) {
            given.push_back(std::get<Command>(std::get<Order>(request).input));
            receive({.done = std::get<Order>(request).id});
        }
        return given;
    }

    Commands after(const Event& event) {
        receive({.events = {event}});
        return commands();
    }

    agents::Mind mind{scheduler,
                      session,
                      {.territory = {{"hall"}, {"cellar"}},
                       .pause = 100s,
                       .greetings = {"Hello, {name}."},
                       .answers = {{{}, "Eh?"}, {{"wine cellar"}, "Down."}}},
                      1};
};

TEST_CASE_METHOD(Porter, "a mind greets a player who arrives but not again at once") {
    const Event arrival{.kind = EventKind::arrived, .actor = {"@1"}};
    CHECK(after(arrival) == Commands{{.verb = "say", .text = "Hello, Ada."}});
    CHECK(after(arrival).empty());
    scheduler.advance(30s);
    CHECK(after(arrival).size() == 1);
    CHECK(after({.kind = EventKind::arrived, .actor = {"cat"}}).empty());
}

TEST_CASE_METHOD(Porter, "a mind answers when it is addressed and in the same voice") {
    const auto speech = [](EventKind kind, const char* words) {
        return Event{.kind = kind, .actor = {"@1"}, .words = words};
    };
    CHECK(after(speech(EventKind::said, "See you tomorrow.")).empty());
    CHECK(after(speech(EventKind::said, "Tom, the Wine Cellar?")) ==
          Commands{{.verb = "say", .text = "Down."}});
    CHECK(after(speech(EventKind::whispered, "psst")) ==
          Commands{{.verb = "whisper", .target = {"@1"}, .text = "Eh?"}});
}

TEST_CASE_METHOD(Porter, "a mind hands back what it is given") {
    CHECK(after({.kind = EventKind::gave, .actor = {"@1"}, .thing = {"key"}, .target = {"tom"}})
              .back() == Command{"give", {"key"}, {"@1"}});
}

TEST_CASE_METHOD(Porter, "a mind wanders only within its territory") {
    scheduler.advance(49s);
    CHECK(commands().empty());
    scheduler.advance(600s);
    const Commands walks = commands();
    CHECK(walks.size() >= 4);
    CHECK(walks == Commands(walks.size(), {.verb = "go", .direction = "down"}));
}

}  // namespace
}  // namespace stanze::tests
