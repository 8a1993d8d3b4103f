#include "world/matching/mentions.hpp"

#include <algorithm>

#include "world/matching/details.hpp"
#include "world/matching/loose_names.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/verbs.hpp"

namespace stanze::world {

std::optional<Action> with_fitted_thing(const State& state, Ref actor, const ParserMemory& memory,
                                        const std::string& verb, WordSpan name) {
    for (const auto& [part, whole] : memory.fitted) {
        if (state.place_of(part) != none || !is_in_sight(state, actor, whole) ||
            loose_fit_of(state, part, name, state.place_of(actor)) == Fit::no) {
            continue;
        }
        const auto rules = state.world().rules.matching(verb, whole);
        if (verb == verb::examine ||
            std::ranges::any_of(rules, [](const Rule* rule) { return rule->on.thing != none; })) {
            return Action{verb, whole};
        }
    }
    return std::nullopt;
}

std::optional<Action> with_mention(const State& state, Ref actor, const ParserMemory& memory,
                                   const std::string& verb, WordSpan name) {
    const Ref room = state.place_of(actor);
    const auto has_it = [&](const ParserMemory::Mention& mention) {
        return mention.room == room && is_mentioned_in(state, mention.prose, name);
    };
    const auto is_elsewhere = [&](Ref ref) {
        const bool is_used_up = state[ref].in != none && state.place_of(ref) == none;
        return !is_used_up && is_as_good(fit_of(state[ref], name), Fit::noun);
    };
    if (!is_lit(state, room) || std::ranges::none_of(memory.mentions, has_it) ||
        std::ranges::any_of(state.maybe_called(name), is_elsewhere)) {
        return std::nullopt;
    }
    // "The last column" is in the notebook that came with those words.
    if (verb == verb::read && memory.found != none && is_in_sight(state, actor, memory.found)) {
        return Action{verb, memory.found};
    }
    return Action{.verb = verb, .from = room, .detail = joined(name)};
}

}  // namespace stanze::world
