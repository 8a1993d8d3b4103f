#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/model/effect.hpp"
#include "world/model/problem.hpp"

namespace stanze::world {

// These are the verbs that code outside their own row refers to. The last two have no row: the
// trigger "click" answers to them.
namespace verb {
inline constexpr const char* go = "go";
inline constexpr const char* step_in = "step in";
inline constexpr const char* look = "look";
inline constexpr const char* examine = "examine";
inline constexpr const char* search = "search";
inline constexpr const char* take = "take";
inline constexpr const char* drop = "drop";
inline constexpr const char* put = "put";
inline constexpr const char* use = "use";
inline constexpr const char* combine = "combine";
inline constexpr const char* open = "open";
inline constexpr const char* unlock = "unlock";
inline constexpr const char* light = "light";
inline constexpr const char* eat = "eat";
inline constexpr const char* drink = "drink";
inline constexpr const char* wear = "wear";
inline constexpr const char* take_off = "take off";
inline constexpr const char* say = "say";
inline constexpr const char* whisper = "whisper";
inline constexpr const char* emote = "emote";
inline constexpr const char* talk = "talk";
inline constexpr const char* choose = "choose";
inline constexpr const char* ask = "ask";
inline constexpr const char* give = "give";
inline constexpr const char* attack = "attack";
inline constexpr const char* offer = "offer";
inline constexpr const char* become = "become";
inline constexpr const char* answer = "answer";
inline constexpr const char* cancel = "cancel";
inline constexpr const char* skip = "skip";
inline constexpr const char* read = "read";
inline constexpr const char* step_back = "step back";
inline constexpr const char* buy = "buy";
inline constexpr const char* sell = "sell";
inline constexpr const char* touch = "touch";
inline constexpr const char* click = "click";
}  // namespace verb

// Triggers other than commands are filed under verbs that nobody can type.
namespace occasion {
inline constexpr const char* enter = "@enter";
inline constexpr const char* leave = "@leave";
inline constexpr const char* search = "@search";
inline constexpr const char* death = "@death";
inline constexpr const char* player_death = "@player-death";
inline constexpr const char* start = "@start";
inline constexpr const char* hour = "@hour";
inline constexpr const char* after = "@after";
inline constexpr const char* every = "@every";
inline constexpr const char* timer = "@timer";
}  // namespace occasion

struct Trigger {
    std::vector<std::string> verbs;  // With none, only other rules run it.
    Ref thing = none;                // With none, any thing or no thing will do.
    Ref target = none;
    Value time = 0;
    Symbol timer = Symbol::empty;      // It fires when this timer has `time` seconds left.
    std::vector<std::string> answers;  // The player must give one of these. They are as written.
    std::string asks;                  // This asks for the answer.

    bool is_command() const { return !verbs.empty() && !verbs.front().starts_with('@'); }
};

// A Rule runs its effects when its trigger occurs and its conditions hold.
struct Rule {
    SourcePosition place;
    Symbol id{};  // One is made up if the author gave none.
    Trigger on;
    Conditions conditions;
    Script effects{};
    std::string otherwise;
    bool once = false;
    bool enabled = true;
    std::optional<bool> secret;         // It is absent unless the author says.
    std::optional<std::string> others;  // Onlookers read this of the deed, or with "" nothing.

    // A secret is in no list, menu or suggestion. By default, a password or a code is one.
    // It is defined in secrets.cpp.
    bool is_secret_with(const std::string& verb) const;
};

}  // namespace stanze::world
