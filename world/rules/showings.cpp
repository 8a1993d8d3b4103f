#include "world/rules/showings.hpp"

#include <algorithm>

#include "world/rules/audiences.hpp"
#include "world/rules/cutscenes.hpp"
#include "world/rules/decisions.hpp"

namespace stanze::world {
namespace {

// It is a point or a decision.
bool is_waiting_at(const State& state, Ref actor, Symbol where) {
    return state.is(Aspect::waiting, actor, index_of(where)) ||
           (state.world().decisions.contains(where) &&
            find_audience(state, Aspect::deciding, where, actor).has_value());
}

bool is_join_ready(const State& state, Ref actor, Symbol point) {
    const World& world = state.world();
    const auto& join = std::get<effect::Linger>(world.code[index_of(world.wait_points.at(point))]);
    return is_waiting_at(state, actor, point) && !is_waiting_at_any(state, actor, join.awaited);
}

}  // namespace

const Cutscene& cutscene_in(const World& world, const Cell& playing) {
    return world.cutscenes.at(Symbol{playing.item});
}

Ref actor_of(const State& state, const Cell& playing) {
    return unmarked(state.peek(playing));
}

bool is_waiting_at_any(const State& state, Ref actor, const std::vector<Symbol>& places) {
    return std::ranges::any_of(places,
                               [&](Symbol where) { return is_waiting_at(state, actor, where); });
}

std::optional<Cell> next_wait(const State& state, const Cell& playing) {
    const Cutscene& cutscene = cutscene_in(state.world(), playing);
    const Ref actor = actor_of(state, playing);
    for (const Symbol point : cutscene.joins) {
        if (is_join_ready(state, actor, point)) {
            return Cell{Aspect::waiting, actor, index_of(point)};
        }
    }
    std::optional<Cell> next;
    for (const Symbol point : cutscene.points) {
        const Cell wait{Aspect::waiting, actor, index_of(point)};
        if (state.peek(wait) != 0 && (!next || state.peek(wait) < state.peek(*next))) {
            next = wait;
        }
    }
    return next;
}

bool is_under_way(const State& state, const Cell& playing) {
    if (state.peek(playing) == 0) {
        return false;
    }
    return next_wait(state, playing) ||
           std::ranges::any_of(cutscene_in(state.world(), playing).decisions, [&](Symbol id) {
               const auto audience =
                   find_audience(state, Aspect::deciding, id, actor_of(state, playing));
               return audience &&
                      can_be_decided(state, {Aspect::deciding, *audience, index_of(id)});
           });
}

std::vector<Cell> cutscenes_holding(const State& state, Ref player) {
    std::vector<Cell> holding;
    if (state.oracle() != nullptr) {
        return holding;
    }
    for (const auto& [id, cutscene] : state.world().cutscenes) {
        for (const Ref audience : {player, state.place_of(player), none}) {
            if (const Cell playing{Aspect::held, audience, index_of(id)};
                is_under_way(state, playing)) {
                holding.push_back(playing);
            }
        }
    }
    return holding;
}

bool is_in_a_cast(const State& state, Ref character) {
    for (const auto& [id, cutscene] : state.world().cutscenes) {
        if (std::ranges::count(cutscene.cast, character) == 0) {
            continue;
        }
        const auto plays_for = [&, item = index_of(id)](Ref audience) {
            return is_under_way(state, {Aspect::held, audience, item});
        };
        if (plays_for(none) || plays_for(state.place_of(character)) ||
            std::ranges::any_of(state.present_players(), [&](Ref player) {
                return plays_for(player) || plays_for(state.place_of(player));
            })) {
            return true;
        }
    }
    return false;
}

}  // namespace stanze::world
