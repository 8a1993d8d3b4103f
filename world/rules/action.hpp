#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "world/model/cell.hpp"

namespace stanze::world {

// This says what comes of something that a player says aloud.
enum class Remark : std::uint8_t {
    unread,    // Nobody has looked yet at whom it is for.
    plain,     // It is up to whoever hears it.
    followed,  // The next action is what it asks for. That action is marked so too.
    // The game answers these.
    greeting,
    farewell,
    thanks,
    apology,
    concern,    // "How are you?"
    curiosity,  // "Who are you?"
    agreement,  // "Yes", "no" or "all right".
    unclear,    // It names a topic that has effects, but may not be meant to set them off.
};

// An Action is a command that has been understood, with its ids looked up. Rules are looked up by
// its verb: "get" has become "take", but a near synonym is still as it was typed.
struct Action {
    std::string verb;
    Ref thing = none;
    Ref target = none;
    std::string preposition;  // It is as typed, and matters only to the wording.
    std::string direction;
    std::string text;
    Symbol choice = Symbol::empty;  // It stands in for a choice's number in the text.
    bool is_in_passing = false;     // It is a step on the way to somewhere else.
    std::size_t page = 1;           // A long list is shown one page at a time.

    // This is a code or the answer to a riddle, as it was typed. Nobody is ever shown it.
    std::optional<std::string> answer;
    Value count = 0;  // So many of a counted thing are meant. It is 0 if no number was given.
    Ref from = none;  // Only those that this holder has are meant.
    // An offer asks for so many of its target, and from this player if one was named.
    Value wanted_count = 0;
    Ref partner = none;

    // These words name no thing, but something that the description of `from` mentions.
    std::string detail;
    bool is_part = false;  // Only a part of the thing was named, as in "a bun" for a bag of them.
    Remark remark = Remark::unread;
    std::string topic;  // An unclear remark names this one.
};

}  // namespace stanze::world
