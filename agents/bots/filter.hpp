#pragma once

#include <functional>
#include <string>

#include "schema/protocol/event.hpp"
#include "schema/protocol/view.hpp"

namespace stanze::agents {

// A filter chooses the events that a behaviour is for. Combine filters with &&, || and !.
class Filter {
public:
    using Test = std::function<bool(const Event&, const View&)>;

    explicit Filter(Test test) : test_(std::move(test)) {}

    static Filter anything();
    static Filter kind(EventKind kind);
    static Filter from(const std::string& id);
    static Filter from_another_player();
    static Filter to_me();
    // Passes what another player says or whispers to the agent, however they have put it.
    static Filter spoken_to_me();

    // Passes an event whose speech, or else whose text, has these words in a row, in any case.
    static Filter mentioning(const std::string& phrase);

    bool operator()(const Event& event, const View& view) const { return test_(event, view); }

private:
    Test test_;
};

Filter operator&&(const Filter& first, const Filter& second);
Filter operator||(const Filter& first, const Filter& second);
Filter operator!(const Filter& filter);

}  // namespace stanze::agents
