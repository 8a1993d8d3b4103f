#include "world/verbs/counting.hpp"

#include <algorithm>

#include "world/rules/absence.hpp"
#include "world/rules/bodies.hpp"
#include "world/rules/goods.hpp"
#include "world/state/amounts.hpp"
#include "world/state/sight.hpp"
#include "world/state/wares.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;

// These are the holders that show some, by how the actor stands to them.
struct Sources {
    Sources(const State& state, Ref actor, Ref thing, Ref only) {
        for (const Ref holder :
             only != none ? std::vector{only} : maybe_showing_some(state, actor, thing)) {
            if (!shows_some(state, actor, holder, thing)) {
                continue;
            }
            const Ref owner = owner_of(state, holder);
            if (const Ref seller = seller_within(state, holder, thing); seller != none) {
                keeper = seller;
            } else if (owner == none) {
                free.push_back(holder);
            } else if (owner != actor) {
                other = owner;
            } else if (holder != actor) {
                own_bags.push_back(holder);
            } else {
                is_in_hand = true;
            }
        }
    }

    std::vector<Ref> free;
    std::vector<Ref> own_bags;
    Ref keeper = none;
    Ref other = none;
    bool is_in_hand = false;
};

// Returns the holders among one absent player's belongings that show some.
std::vector<Ref> holders_away(const State& state, Ref thing, Ref only) {
    std::vector<Ref> holders;
    if (state.oracle() != nullptr) {
        return holders;
    }
    for (const Ref player : state.absent_players()) {
        for (const Ref pile :
             holders.empty() ? things_showing(state, player) : std::vector<Ref>{}) {
            if (state.kind_of(pile) == thing &&
                (only == none || only == player || only == state.place_of(pile))) {
                holders.push_back(state.place_of(pile));
            }
        }
    }
    return holders;
}

Ref source_named(const Action& action) {
    return action.from != none ? action.from : action.target;
}

// Returns how many of those in the holders the action is for.
Result<Value, Refusal> count_among(const State& state, const std::vector<Ref>& holders,
                                   const Action& action, Refusal::Reason if_too_few) {
    const Value wanted = action.count >= several ? 1 : std::max<Value>(action.count, 1);
    if (is_amount_in(state, holders, action.thing, {wanted, any_number.most})) {
        return action.count >= several ? amount_among(state, holders, action.thing) : wanted;
    }
    Value there_are = 0;
    for (const Ref holder : holders) {
        there_are += state.peek(amount_cell(holder, action.thing));
    }
    return fail(refusal_about(if_too_few, {{action.thing, there_are}}));
}

// "All" is as many as can be carried.
Value count_to_carry(const State& state, Ref carrier, const Action& action, Value count) {
    const Value fit = how_many_fit(state, carrier, action.thing);
    return count <= fit ? count : (action.count >= several ? fit : 0);
}

Tried take_from(Turn& turn, const Action& action, const std::vector<Ref>& holders) {
    const State& state = turn.state();
    return count_among(state, holders, action, too_few_here).and_then([&](Value wanted) -> Tried {
        const Ref first = holders.front();
        const Ref owner = owner_of(state, first);
        const Value count =
            owner == turn.actor() ? wanted : count_to_carry(state, turn.actor(), action, wanted);
        if (count == 0) {
            const Value least = action.count >= several ? 1 : wanted;
            return fail(refusal_about(too_heavy_a_lot, {{action.thing, least}}));
        }
        if (owner != none && owner != turn.actor()) {
            note_missed(turn, owner, action.thing);
        }
        const Ref source = owner != none && owner != turn.actor() ? owner : first;
        const bool names_source = holders.size() == 1 && !state.world().is_room(source);
        transfer(turn, {action.thing, count}, holders, turn.actor());
        turn.note(happening::Did{{.verb = verb::take,
                                  .thing = action.thing,
                                  .target = names_source ? source : none,
                                  .count = count}});
        return {};
    });
}

bool has_verb(const Action& action, std::string_view name) {
    const Verb* verb = find_verb(action.verb);
    return verb != nullptr && verb->name == name;
}

// Not even a rule lets a player eat, give or use what they have not paid for.
bool needs_owning(const Action& action, Ref what) {
    const Verb* verb = find_verb(action.verb);
    if (verb == nullptr || verb->name == verb::sell) {
        return false;
    }
    return what == action.thing ? verb->prefers == Verb::Prefers::held : verb->name == verb::attack;
}

bool is_touched(const Action& action, Ref what) {
    const Verb* verb = find_verb(action.verb);
    return verb == nullptr || verb->touches == Verb::Touches::both ||
           (verb->touches == Verb::Touches::only_the_thing && what == action.thing);
}

Tried reach_of_counted(const Turn& turn, const Action& action, Ref what) {
    const State& state = turn.state();
    const Ref actor = turn.actor();
    Ref other = none;
    for (const Ref holder : maybe_showing_some(state, actor, what)) {
        if (!shows_some(state, actor, holder, what)) {
            continue;
        }
        const Ref owner = owner_of(state, holder);
        if (owner != actor && state.is_player(owner) && is_touched(action, what)) {
            other = owner;
        } else if (seller_within(state, holder, what) == none) {
            return {};
        }
    }
    if (const Ref keeper = seller_in_sight(state, actor, what); keeper != none) {
        return needs_owning(action, what) ? fail(refusal_of_ware(state, keeper, what)) : Tried{};
    }
    const std::vector<Ref> away = holders_away(state, what, none);
    if (!away.empty() && state.is_among_friends() && has_verb(action, verb::take)) {
        return {};
    }
    if (other != none && !has_verb(action, verb::buy)) {
        return has_verb(action, verb::take)
                   ? fail(refusal_about(held_by_another, {{other}, {what, several}}))
                   : fail(refusal_about(none_held, {{what, 0}}));
    }
    if (away.empty()) {
        return refuse(not_here);
    }
    return fail(refusal_about(held_by_absent, {{owner_of(state, away.front())}, {what, several}}));
}

}  // namespace

std::optional<Tried> reach_of_goods(const Turn& turn, const Action& action, Ref what) {
    const State& state = turn.state();
    if (state.world().counted_things.empty() || state.is_pile(what)) {
        return std::nullopt;
    }
    if (state[what].counted) {
        return reach_of_counted(turn, action, what);
    }
    if (state.is_player(what) && !state.is_played(what) && action.thing != none &&
        state[action.thing].counted && has_verb(action, verb::take)) {
        return Tried{};
    }
    const Ref keeper = seller_in_sight(state, turn.actor(), what);
    if (keeper != none && needs_owning(action, what)) {
        return fail(refusal_of_ware(state, keeper, what));
    }
    // A ware may be looked at and bought, though it is shut in a machine.
    const bool is_enough =
        keeper != none &&
        (!is_touched(action, what) || has_verb(action, verb::buy) || has_verb(action, verb::take));
    return is_enough ? std::optional(Tried{}) : std::nullopt;
}

Ref where_to_reach(const State& state, Ref actor, const Action& action, Ref what) {
    if (what == none || state.world().counted_things.empty()) {
        return what;
    }
    if (what == action.thing && (has_verb(action, verb::buy) || has_verb(action, verb::sell))) {
        for (const Ref keeper : state.shopkeepers()) {
            const Shop& shop = *state[keeper].shop;
            if (price_among(has_verb(action, verb::buy) ? shop.sells : shop.buys, what) &&
                is_keeper_in_sight(state, actor, keeper)) {
                return keeper;
            }
        }
    }
    if (!state[what].counted || state.is_pile(what)) {
        return what;
    }
    const Sources sources(state, actor, what, action.from);
    const bool has_own = sources.is_in_hand || !sources.own_bags.empty();
    if (sources.free.empty() || (has_own && !has_verb(action, verb::take))) {
        return none;
    }
    return pile_of(state, sources.free.front(), what);
}

Refusal refusal_of_ware(const State& state, Ref keeper, Ref thing) {
    const Shop& shop = *state[keeper].shop;
    return refusal_about(for_sale,
                         {{thing, 1}, {shop.money, price_among(shop.sells, thing).value_or(0)}});
}

Result<Handful, Refusal> handful_for(const Turn& turn, const Action& action) {
    const State& state = turn.state();
    std::vector<Ref> holders = holders_at_hand(state, turn.actor(), action.thing);
    if (std::ranges::count(holders, action.from) > 0) {
        holders = {action.from};
    }
    std::erase(holders, action.target);
    if (!is_amount_in(state, holders, action.thing, {1, any_number.most})) {
        return fail(refusal_about(not_held, {{action.thing, several}}));
    }
    return count_among(state, holders, action, too_few_held).map([&](Value count) {
        return Handful{{action.thing, count}, holders};
    });
}

Tried take_some(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref only = source_named(action);
    const Sources sources(state, turn.actor(), action.thing, only);
    if (!sources.free.empty() || !sources.own_bags.empty()) {
        return take_from(turn, action, sources.free.empty() ? sources.own_bags : sources.free);
    }
    const Ref seller = seller_in_sight(state, turn.actor(), action.thing);
    if (sources.keeper != none || (seller != none && (only == none || only == seller))) {
        return fail(
            refusal_of_ware(state, sources.keeper != none ? sources.keeper : seller, action.thing));
    }
    if (const std::vector<Ref> away = holders_away(state, action.thing, only); !away.empty()) {
        if (state.is_among_friends()) {
            return take_from(turn, action, away);
        }
        if (only != none) {
            return refuse(held_by_absent, {owner_of(state, away.front()), action.thing});
        }
    }
    if (sources.other != none) {
        return fail(refusal_about(held_by_another, {{sources.other}, {action.thing, several}}));
    }
    if (only != none && !state.is(Aspect::open, only)) {
        return refuse(closed, {only});
    }
    return fail(refusal_about(none_here, {{action.thing, 0}}));
}

Tried drop_some(Turn& turn, const Action& action) {
    const auto handful = handful_for(turn, action);
    if (!handful) {
        return fail(handful.error().reason == not_held
                        ? refusal_about(none_held, {{action.thing, 0}})
                        : handful.error());
    }
    transfer(turn, handful->lot, handful->holders, turn.room());
    turn.note(
        happening::Did{{.verb = verb::drop, .thing = action.thing, .count = handful->lot.count}});
    return {};
}

Result<Action, Refusal> hand_over_some(Turn& turn, Action action) {
    const State& state = turn.state();
    const auto handful = handful_for(turn, action);
    if (!handful) {
        return fail(handful.error());
    }
    const Value wanted = handful->lot.count;
    const Value count = state.is_player(action.target)
                            ? count_to_carry(state, action.target, action, wanted)
                            : wanted;
    if (count == 0) {
        return fail(refusal_about(too_heavy_for, {{action.target}, {action.thing, wanted}}));
    }
    action.count = transfer(turn, {action.thing, count}, handful->holders, action.target);
    return action;
}

}  // namespace stanze::world
