#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "schema/ids.hpp"
#include "schema/protocol/assets.hpp"
#include "schema/result.hpp"

namespace stanze {

// What a character tries to do. Typed lines, clicks and bots all end up as one of these.
struct Command {
    std::string verb;
    EntityId thing;
    EntityId target;
    std::string direction;
    std::string text;
    std::optional<Point> to;  // For "go": a place on the floor, in place of a direction.
    int short_by = 0;         // How much of the last such walk to leave unwalked.
    // For the verbs of minds.
    std::string cue;
    int amount = 0;

    bool operator==(const Command&) const = default;
};

// A command as it was typed. Only the game knows what it means.
struct Line {
    std::string text;

    bool operator==(const Line&) const = default;
};

using Input = std::variant<Line, Command>;

// The input with its text as single, printable lines, or the limit that it is past.
Result<Input> cleaned(Input input);

// Joins the game, or asks for a fresh view of it.
struct Hello {
    std::string client;    // Chosen at random by each run of a client; the scope of its order ids.
    std::string name;      // Counts only when the account is new to the world.
    bool resume = false;   // The client has been welcomed before, and needs no opening text.
    bool actions = false;  // Each update is to list what can be done.
    EntityId body;         // An NPC to play, in place of a character of the account's own.
    std::string key;       // The host's permission for that.

    bool operator==(const Hello&) const = default;
};

using OrderId = std::uint64_t;

struct Order {
    OrderId id = 0;  // Rises from 1, so that an order that is sent again is carried out once.
    Input input;

    bool operator==(const Order&) const = default;
};

// What the mind of an NPC wants back with its next welcome. An empty one changes nothing.
struct Memo {
    std::string text;

    bool operator==(const Memo&) const = default;
};

using Request = std::variant<Hello, Order, Fetch, Memo>;

}  // namespace stanze
