#include "world/verbs/trading.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <tuple>
#include <utility>

#include "world/model/lists.hpp"
#include "world/rules/bodies.hpp"
#include "world/rules/goods.hpp"
#include "world/state/amounts.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/counting.hpp"
#include "world/verbs/families.hpp"

namespace stanze::world::families {
namespace {

using Why = happening::OfferEnded::Why;

// A trade does no more than two gifts could, so its verbs need no moves of their own.
bool is_tradable(const State& state, Ref owner, Ref thing) {
    return (state[thing].counted || can_part_with(state, owner, thing)) &&
           state.world().rules.matching(verb::give, state.kind_of(thing)).empty();
}

Tried can_trade(const State& state, Ref first, Lot offered, Ref second, Lot wanted) {
    for (const auto& [owner, lot] : {std::pair{first, offered}, {second, wanted}}) {
        if (!is_tradable(state, owner, lot.thing)) {
            return refuse(cannot, {lot.thing}, "trade");
        }
    }
    if (!can_carry(state, second, offered, {})) {
        return fail(refusal_about(too_heavy_for, {{second}, offered}));
    }
    return can_carry(state, first, wanted, offered)
               ? Tried{}
               : fail(refusal_about(too_heavy_for, {{first}, wanted}));
}

std::vector<Ref> find_offerers(const Turn& turn, Ref named) {
    const State& state = turn.state();
    return filtered(state.maybe_characters_at(turn.room()), [&](Ref other) {
        return other != turn.actor() && (named == none || named == other) &&
               asked_by(state, other) == turn.actor();
    });
}

// This is an FNV-1a hash of who offers what for what, with all that is in it. It is made of ids, so
// that it outlasts a restart.
Value fingerprint_of_offer(const State& state, Ref offerer) {
    constexpr std::uint64_t prime = 1099511628211U;
    const Lot offered = offered_by(state, offerer);
    const Lot wanted = wanted_by(state, offerer);
    std::string terms = state[offerer].id.value + '\n' + state[wanted.thing].id.value;
    std::vector<Ref> goods = state.maybe_within(offered.thing);
    goods.push_back(offered.thing);
    for (const Ref thing : goods) {
        terms +=
            '\n' + state[thing].id.value + std::to_string(state.get({Aspect::helpings, thing}));
        for (const Ref pile : state.piles_at(thing)) {
            terms += '\n' + state[pile].id.value + ' ' + std::to_string(state.count_in(pile));
        }
    }
    if (offered.count != 0 || wanted.count != 0) {
        terms += '\n' + std::to_string(offered.count) + ' ' + std::to_string(wanted.count);
    }
    std::uint64_t hash = 14695981039346656037U;
    for (const char byte : terms) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * prime;
    }
    return static_cast<Value>((hash >> 1U) | 1U);
}

void put_offer(Turn& turn, Ref offerer, Lot offered, Lot wanted, Ref other) {
    const bool asks_for_some = wanted.thing != none && turn.state()[wanted.thing].counted;
    turn.set({Aspect::offered, offerer}, index_of(offered.thing));
    turn.set({Aspect::wanted, offerer}, index_of(wanted.thing));
    turn.set({Aspect::offered_count, offerer}, offered.count);
    turn.set({Aspect::wanted_count, offerer}, wanted.count);
    turn.set({Aspect::offered_to, offerer}, index_of(asks_for_some ? other : none));
}

void close_offer(Turn& turn, Ref offerer) {
    take_back_offer(turn, offerer);
    turn.set({Aspect::terms, turn.actor()}, 0);
}

// Returns how many of a counted thing the owner has to hand.
Value amount_to_trade(const State& state, Ref owner, Ref thing) {
    return amount_among(state, holders_at_hand(state, owner, thing), thing);
}

bool can_deliver(const State& state, Ref owner, Lot lot) {
    if (state[lot.thing].counted) {
        return lot.count > 0 && amount_to_trade(state, owner, lot.thing) >= lot.count;
    }
    return state.is_within(lot.thing, owner) && is_in_sight(state, owner, lot.thing);
}

Result<Lot, Refusal> lot_to_offer(const Turn& turn, Action action) {
    if (!turn.state()[action.thing].counted) {
        return can_part_with(turn.state(), turn.actor(), action.thing).map([&] {
            return Lot{action.thing};
        });
    }
    action.target = none;
    return handful_for(turn, action).map([](const Handful& handful) { return handful.lot; });
}

// Returns the player who has what the action asks for.
Result<Ref, Refusal> other_side_of(const Turn& turn, const Action& action) {
    const State& state = turn.state();
    const auto others = filtered(state.maybe_characters_at(turn.room()), [&](Ref other) {
        if (!state.is_player(other) || other == turn.actor()) {
            return false;
        }
        return state[action.target].counted ? (action.partner == none || action.partner == other) &&
                                                  amount_to_trade(state, other, action.target) > 0
                                            : state.carrier_of(action.target) == other;
    });
    if (others.size() == 1) {
        return others.front();
    }
    return others.empty() ? refuse(will_not_trade, {action.target}) : refuse(needs_partner, others);
}

Result<Lot, Refusal> lot_to_ask_for(const State& state, Ref other, const Action& action) {
    if (!state[action.target].counted) {
        return Lot{action.target};
    }
    const Lot all{action.target, amount_to_trade(state, other, action.target)};
    const Value count =
        action.wanted_count >= several ? all.count : std::max<Value>(action.wanted_count, 1);
    if (count > all.count) {
        return fail(refusal_about(too_few_in_stock, {{other}, all}));
    }
    return Lot{action.target, count};
}

// Counted things go first, since the bag that they lie in may go the other way.
void exchange(Turn& turn, Ref first, Lot offered, Ref second, Lot wanted) {
    const State& state = turn.state();
    const std::array sides{std::tuple{first, offered, second}, std::tuple{second, wanted, first}};
    for (const auto& [from, lot, to] : sides) {
        if (state[lot.thing].counted) {
            transfer(turn, lot, holders_at_hand(state, from, lot.thing), to);
        }
    }
    for (const auto& [from, lot, to] : sides) {
        if (!state[lot.thing].counted) {
            turn.move(lot.thing, to);
        }
        const Action gift{.verb = verb::give, .thing = lot.thing, .target = to, .count = lot.count};
        turn.act_as(from, [&] { turn.note(happening::Did{gift}); });
    }
}

// "trade with Bo" and "offer lamp to Bo" each list the next things to choose from.
Tried begin_offer(Turn& turn, const Action& action) {
    const bool has_chosen = action.target != none;
    const Ref other = has_chosen ? action.target : action.thing;
    if (other == turn.actor()) {
        return refuse(will_not_trade, {other});
    }
    const auto offered = has_chosen ? lot_to_offer(turn, action) : Lot{};
    if (!offered) {
        return fail(offered.error());
    }
    if (has_chosen && !is_tradable(turn.state(), turn.actor(), action.thing)) {
        return refuse(cannot, {action.thing}, "trade");
    }
    turn.note(happening::AskedToTrade{other, offered->thing, action.page, offered->count});
    return {};
}

Tried offer(Turn& turn, const Action& action) {
    const State& state = turn.state();
    if (action.target == none || state.is_player(action.target)) {
        return begin_offer(turn, action);
    }
    const auto found = other_side_of(turn, action);
    if (!found) {
        return fail(found.error());
    }
    const Ref other = *found;
    const auto offered = lot_to_offer(turn, action);
    const auto wanted = lot_to_ask_for(state, other, action);
    if (!offered || !wanted) {
        return fail(offered ? wanted.error() : offered.error());
    }
    if (Tried fair = can_trade(state, turn.actor(), *offered, other, *wanted); !fair) {
        return fair;
    }
    if (const Ref earlier = asked_by(state, turn.actor()); earlier != none && earlier != other) {
        turn.note(happening::OfferEnded{turn.actor(), earlier, Why::replaced});
    }
    put_offer(turn, turn.actor(), *offered, *wanted, other);
    // An answer to an earlier offer may be on its way, and must not be taken for this one's.
    if (state.oracle() == nullptr && !state.is(Aspect::terms, other)) {
        turn.set({Aspect::terms, other}, fingerprint_of_offer(state, turn.actor()));
    }
    turn.note(happening::Offered{action.thing, action.target});
    return {};
}

Tried accept(Turn& turn, const Action& action) {
    const State& state = turn.state();
    std::vector<Ref> offerers = find_offerers(turn, action.thing);
    std::erase_if(offerers, [&](Ref other) { return !offer_stands(state, other, turn.actor()); });
    const Cell terms{Aspect::terms, turn.actor()};
    if (offerers.empty()) {
        turn.set(terms, action.thing == none ? 0 : state.peek(terms));
        return refuse(no_offer);
    }
    if (offerers.size() > 1) {
        return refuse(several_offers, offerers);
    }
    const Ref other = offerers.front();
    const Lot offered = offered_by(state, other);
    const Lot wanted = wanted_by(state, other);
    if (const Value now = fingerprint_of_offer(state, other);
        action.text.empty() ? now != state.peek(terms) : action.text != std::to_string(now)) {
        turn.set(terms, now);
        turn.note(Refusal{offer_changed});
        turn.act_as(other,
                    [&] { turn.note(happening::Offered{offered.thing, wanted.thing, true}); });
        return refuse(authored);
    }
    return can_trade(state, other, offered, turn.actor(), wanted).map([&] {
        close_offer(turn, other);
        exchange(turn, other, offered, turn.actor(), wanted);
    });
}

Tried decline(Turn& turn, const Action& action) {
    const std::vector<Ref> offerers = find_offerers(turn, action.thing);
    if (offerers.empty()) {
        return refuse(no_offer);
    }
    if (offerers.size() > 1) {
        return refuse(several_offers, offerers);
    }
    close_offer(turn, offerers.front());
    return done(turn, {"turn down", offerers.front()});
}

Tried withdraw_offer(Turn& turn, const Action& /*action*/) {
    if (wanted_by(turn.state(), turn.actor()).thing == none) {
        return refuse(no_offer);
    }
    turn.note(
        happening::OfferEnded{turn.actor(), asked_by(turn.state(), turn.actor()), Why::withdrawn});
    take_back_offer(turn, turn.actor());
    return {};
}

// clang-format off
constexpr Verb trading_rows[] = {
    {.name = verb::offer,
     .syntax = Syntax::thing_and_target, .prefers = Prefers::held, .preposition = "for",
     .has_pages = true, .touches = Verb::Touches::only_the_thing, .works_from_afar = true,
     .perform = offer, .npcs_may = never, .moves = no_moves,
     .icon = "trade", .group = "Trade"},
    {.name = "accept", .syntax = Syntax::maybe_thing, .prefers = Prefers::person,
     .works_from_afar = true,
     .perform = accept, .npcs_may = never, .moves = no_moves, .group = "Trade"},
    {.name = "decline", .syntax = Syntax::maybe_thing,
     .prefers = Prefers::person, .works_from_afar = true,
     .perform = decline, .npcs_may = never, .moves = no_moves, .group = "Trade"},
    {.name = withdraw_verb,
     .perform = withdraw_offer, .npcs_may = never, .moves = no_moves, .group = "Trade"},
};
// clang-format on

}  // namespace

constinit const std::span<const Verb> trading = trading_rows;

}  // namespace stanze::world::families

namespace stanze::world {

Lot offered_by(const State& state, Ref offerer) {
    return {static_cast<Ref>(state.get({Aspect::offered, offerer})),
            state.peek({Aspect::offered_count, offerer})};
}

Lot wanted_by(const State& state, Ref offerer) {
    return {static_cast<Ref>(state.get({Aspect::wanted, offerer})),
            state.peek({Aspect::wanted_count, offerer})};
}

Ref asked_by(const State& state, Ref offerer) {
    const Ref wanted = wanted_by(state, offerer).thing;
    if (wanted == none) {
        return none;
    }
    return state[wanted].counted ? state.peek_ref(Aspect::offered_to, offerer)
                                 : state.carrier_of(wanted);
}

std::vector<Ref> goods_of(const State& state, Ref viewer, Ref owner) {
    return filtered(things_showing(state, owner), [&](Ref thing) {
        return is_in_sight(state, viewer, thing) && families::is_tradable(state, owner, thing);
    });
}

std::string terms_of_offer(const State& state, Ref offerer) {
    return std::to_string(families::fingerprint_of_offer(state, offerer));
}

bool offer_stands(const State& state, Ref offerer, Ref other) {
    const Lot offered = offered_by(state, offerer);
    return offered.thing != none && state.place_of(offerer) == state.place_of(other) &&
           families::can_deliver(state, offerer, offered) &&
           families::can_deliver(state, other, wanted_by(state, offerer));
}

// The other's terms stay, since their answer to this offer may be on its way.
void take_back_offer(Turn& turn, Ref offerer) {
    families::put_offer(turn, offerer, {}, {}, none);
}

}  // namespace stanze::world
