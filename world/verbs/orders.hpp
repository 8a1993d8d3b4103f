#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/rules/turn.hpp"

// These functions deliver players' orders to NPCs. Whether one is obeyed is up to the mind.
namespace stanze::world {

// These have no row, since they are verbs only in a world with a crew. Other worlds may have rules
// for the words.
inline constexpr const char* order_verb = "order";
inline constexpr const char* crew_verb = "crew";

// A Directive is one order that an NPC can be given, or one question that it can be asked.
struct Directive {
    enum class Change : std::uint8_t { nothing, shift, first, last };

    const char* kind = "";           // The mind is told this.
    std::string_view row;            // A pack's table "orders" has its words under this key.
    Symbol subject = Symbol::empty;  // It is an activity, a shift or a job.
    Change change = Change::nothing;
    Ref room = none;
    std::string words;  // They are in the state's language.
};

// Returns the NPCs who take this player's orders, wherever they are.
std::vector<Ref> crew_of(const State& state, Ref player);
std::optional<Refusal> why_no_order(const State& state, Ref player, Ref npc);

// Returns those that make sense now or, with `all`, every one that it would understand.
std::vector<Directive> orders_for(const State& state, Ref npc, bool all = false);

// These turn orders into words, and words into orders. They are in order_words.cpp.
std::string words_of_order(const State& state, std::string_view row, Symbol subject, Ref room);
std::string order_command(const State& state, Ref npc);  // It is "order Mara".
std::optional<Directive> understand_order(const State& state, Ref npc, std::string_view words);
std::optional<happening::AskedAboutCrew::Menu> menu_named(const State& state,
                                                          std::string_view words);

// These are as a player has set them, or else as the world file has them.
const Shift* shift_of(const State& state, Ref npc);
std::vector<const Job*> jobs_of(const State& state, Ref npc);

bool is_for_crew(const State& state, Ref actor, const Action& action);

// With no thing, an order is for all within earshot.
Tried command_crew(Turn& turn, const Action& action);

}  // namespace stanze::world
