#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/matching/choice_matching.hpp"
#include "world/rules/action.hpp"
#include "world/words/idiom.hpp"

namespace stanze::world {

// A Hearing is one of the world's characters hearing something that a player has said.
struct Hearing {
    Ref actor = none;
    Ref listener = none;
    Utterance said;  // It is without the listener's name.
    // Only what is surely meant for the listener may change the world.
    bool is_meant = true;
    bool is_aloud = false;  // The player has used "say", so a mind may have an answer of its own.
    bool is_alone =
        false;  // No other player hears it, so it may be a choice though it asks nothing.
};

// The actions are those that the player could have typed, so the proof has tried them all. With
// none, the words are only said aloud, and the remark says what comes of that.
struct Response {
    Remark remark = Remark::followed;
    std::vector<Action> actions;
    std::string topic;
};

// Returns nothing if the words mean nothing to the listener.
std::optional<Response> response_to(const State& state, const Idiom& idiom, const Hearing& hearing);

// Returns "talk" and the choice that the words mean among those that it would offer, or nothing.
std::vector<Action> by_way_of_talk(const State& state, const Idiom& idiom, const Hearing& hearing,
                                   Evidence least);

// Returns the words that are an order, which may follow a courtesy as in "hello, how are you?".
std::optional<std::string> order_among(const State& state, Ref member, const Idiom& idiom,
                                       WordSpan words);

// Says whether asking the character anything may set off a rule or a trap.
bool is_risky_to_ask(const State& state, Ref character);

// Asks in a way that fits no topic, so that the character shrugs and the topics are listed.
Action ask_in_vain(Ref character);

}  // namespace stanze::world
