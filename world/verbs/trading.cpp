#include "world/verbs/trading.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

#include "world/model/lists.hpp"
#include "world/rules/bodies.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/families.hpp"

namespace stanze::world::families {
namespace {

using Why = happening::OfferEnded::Why;

// A trade does no more than two gifts could, so its verbs need no moves of their own.
bool is_tradable(const State& state, Ref owner, Ref thing) {
    return can_part_with(state, owner, thing) &&
           state.world().rules.matching(verb::give, thing).empty();
}

Tried can_trade(const State& state, Ref first, Ref offered, Ref second, Ref wanted) {
    for (const auto& [owner, thing] : {std::pair{first, offered}, {second, wanted}}) {
        if (!is_tradable(state, owner, thing)) {
            return refuse(cannot, {thing}, "trade");
        }
    }
    if (!can_carry(state, second, offered)) {
        return refuse(too_heavy_for, {second, offered});
    }
    return can_carry(state, first, wanted, offered) ? Tried{}
                                                    : refuse(too_heavy_for, {first, wanted});
}

Ref offered_by(const State& state, Ref offerer) {
    return static_cast<Ref>(state.get({Aspect::offered, offerer}));
}

Ref wanted_by(const State& state, Ref offerer) {
    return static_cast<Ref>(state.get({Aspect::wanted, offerer}));
}

std::vector<Ref> find_offerers(const Turn& turn, Ref named) {
    const State& state = turn.state();
    return filtered(state.maybe_characters_at(turn.room()), [&](Ref other) {
        const Ref wanted = wanted_by(state, other);
        return wanted != none && other != turn.actor() && (named == none || named == other) &&
               state.is_within(wanted, turn.actor());
    });
}

// This is an FNV-1a hash of who offers what for what, with all that is in it. It is made of ids, so
// that it outlasts a restart.
Value fingerprint_of_offer(const State& state, Ref offerer) {
    constexpr std::uint64_t prime = 1099511628211U;
    const Ref offered = offered_by(state, offerer);
    std::string terms = state[offerer].id.value + '\n' + state[wanted_by(state, offerer)].id.value;
    std::vector<Ref> goods = state.maybe_within(offered);
    goods.push_back(offered);
    for (const Ref thing : goods) {
        terms +=
            '\n' + state[thing].id.value + std::to_string(state.get({Aspect::helpings, thing}));
    }
    std::uint64_t hash = 14695981039346656037U;
    for (const char byte : terms) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * prime;
    }
    return static_cast<Value>((hash >> 1U) | 1U);
}

// The other's terms stay, since their answer to this offer may be on its way.
void take_back_offer(Turn& turn, Ref offerer) {
    turn.set({Aspect::offered, offerer}, index_of(none));
    turn.set({Aspect::wanted, offerer}, index_of(none));
}

void close_offer(Turn& turn, Ref offerer) {
    take_back_offer(turn, offerer);
    turn.set({Aspect::terms, turn.actor()}, 0);
}

bool stands(const State& state, Ref offerer, Ref other) {
    const Ref offered = offered_by(state, offerer);
    const Ref wanted = wanted_by(state, offerer);
    return offered != none && state.place_of(offerer) == state.place_of(other) &&
           state.is_within(offered, offerer) && is_in_sight(state, offerer, offered) &&
           state.is_within(wanted, other) && is_in_sight(state, other, wanted);
}

Ref asked_by(const State& state, Ref offerer) {
    const Ref wanted = wanted_by(state, offerer);
    return wanted == none ? none : state.carrier_of(wanted);
}

// "trade with Bo" and "offer lamp to Bo" each list the next things to choose from.
Tried begin_offer(Turn& turn, const Action& action) {
    const bool has_chosen = action.target != none;
    const Ref other = has_chosen ? action.target : action.thing;
    if (other == turn.actor()) {
        return refuse(will_not_trade, {other});
    }
    if (has_chosen) {
        if (Tried free = can_part_with(turn.state(), turn.actor(), action.thing); !free) {
            return free;
        }
        if (!is_tradable(turn.state(), turn.actor(), action.thing)) {
            return refuse(cannot, {action.thing}, "trade");
        }
    }
    turn.note(happening::AskedToTrade{other, has_chosen ? action.thing : none, action.page});
    return {};
}

Tried offer(Turn& turn, const Action& action) {
    const State& state = turn.state();
    if (action.target == none || state.is_player(action.target)) {
        return begin_offer(turn, action);
    }
    const Ref other = state.carrier_of(action.target);
    if (!state.is_player(other) || other == turn.actor()) {
        return refuse(will_not_trade, {action.target});
    }
    if (Tried free = can_part_with(state, turn.actor(), action.thing); !free) {
        return free;
    }
    if (Tried fair = can_trade(state, turn.actor(), action.thing, other, action.target); !fair) {
        return fair;
    }
    if (const Ref earlier = asked_by(state, turn.actor()); earlier != none && earlier != other) {
        turn.note(happening::OfferEnded{turn.actor(), earlier, Why::replaced});
    }
    turn.set({Aspect::offered, turn.actor()}, index_of(action.thing));
    turn.set({Aspect::wanted, turn.actor()}, index_of(action.target));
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
    std::erase_if(offerers, [&](Ref other) { return !stands(state, other, turn.actor()); });
    const Cell terms{Aspect::terms, turn.actor()};
    if (offerers.empty()) {
        turn.set(terms, action.thing == none ? 0 : state.peek(terms));
        return refuse(no_offer);
    }
    if (offerers.size() > 1) {
        return refuse(several_offers, offerers);
    }
    const Ref other = offerers.front();
    const Ref offered = offered_by(state, other);
    const Ref wanted = wanted_by(state, other);
    if (const Value now = fingerprint_of_offer(state, other);
        action.text.empty() ? now != state.peek(terms) : action.text != std::to_string(now)) {
        turn.set(terms, now);
        turn.note(Refusal{offer_changed});
        turn.act_as(other, [&] { turn.note(happening::Offered{offered, wanted, true}); });
        return refuse(authored);
    }
    return can_trade(state, other, offered, turn.actor(), wanted).and_then([&] {
        close_offer(turn, other);
        turn.move(offered, turn.actor());
        turn.move(wanted, other);
        turn.act_as(other, [&] {
            turn.note(happening::Did{{verb::give, offered, state.carrier_of(offered)}});
        });
        return done(turn, {verb::give, wanted, other});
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
    if (wanted_by(turn.state(), turn.actor()) == none) {
        return refuse(no_offer);
    }
    turn.note(
        happening::OfferEnded{turn.actor(), asked_by(turn.state(), turn.actor()), Why::withdrawn});
    take_back_offer(turn, turn.actor());
    return {};
}

// clang-format off
constexpr Verb trading_rows[] = {
    {.name = verb::offer, .near_synonyms = "trade,swap,exchange",
     .syntax = Syntax::thing_and_target, .prefers = Prefers::held, .preposition = "for",
     .has_pages = true, .touches = Verb::Touches::only_the_thing, .works_from_afar = true,
     .perform = offer, .npcs_may = never, .moves = no_moves,
     .icon = "trade", .group = "Trade", .usage = "offer MINE for THEIRS"},
    {.name = "accept", .syntax = Syntax::maybe_thing, .prefers = Prefers::person,
     .works_from_afar = true,
     .perform = accept, .npcs_may = never, .moves = no_moves, .group = "Trade"},
    {.name = "decline", .near_synonyms = "refuse", .syntax = Syntax::maybe_thing,
     .prefers = Prefers::person, .works_from_afar = true,
     .perform = decline, .npcs_may = never, .moves = no_moves, .group = "Trade"},
    {.name = withdraw_verb, .synonyms = "withdraw my offer,withdraw the offer,cancel offer",
     .perform = withdraw_offer, .npcs_may = never, .moves = no_moves, .group = "Trade"},
};
// clang-format on

}  // namespace

constinit const std::span<const Verb> trading = trading_rows;

}  // namespace stanze::world::families

namespace stanze::world {

std::vector<Ref> goods_of(const State& state, Ref viewer, Ref owner) {
    return filtered(things_showing(state, owner), [&](Ref thing) {
        return is_in_sight(state, viewer, thing) && families::is_tradable(state, owner, thing);
    });
}

std::string terms_of_offer(const State& state, Ref offerer) {
    return std::to_string(families::fingerprint_of_offer(state, offerer));
}

// What a third player does to an offer is found in the world's next turn, within a second. So a
// command does not pay for everybody else's offers.
void OpenOffers::review(Turn& turn) {
    notice_offer_of_actor(turn);
    const Ref actor = turn.actor();
    for (auto entry = by_offerer_.begin(); entry != by_offerer_.end();) {
        auto& [offerer, open] = *entry;
        const bool is_concerned = actor == none || actor == offerer || actor == open.other;
        entry = !is_concerned || goes_on(turn, offerer, open) ? std::next(entry)
                                                              : by_offerer_.erase(entry);
    }
}

// The actor has either just made the offer, or has come back with it.
void OpenOffers::notice_offer_of_actor(const Turn& turn) {
    const State& state = turn.state();
    const Ref actor = turn.actor();
    if (!state.is_player(actor) || families::wanted_by(state, actor) == none) {
        return;
    }
    const Ref wanted = families::wanted_by(state, actor);
    if (Open& open = by_offerer_[actor]; open.wanted != wanted) {
        const bool is_new = std::ranges::any_of(turn.changes(), [](const Turn::Change& change) {
            return change.cell.aspect == Aspect::wanted;
        });
        open = {wanted, state.carrier_of(wanted), is_new, is_new};
    }
}

bool OpenOffers::goes_on(Turn& turn, Ref offerer, Open& open) {
    using families::Why;
    const State& state = turn.state();
    const auto end = [&](Why why) {
        turn.note(happening::OfferEnded{offerer, open.other, open.is_shown ? why : Why::settled});
    };
    if (families::wanted_by(state, offerer) == none) {
        end(Why::settled);
        return false;
    }
    const bool has_other = state.is_player(open.other);
    if (!state.is_played(offerer) || (has_other && !state.is_played(open.other))) {
        if (open.is_shown) {
            end(Why::interrupted);
        }
        open.is_shown = open.are_both_present = false;
        return state.is_played(offerer);
    }
    // Whoever has come back in this turn is not listening yet.
    if (!std::exchange(open.are_both_present, true)) {
        return true;
    }
    if (!has_other || !families::stands(state, offerer, open.other)) {
        end(Why::lapsed);
        families::take_back_offer(turn, offerer);
        return false;
    }
    if (!std::exchange(open.is_shown, true)) {
        turn.act_as(offerer, [&] {
            turn.note(happening::Offered{families::offered_by(state, offerer), open.wanted});
        });
    }
    return true;
}

}  // namespace stanze::world
