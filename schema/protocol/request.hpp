#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "schema/ids.hpp"
#include "schema/language/language.hpp"
#include "schema/protocol/assets.hpp"
#include "schema/result.hpp"

namespace stanze {

// A saying is a sentence of a mind's, which the server words for each reader in their language.
struct Saying {
    std::string stock;  // It names a row of stock lines, of which the variant picks one.
    int variant = 0;
    std::string text;  // Otherwise it is one of the author's lines, with its blanks still in it.
    // These fill the blanks.
    EntityId person;
    EntityId other;
    EntityId thing;
    std::string job;

    bool operator==(const Saying&) const = default;
};

// A command is what a character tries to do. Typed lines, clicks and bots all end up as one.
struct Command {
    std::string verb;
    EntityId thing;
    EntityId target;
    std::string direction;
    std::string text;
    std::optional<Point> to;  // "go" takes this place on the floor in place of a direction.
    int short_by = 0;         // This much of the last such walk is left unwalked.
    // Only the verbs of minds, and "choose", use these two.
    std::string cue;
    int amount = 0;
    std::vector<Saying> sayings;  // A mind gives these in place of a text.

    bool operator==(const Command&) const = default;
};

// A line is a command as it was typed. Only the server knows what it means.
struct Line {
    std::string text;

    bool operator==(const Line&) const = default;
};

using Input = std::variant<Line, Command>;

// Makes each text of the input a single printable line. Fails if one is too long.
Result<Input> cleaned(Input input, Language language = in_english);

// A hello joins the game, or asks for a fresh view of it.
struct Hello {
    std::string client;    // Each run of a client picks one at random. Order ids count within it.
    std::string name;      // It counts only when the account is new to the world.
    bool resume = false;   // The client has been welcomed before, and needs no opening text.
    bool actions = false;  // Each update is to list what can be done.
    EntityId body;         // The client plays this NPC, and not a character of its own.
    std::string key;       // It proves that the host allows that.
    bool draws = false;    // The client wants the map, and stock art where the world has none.
    std::string avatar;    // Like the name, it counts only when the account is new.
    std::string guest;     // This secret makes each anonymous login with it the same player.
    std::string language;  // The player has chosen this one, as "profile language" does.
    std::vector<std::string> locales;  // Their browser or system prefers these, the first the most.

    bool operator==(const Hello&) const = default;
};

using OrderId = std::uint64_t;

struct Order {
    OrderId id = 0;  // It rises from 1, so that an order that is sent again is carried out once.
    Input input;

    bool operator==(const Order&) const = default;
};

// A memo is what an NPC's mind wants back with its next welcome. An empty one changes nothing.
struct Memo {
    std::string text;

    bool operator==(const Memo&) const = default;
};

// This asks what a first page shows. It needs no hello, and joins nobody to the game.
struct PreviewRequest {
    std::string name;  // The answer says whether a new player could have this name.
    std::string guest;
    std::string language;  // These two are as in a hello.
    std::vector<std::string> locales;

    bool operator==(const PreviewRequest&) const = default;
};

using Request = std::variant<Hello, Order, Fetch, Memo, PreviewRequest>;

}  // namespace stanze
