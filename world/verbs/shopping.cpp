#include <algorithm>

#include "schema/limits.hpp"
#include "world/model/lists.hpp"
#include "world/rules/bodies.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/goods.hpp"
#include "world/state/amounts.hpp"
#include "world/state/wares.hpp"
#include "world/verbs/carrying.hpp"
#include "world/verbs/counting.hpp"
#include "world/verbs/families.hpp"

namespace stanze::world::families {
namespace {

const std::vector<Price>& prices_of(const State& state, Ref keeper, bool is_sale) {
    return is_sale ? state[keeper].shop->buys : state[keeper].shop->sells;
}

// "buy bun for 2 coins" names no keeper, and "buy from the baker" no thing.
Ref keeper_named(const State& state, const Action& action) {
    if (action.target != none) {
        return state[action.target].counted ? none : action.target;
    }
    const bool is_keeper =
        action.thing != none && state[action.thing].shop &&
        std::ranges::none_of(state.shopkeepers(), [&](Ref keeper) {
            return price_among(prices_of(state, keeper, action.verb == verb::sell), action.thing)
                .has_value();
        });
    return is_keeper ? action.thing : none;
}

// In a world with no shop, these verbs are as any other that only the author's rules know.
Result<std::vector<Ref>, Refusal> keepers_for(const Turn& turn, const Action& action) {
    const State& state = turn.state();
    const RuleBook& rules = turn.world().rules;
    if (state.shopkeepers().empty() && rules.knows(action.verb)) {
        return action.thing == none && rules.takes_a_thing(action.verb)
                   ? refuse(needs_thing, {}, action.verb)
                   : refuse(nothing_happens);
    }
    const Ref named = keeper_named(state, action);
    std::vector<Ref> keepers = filtered(state.shopkeepers(), [&](Ref keeper) {
        return (named == none || named == keeper) &&
               is_keeper_in_sight(state, turn.actor(), keeper);
    });
    if (keepers.empty()) {
        return named == none ? refuse(no_shop) : refuse(keeps_no_shop, {named});
    }
    return keepers;
}

// Keeps those who will deal with the actor, or says why the first of them will not.
Result<std::vector<Ref>, Refusal> those_open(Turn& turn, const std::vector<Ref>& keepers) {
    const State& state = turn.state();
    std::vector<Ref> open =
        filtered(keepers, [&](Ref keeper) { return holds(turn, state[keeper].shop->conditions); });
    if (!open.empty()) {
        return open;
    }
    const std::string& otherwise = state[keepers.front()].shop->otherwise;
    return otherwise.empty() ? refuse(shop_closed, {keepers.front()})
                             : refuse(authored, {}, otherwise);
}

// Of several shops in one room, the one with the best price serves.
Result<Ref, Refusal> keeper_to_deal_with(Turn& turn, const Action& action,
                                         const std::vector<Ref>& keepers) {
    const State& state = turn.state();
    const bool is_sale = action.verb == verb::sell;
    const auto price_at = [&](Ref keeper) {
        return price_among(prices_of(state, keeper, is_sale), action.thing);
    };
    auto dealers = filtered(keepers, [&](Ref keeper) { return price_at(keeper).has_value(); });
    if (dealers.empty()) {
        return fail(refusal_about(is_sale ? not_bought : not_sold,
                                  {{keepers.front()}, {action.thing, several}}));
    }
    return those_open(turn, dealers).and_then([&](std::vector<Ref> open) -> Result<Ref, Refusal> {
        const Ref first = open.front();
        std::erase_if(open, [&](Ref keeper) {
            return !is_sale && !is_in_stock(state, keeper, action.thing);
        });
        if (open.empty()) {
            return fail(refusal_about(sold_out, {{first}, {action.thing, several}}));
        }
        return std::ranges::min(open, {}, [&](Ref keeper) {
            return price_at(keeper).value_or(0) * (is_sale ? -1 : 1);
        });
    });
}

Tried can_receive(const State& state, Ref player, Lot gained, Lot given) {
    if (state[gained.thing].counted &&
        state.peek(amount_cell(player, gained.thing)) + gained.count > limits::count_of_a_thing) {
        return fail(refusal_about(too_many, {{gained.thing, limits::count_of_a_thing}}));
    }
    return can_carry(state, player, gained, given) ? Tried{}
                                                   : fail(refusal_about(too_heavy_a_lot, {gained}));
}

Result<Lot, Refusal> lot_to_buy(const State& state, Ref keeper, const Action& action) {
    const Ref thing = action.thing;
    const Value count = action.count == several ? 1 : std::max<Value>(action.count, 1);
    if (!state[thing].counted) {
        return Lot{thing, 1};
    }
    if (never_runs_out(state, keeper, thing)) {
        if (count > limits::count_of_a_thing) {
            return refuse(needs_number, {thing});
        }
        return Lot{thing, count};
    }
    const std::vector<Ref> shelves = holders_within(state, keeper, thing);
    if (count != every_one && is_amount_in(state, shelves, thing, {count, any_number.most})) {
        return Lot{thing, count};
    }
    const Lot stock{thing, amount_among(state, shelves, thing)};
    if (count != every_one) {
        return fail(refusal_about(too_few_in_stock, {{keeper}, stock}));
    }
    return stock;
}

Tried buy_from(Turn& turn, Ref keeper, Lot lot) {
    const State& state = turn.state();
    const Ref buyer = turn.actor();
    const Shop& shop = *state[keeper].shop;
    const Lot price{shop.money, price_among(shop.sells, lot.thing).value_or(0) * lot.count};
    const std::vector<Ref> purses = holders_at_hand(state, buyer, shop.money);
    if (!is_amount_in(state, purses, shop.money, {price.count, any_number.most})) {
        const Value has = state.oracle() == nullptr ? amount_among(state, purses, shop.money) : 0;
        return fail(refusal_about(cannot_afford, {lot, price, {shop.money, has}}));
    }
    return can_receive(state, buyer, lot, price).map([&] {
        transfer(turn, price, purses, none);
        turn.note(happening::Dealt{keeper, lot, price});
        if (!state[lot.thing].counted) {
            turn.move(lot.thing, buyer);
            turn.set({Aspect::bought, lot.thing}, 1);
            score_for(turn, lot.thing);
        } else if (never_runs_out(state, keeper, lot.thing)) {
            create(turn, lot, buyer);
        } else {
            transfer(turn, lot, holders_within(state, keeper, lot.thing), buyer);
        }
    });
}

// The price is for the bag alone, so the seller keeps what was in it.
void tip_out(Turn& turn, Ref bag) {
    const State& state = turn.state();
    if (!state[bag].takes_things() || state.is(Aspect::locked, bag)) {
        return;
    }
    const auto inside = state.maybe_at(bag);
    for (const Ref thing : std::vector(inside.begin(), inside.end())) {
        if (is_portable(state[thing]) && state.is_at(thing, bag) &&
            !state.is(Aspect::hidden, thing)) {
            turn.move(thing, turn.actor());
        }
    }
    move_amounts(turn, bag, turn.actor());
}

Tried sell_to(Turn& turn, Ref keeper, Action action) {
    const State& state = turn.state();
    const Ref thing = action.thing;
    action.target = none;
    const auto handful =
        state[thing].counted
            ? handful_for(turn, action)
            : can_part_with(state, turn.actor(), thing).map([&] { return Handful{{thing, 1}}; });
    if (!handful) {
        return fail(handful.error());
    }
    const Shop& shop = *state[keeper].shop;
    const Lot price{shop.money, price_among(shop.buys, thing).value_or(0) * handful->lot.count};
    return can_receive(state, turn.actor(), price, handful->lot).map([&] {
        const bool is_kept =
            price_among(shop.sells, thing) && !never_runs_out(state, keeper, thing);
        turn.note(happening::Dealt{keeper, handful->lot, price, true});
        if (state[thing].counted) {
            transfer(turn, handful->lot, handful->holders, is_kept ? keeper : none);
        } else {
            tip_out(turn, thing);
            turn.move(thing, is_kept ? keeper : none);
        }
        create(turn, price, turn.actor());
    });
}

Tried deal(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const bool is_sale = action.verb == verb::sell;
    const auto keepers = keepers_for(turn, action);
    if (!keepers) {
        return fail(keepers.error());
    }
    if (action.thing == none || action.thing == keeper_named(state, action)) {
        return those_open(turn, *keepers).map([&](const std::vector<Ref>& open) {
            turn.note(happening::ListedWares{open, is_sale});
        });
    }
    return keeper_to_deal_with(turn, action, *keepers).and_then([&](Ref keeper) {
        return is_sale ? sell_to(turn, keeper, action)
                       : lot_to_buy(state, keeper, action).and_then([&](Lot lot) {
                             return buy_from(turn, keeper, lot);
                         });
    });
}

// Buying several is no more than buying one again and again.
template <bool IsSale>
void add_deals(MoveList& list, Ref keeper) {
    if (list.state[keeper].shop) {
        for (const Price& price : prices_of(list.state, keeper, IsSale)) {
            const bool has_rivals = std::ranges::any_of(list.state.shopkeepers(), [&](Ref other) {
                return other != keeper && list.is_in_scope(other) &&
                       price_among(prices_of(list.state, other, IsSale), price.thing);
            });
            list.add({.thing = price.thing, .target = has_rivals ? keeper : none});
        }
    }
}

// clang-format off
constexpr Verb shopping_rows[] = {
    {.name = verb::buy, .syntax = Syntax::maybe_thing,
     .prefers = Prefers::not_held, .perform = deal, .npcs_may = never,
     .moves = {.order = 92, .add_for = add_deals<false>}, .icon = "trade", .group = "Shops"},
    {.name = verb::sell, .syntax = Syntax::maybe_thing, .prefers = Prefers::held,
     .perform = deal, .npcs_may = never, .moves = {.order = 93, .add_for = add_deals<true>},
     .icon = "trade", .group = "Shops"},
};
// clang-format on

}  // namespace

constinit const std::span<const Verb> shopping = shopping_rows;

}  // namespace stanze::world::families
