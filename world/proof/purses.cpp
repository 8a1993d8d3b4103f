#include "world/proof/purses.hpp"

#include <algorithm>
#include <numeric>

#include "world/model/names.hpp"
#include "world/model/reads_and_writes.hpp"
#include "world/proof/scenario.hpp"
#include "world/rules/decisions.hpp"
#include "world/state/sight.hpp"

namespace stanze::world::proof {
namespace {

// This adds up all that can come into the game, and all that is asked for.
struct Budget {
    Value supply = 0;
    Value demand = 0;
    Value step = 0;

    void add(Value& sum, Value amount, Value times = 1) {
        sum += amount * times;
        step = std::gcd(step, amount);
    }
};

void note_prices(const Shop& shop, std::map<Ref, Budget>& budgets) {
    Budget& money = budgets[shop.money];
    for (const Price& price : shop.sells) {
        money.add(money.demand, price.amount);
    }
    for (const Price& price : shop.buys) {
        money.add(money.supply, price.amount);
    }
}

// Players may turn all their money into what a shop will buy back.
void note_wares(const Shop& shop, std::map<Ref, Budget>& budgets) {
    constexpr Value most_hoarded = 40;
    for (const Price& price : shop.sells) {
        if (const auto ware = budgets.find(price.thing); ware != budgets.end()) {
            const Value affordable = budgets[shop.money].supply / std::max<Value>(price.amount, 1);
            ware->second.add(
                ware->second.supply, 1,
                price_among(shop.buys, price.thing) ? std::min(affordable, most_hoarded) : 1);
        }
    }
}

void note_rules(const World& world, Value players, std::map<Ref, Budget>& budgets) {
    constexpr Value unknown_amount = 50;
    for (const Effect& any : world.code) {
        if (const auto* change = std::get_if<effect::ChangeAmount>(&any)) {
            Budget& budget = budgets[change->thing];
            budget.add(change->takes ? budget.demand : budget.supply,
                       std::abs(change->amount.times),
                       change->amount.variable ? unknown_amount : players);
        }
    }
    for_each_read(world, [&](const Reads& reads) {
        for (const auto& [slot, range] : reads.cells) {
            if (slot.cell.aspect == Aspect::amount) {
                const Value bound = range.most < any_number.most ? range.most : range.least;
                budgets[kind_in(slot.cell)].demand += std::max<Value>(bound, 0);
            }
        }
    });
}

// The rules see nothing of a lump that is put down, lies on the floor or is picked up again.
bool is_floor_guarded(const World& world, Ref kind) {
    const auto sweeps_it_up = [&](const Effect& any) {
        const auto* change = std::get_if<effect::ChangeAmount>(&any);
        return change != nullptr && change->thing == kind && change->takes &&
               (change->is_here || world.is_room(change->holder));
    };
    const auto bars_it = [&](const Entity& any) {
        return any.crossing && std::ranges::count(any.crossing->things, kind) > 0;
    };
    return !world.rules.matching(verb::take, kind).empty() ||
           !world.rules.matching(verb::drop, kind).empty() ||
           std::ranges::any_of(world.code, sweeps_it_up) ||
           std::ranges::any_of(world.entities, bars_it);
}

Move move_of_lump(Ref kind, Ref player, const char* verb, Ref receiver) {
    const auto event = [=, name = std::string_view(verb)](Turn& turn) {
        const State& state = turn.state();
        const Cell bearer = bearer_cell(kind);
        if (has_to_decide(state, player)) {
            return;
        }
        if (name == verb::take) {
            if (state.is_in(bearer, exactly(turn.room())) && is_lit(state, turn.room())) {
                turn.set(bearer, index_of(player));
            }
        } else if (state.is_in(bearer, exactly(player)) &&
                   (receiver == none ||
                    (state.is_played(receiver) && state.is_at(receiver, turn.room())))) {
            turn.set(bearer, index_of(receiver == none ? turn.room() : receiver));
        }
    };
    return {.actor = player,
            .action = {.verb = verb, .thing = kind, .target = receiver, .count = every_one},
            .event = event};
}

// Players might have shared the lump out beforehand, so any of them might have what it takes.
Move pretence_of_sharing(const Scenario& scenario, Ref kind, Ref player) {
    return {.kind = Move::Kind::pretence,
            .actor = player,
            .event =
                [=, &scenario](Turn& turn) {
                    const Range hands{index_of(scenario.players.front()),
                                      index_of(scenario.players.back())};
                    if (turn.state().is_in(bearer_cell(kind), hands)) {
                        turn.set(bearer_cell(kind), index_of(player));
                    }
                },
            .trust = Trust::generous};
}

void add_moves_of_lump(Scenario& scenario, Ref kind, Ref player) {
    scenario.moves.push_back(move_of_lump(kind, player, verb::take, none));
    scenario.moves.push_back(move_of_lump(kind, player, verb::drop, none));
    for (const Ref other : scenario.players) {
        if (other != player) {
            scenario.moves.push_back(move_of_lump(kind, player, verb::give, other));
        }
    }
    if (scenario.players.size() > 1) {
        scenario.moves.push_back(pretence_of_sharing(scenario, kind, player));
    }
}

// Moving one at a time is enough to get any share anywhere.
void add_moves_of_one(Scenario& scenario, Ref kind, Ref player) {
    for (const char* verb : {verb::take, verb::drop}) {
        scenario.moves.push_back({.actor = player, .action = {verb, kind}});
    }
    for (const Ref other : scenario.players) {
        if (other != player) {
            scenario.moves.push_back({.actor = player, .action = {verb::give, kind, other}});
        }
    }
}

}  // namespace

std::map<Ref, Purse> purses_in(const State& state, bool may_pool) {
    const World& world = state.world();
    const auto players = std::ssize(state.present_players());
    std::map<Ref, Budget> budgets;
    for (const Ref kind : world.counted_things) {
        Budget& budget = budgets[kind];
        budget.add(budget.supply, world[kind].counted->for_each_player, players);
        for (const auto& [holder, count] : world[kind].counted->piles) {
            budget.add(budget.supply, count);
        }
    }
    note_rules(world, players, budgets);
    for (const auto note : {note_prices, note_wares}) {
        for (const Ref keeper : state.shopkeepers()) {
            note(*world[keeper].shop, budgets);
        }
    }
    std::map<Ref, Purse> purses;
    for (const auto& [kind, budget] : budgets) {
        const Value step = std::max<Value>(budget.step, 1);
        const bool is_a_burden = world[kind].weight > 0 && world.total_weight > world.carry / 2;
        purses[kind] = {may_pool && !is_a_burden && !is_floor_guarded(world, kind) &&
                            lump_in(state, kind).has_value(),
                        ((std::max(budget.supply, budget.demand) / step) + 1) * step, step};
    }
    return purses;
}

std::optional<Lump> lump_in(const State& state, Ref kind) {
    Lump lump;
    for (const Ref player : state.present_players()) {
        if (const Value count = state.peek({Aspect::amount, player, index_of(kind)}); count > 0) {
            if (lump.place != none) {
                return std::nullopt;
            }
            lump = {player, count};
        }
    }
    return lump;
}

bool note_purse(const State& state, Ref kind, const std::map<Cell, Value>& believed,
                std::map<Cell, Value>& known) {
    const auto bearer = believed.find(bearer_cell(kind));
    if (bearer == believed.end()) {
        return true;
    }
    const auto lump = lump_in(state, kind);
    if (!lump || lump->place != none) {
        return lump.has_value();
    }
    known.insert(*bearer);
    const auto purse = believed.find(purse_cell(kind));
    const Cell pile{Aspect::amount, static_cast<Ref>(bearer->second), index_of(kind)};
    if (purse != believed.end() && state.peek(pile) >= purse->second) {
        known.insert(*purse);
        known[pile] = state.peek(pile) - purse->second;
    }
    return true;
}

void add_moves_of_purses(Scenario& scenario) {
    std::erase_if(scenario.moves, [&](const Move& move) {
        const Action& action = move.action;
        return action.count == every_one && is_among(action.verb, "give,drop") &&
               scenario.purses.contains(action.thing);
    });
    for (const auto& [kind, purse] : scenario.purses) {
        for (const Ref player : scenario.players) {
            (purse.is_pooled ? add_moves_of_lump : add_moves_of_one)(scenario, kind, player);
        }
    }
}

}  // namespace stanze::world::proof
