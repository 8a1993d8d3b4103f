#include <cstdint>
#include <string>
#include <vector>

#include "world/model/lists.hpp"
#include "world/rules/bodies.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/families.hpp"

namespace stanze::world::families {
namespace {

// A trade does no more than two gifts could, so its verbs need no moves of their own.
Tried can_trade(const State& state, Ref first, Ref offered, Ref second, Ref wanted) {
    const RuleBook& rules = state.world().rules;
    for (const auto& [owner, thing] : {std::pair{first, offered}, {second, wanted}}) {
        if (!can_part_with(state, owner, thing) || !rules.matching(verb::give, thing).empty()) {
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

void close_offer(Turn& turn, Ref offerer) {
    turn.set({Aspect::offered, offerer}, index_of(none));
    turn.set({Aspect::wanted, offerer}, index_of(none));
    turn.set({Aspect::terms, turn.actor()}, 0);
}

bool stands(const Turn& turn, Ref offerer) {
    const State& state = turn.state();
    const Ref offered = offered_by(state, offerer);
    return offered != none && state.is_within(offered, offerer) &&
           is_in_sight(state, offerer, offered) &&
           is_in_sight(state, turn.actor(), wanted_by(state, offerer));
}

Tried offer(Turn& turn, const Action& action) {
    const State& state = turn.state();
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
    std::erase_if(offerers, [&](Ref other) { return !stands(turn, other); });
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
    if (const Value now = fingerprint_of_offer(state, other); now != state.peek(terms)) {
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

// clang-format off
constexpr Verb trading_rows[] = {
    {.name = verb::offer, .near_synonyms = "trade,swap,exchange",
     .syntax = Syntax::thing_and_target, .prefers = Prefers::held, .preposition = "for",
     .touches = Verb::Touches::only_the_thing, .works_from_afar = true,
     .perform = offer, .npcs_may = never, .moves = no_moves,
     .group = "Trade", .usage = "offer MINE for THEIRS"},
    {.name = "accept", .syntax = Syntax::maybe_thing, .prefers = Prefers::person,
     .works_from_afar = true,
     .perform = accept, .npcs_may = never, .moves = no_moves, .group = "Trade"},
    {.name = "decline", .near_synonyms = "refuse", .syntax = Syntax::maybe_thing,
     .prefers = Prefers::person, .works_from_afar = true,
     .perform = decline, .npcs_may = never, .moves = no_moves, .group = "Trade"},
};
// clang-format on

}  // namespace

constinit const std::span<const Verb> trading = trading_rows;

}  // namespace stanze::world::families
