#include "world/proof/moves.hpp"

#include <algorithm>
#include <set>

#include "world/model/reads_and_writes.hpp"
#include "world/rules/activities.hpp"
#include "world/rules/clock.hpp"
#include "world/rules/triggers.hpp"
#include "world/verbs/moves.hpp"

namespace stanze::world::proof {
namespace {

// With such a rule any plain thing may set it off, or be impossible to put down.
bool has_rule_for_any_thing(const World& world) {
    return std::ranges::any_of(world.rules.about(none), [&](const Rule* rule) {
        return rule->on.target != none ||
               std::ranges::any_of(rule->on.verbs, [&](const std::string& verb) {
                   return verb == verb::drop || world.rules.takes_a_thing(verb);
               });
    });
}

std::set<Ref> named_anywhere(const World& world) {
    std::set<Ref> named;
    const auto name_cells = [&](const std::vector<SlotRange>& cells) {
        for (const SlotRange& cell : cells) {
            named.insert({cell.slot.cell.subject, cell.place()});
        }
    };
    for_each_read(world, [&](const Reads& reads) {
        name_cells(reads.cells);
        named.insert(reads.carried.begin(), reads.carried.end());
    });
    for_each_write(world, [&](const Writes& writes) {
        name_cells(writes.cells);
        for (const Relocation& move : writes.moves) {
            named.insert({move.what, move.place});
        }
    });
    for (const Rule& rule : world.rules.all()) {
        named.insert({rule.on.thing, rule.on.target});
    }
    for (const Entity& entity : world.entities) {
        named.insert({entity.in, entity.key, entity.weakness});
        named.insert(entity.likes.begin(), entity.likes.end());
    }
    return named;
}

bool has_special_trait(const Entity& thing) {
    return thing.takes_things() || thing.damage > 0 || thing.points != 0 || !thing.parts.empty();
}

void add_timed_moves(const State& state, std::vector<Move>& moves) {
    const World& world = state.world();
    const auto add = [&](std::function<void(Turn&)> event) {
        moves.push_back({.kind = Move::Kind::timed, .event = std::move(event)});
    };
    const auto add_due = [&](Cell due) {
        add([due](Turn& turn) {
            if (turn.state().is(due.aspect, due.subject, due.item)) {
                turn.set(due, 0);
                settle_due(turn, due);
            }
        });
    };
    for (const char* timer : {occasion::after, occasion::every}) {
        for (const Rule* rule : world.rules.matching(timer)) {
            add([rule](Turn& turn) { try_rule(turn, *rule); });
        }
    }
    for (const auto& [point, script] : world.wait_points) {
        add_due({Aspect::waiting, none, index_of(point)});
        for (const Ref player : state.present_players()) {
            add_due({Aspect::waiting, player, index_of(point)});
        }
    }
    for (const auto& [id, activity] : world.society.activities) {
        for (const auto& [body, mind] : world.society.minds) {
            if (activity.effects != Script::empty) {
                add([npc = body, &done = activity](Turn& turn) {
                    turn.act_as(npc, [&] { run_stint_effects(turn, done); });
                });
            }
        }
    }
    for (std::size_t index = 0; index < world.entities.size(); ++index) {
        if (world.entities[index].burns > 0) {
            add_due({Aspect::burning, ref_at(index)});
        }
        for (const Ref player :
             world.entities[index].strength > 0 ? state.present_players() : std::set<Ref>{}) {
            add([=](Turn& turn) { strike_if_enraged(turn, ref_at(index), player); });
        }
    }
}

}  // namespace

std::vector<Ref> scope_of(const State& state) {
    const World& world = state.world();
    std::set<Ref> named = named_anywhere(world);
    named.merge(things_that_moves_need(state));
    bool all_matter = has_rule_for_any_thing(world);
    for_each_write(world, [&](const Writes& writes) {
        all_matter |= std::ranges::count(writes.moves, none, &Relocation::what) > 0;
    });
    std::vector<Ref> scope;
    for (std::size_t index = 0; index < world.entities.size(); ++index) {
        const Entity& entity = world.entities[index];
        // Even its weight cannot matter, unless it starts inside something that is carried about.
        const bool weight_matters =
            entity.weight > 0 && entity.in != none && !world.is_room(entity.in);
        if (entity.kind != Kind::thing || all_matter || named.contains(ref_at(index)) ||
            has_special_trait(entity) || weight_matters) {
            scope.push_back(ref_at(index));
        }
    }
    scope.insert(scope.end(), state.present_players().begin(), state.present_players().end());
    return scope;
}

std::vector<Move> moves_of(const State& state, const std::vector<Ref>& scope) {
    std::vector<Move> moves;
    for (const Action& action : moves_for_proof(state, scope)) {
        for (const Ref player : state.present_players()) {
            moves.push_back({.actor = player, .action = action});
        }
    }
    // This way a route says "give the book to me" only if nothing more sensible will do.
    std::ranges::stable_partition(
        moves, [](const Move& move) { return move.action.target != move.actor; });
    moves.push_back({.kind = Move::Kind::hour, .event = strike_hour});
    add_timed_moves(state, moves);
    return moves;
}

}  // namespace stanze::world::proof
