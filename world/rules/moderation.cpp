#include "world/rules/moderation.hpp"

#include <ranges>

#include <fmt/format.h>

#include "world/model/names.hpp"
#include "world/rules/absence.hpp"
#include "world/rules/reach.hpp"

namespace stanze::world {
namespace {

// Another world's thing that has left again is no longer this game's to place.
bool belongs_here(const State& state, Ref ref) {
    return state[ref].kind == Kind::thing &&
           (!state.is_from_another_world(ref) || state.place_of(ref) != none);
}

std::vector<Ref> things_called(const State& state, const std::string& name) {
    if (const Ref ref = state.find({name}); ref != none && belongs_here(state, ref)) {
        return {ref};
    }
    const Words typed = noun_phrase(name);
    std::vector<Ref> best;
    Fit best_fit = Fit::adjectives;
    for (const Ref ref : state.maybe_called(typed)) {
        const Fit fit = belongs_here(state, ref) ? fit_of(state[ref], typed) : Fit::no;
        if (!is_as_good(best_fit, fit)) {
            best_fit = fit;
            best.clear();
        }
        if (fit == best_fit) {
            best.push_back(ref);
        }
    }
    return best;
}

}  // namespace

Result<Ref> thing_to_reclaim(const State& state, const std::string& name) {
    constexpr std::size_t most_choices = 9;
    const std::vector<Ref> things = things_called(state, name);
    if (things.empty()) {
        return fail(fmt::format(R"(There is no thing "{}" in that game.)", name));
    }
    if (things.size() > 1) {
        std::vector<std::string> choices;
        for (const Ref thing : things | std::views::take(most_choices)) {
            choices.push_back(fmt::format("{} ({})", state[thing].id.value, state[thing].name));
        }
        return fail(fmt::format(R"({} things are called "{}". Name one by its id: {}.)",
                                things.size(), name, fmt::join(choices, ", ")));
    }
    const Ref thing = things.front();
    if (state[thing].fixed && !state.is_player(state.place_of(thing))) {
        return fail(fmt::format(R"("{}" is fixed in place, so no player can have taken it.)",
                                state[thing].name));
    }
    if (state.place_of(thing) == state[thing].in) {
        return fail(
            fmt::format(R"("{}" is where the world puts it, so there is nothing to take back.)",
                        state[thing].name));
    }
    return thing;
}

void reclaim_thing(Turn& turn, Ref thing) {
    const State& state = turn.state();
    const Ref carrier = state.carrier_of(thing);
    const Ref to = place_within_reach(state, turn.world().start);
    note_loss(turn, thing);
    turn.move(thing, to);
    turn.set({Aspect::hidden, thing}, 0);
    turn.note(happening::Returned{.from = state.is_player(carrier) ? carrier : none,
                                  .things = {thing},
                                  .to = to,
                                  .is_by_moderator = true});
}

}  // namespace stanze::world
