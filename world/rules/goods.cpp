#include "world/rules/goods.hpp"

#include <algorithm>

#include "schema/limits.hpp"
#include "world/rules/conditions.hpp"
#include "world/state/amounts.hpp"

namespace stanze::world {
namespace {

// Moving never loses any, so a holder may come to have more than can be made at once.
constexpr Range any_amount{0, any_number.most};

// Where puzzles are personal, the other players need them too.
void refill_first_piles(Turn& turn, Lot lot) {
    for (const auto& [holder, first] : turn.state()[lot.thing].counted->piles) {
        const Cell pile = amount_cell(holder, lot.thing);
        if (lot.count > 0 && turn.state().is_in(pile, {0, first - 1})) {
            const Value put_back = std::min(lot.count, first - turn.state().get(pile));
            turn.add(pile, put_back, any_amount);
            lot.count -= put_back;
        }
    }
}

}  // namespace

Value transfer(Turn& turn, Lot lot, std::span<const Ref> from, Ref to) {
    const State& state = turn.state();
    Value moved = 0;
    for (const Ref holder : from) {
        const Cell pile = amount_cell(holder, lot.thing);
        const Value wanted = lot.count - moved;
        if (wanted == 0 || holder == to) {
            continue;
        }
        const bool has_enough = lot.count < several && state.is_in(pile, {wanted, any_amount.most});
        if (const Value taken = has_enough ? wanted : state.get(pile); taken > 0) {
            turn.add(pile, -taken, any_amount);
            moved += taken;
        }
    }
    if (to != none && moved > 0) {
        turn.add(amount_cell(to, lot.thing), moved, any_amount);
    } else if (to == none && turn.world().has_personal_puzzles) {
        refill_first_piles(turn, {lot.thing, moved});
    }
    return moved;
}

Value create(Turn& turn, Lot lot, Ref holder) {
    const Cell pile = amount_cell(holder, lot.thing);
    const Value room = limits::count_of_a_thing - turn.state().peek(pile);
    const Value made = std::max<Value>(std::min(lot.count, room), 0);
    if (made > 0) {
        turn.add(pile, made, any_amount);
    }
    return made;
}

void change_amount(Turn& turn, const effect::ChangeAmount& change) {
    const Ref named = change.holder != none ? change.holder : turn.actor();
    const Ref holder = change.is_here ? turn.room() : named;
    if (holder == none) {
        return;
    }
    const State& state = turn.state();
    const Lot lot{change.thing, std::clamp<Value>(value_of(state, turn.actor(), change.amount), 0,
                                                  any_amount.most)};
    const Value by = change.takes
                         ? -transfer(turn, lot, holders_within(state, holder, lot.thing), none)
                         : create(turn, lot, holder);
    if (by != 0) {
        turn.note(happening::AmountChanged{holder, lot.thing, by});
    }
}

void move_amounts(Turn& turn, Ref from, Ref to) {
    for (const Ref thing : turn.world().counted_things) {
        transfer(turn, {thing, every_one}, std::span(&from, 1), to);
    }
}

void move_pile(Turn& turn, Ref pile, Ref to) {
    const Ref holder = turn.state().holder_of_pile(pile);
    transfer(turn, {turn.state().kind_of(pile), every_one}, std::span(&holder, 1), to);
}

void return_amounts(Turn& turn, Ref player) {
    const State& state = turn.state();
    for (const Ref thing : turn.world().counted_things) {
        const std::vector<Ref> holders = holders_within(state, player, thing);
        const Value gathered =
            amount_among(state, holders, thing) - state[thing].counted->for_each_player;
        for (const Ref holder : holders) {
            turn.set(amount_cell(holder, thing), 0);
        }
        turn.set(amount_cell(player, thing), state[thing].counted->for_each_player);
        refill_first_piles(turn, {thing, gathered});
    }
}

Refusal refusal_about(Refusal::Reason reason, std::initializer_list<Lot> lots) {
    Refusal refusal{reason};
    for (const Lot& lot : lots) {
        refusal.about.push_back(lot.thing);
        refusal.amounts.push_back(lot.count);
    }
    return refusal;
}

}  // namespace stanze::world
