#include "world/proof/moves.hpp"

#include <algorithm>
#include <set>

#include "world/model/reads_and_writes.hpp"
#include "world/verbs/moves.hpp"

namespace stanze::world::proof {
namespace {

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
        if (entity.crossing) {
            named.insert(entity.crossing->things.begin(), entity.crossing->things.end());
        }
    }
    return named;
}

bool has_special_trait(const Entity& thing) {
    return thing.takes_things() || thing.damage > 0 || thing.points != 0 || !thing.parts.empty() ||
           thing.crossing || thing.counted || thing.shop;
}

}  // namespace

bool has_rule_for_any_thing(const World& world) {
    return std::ranges::any_of(world.rules.about(none), [&](const Rule* rule) {
        return rule->on.target != none ||
               std::ranges::any_of(rule->on.verbs, [&](const std::string& verb) {
                   return verb == verb::drop || world.rules.takes_a_thing(verb);
               });
    });
}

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

std::vector<Move> commands_of(const State& state, const std::vector<Ref>& scope) {
    std::vector<Move> moves;
    for (const Action& action : moves_for_proof(state, scope)) {
        for (const Ref player : state.present_players()) {
            moves.push_back({.actor = player, .action = action});
        }
    }
    // This way a route says "give the book to me" only if nothing more sensible will do.
    std::ranges::stable_partition(
        moves, [](const Move& move) { return move.action.target != move.actor; });
    return moves;
}

}  // namespace stanze::world::proof
