#pragma once

#include <optional>
#include <string_view>

#include "world/misunderstanding.hpp"
#include "world/model/names.hpp"
#include "world/rules/refusal.hpp"
#include "world/state/state.hpp"

// These functions say what the world's author may learn of a line that was not understood.
namespace stanze::world {

bool is_a_misunderstanding(Refusal::Reason reason);

// It has words only if the line is clearly a command. Then all but one of them are the game's or
// the author's own. It returns nothing if the line names something that is merely not in sight.
std::optional<Misunderstanding> misunderstanding_of(const State& state, Ref actor,
                                                    std::string_view line, const Refusal& refusal,
                                                    bool has_answer);

// Says whether the words name a detail of the room, or anything that is or may come to be there.
bool is_known_at(const State& state, Ref room, WordSpan words);

}  // namespace stanze::world
