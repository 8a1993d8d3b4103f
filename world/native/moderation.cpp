
#include <algorithm>
#include <ranges>
#include <string>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/model/amount_words.hpp"
#include "world/model/lists.hpp"
#include "world/model/names.hpp"
#include "world/native/native_game.hpp"
#include "world/rules/absence.hpp"
#include "world/rules/goods.hpp"
#include "world/rules/reach.hpp"
#include "world/rules/reset.hpp"
#include "world/rules/turn.hpp"
#include "world/state/amounts.hpp"
#include "world/words/english.hpp"
#include "world/words/wording.hpp"

namespace stanze::world {
namespace {

// Finds a room by its id or name, or by the name of a player who is there.
Ref room_called(const State& state, const std::string& name) {
    const World& world = state.world();
    if (const Ref room = world.find({name}); room != none && world.is_room(room)) {
        return room;
    }
    const auto is_meant = [&, words = text::plain_words(name)](Ref ref) {
        return text::plain_words(state[ref].name) == words;
    };
    for (std::size_t index = 0; index < world.room_count; ++index) {
        if (is_meant(ref_at(index))) {
            return ref_at(index);
        }
    }
    const auto player = std::ranges::find_if(state.present_players(), is_meant);
    return player == state.present_players().end() ? none : state.place_of(*player);
}

// Another world's thing that has left again is no longer this game's to place.
bool belongs_here(const State& state, Ref ref) {
    return state[ref].kind == Kind::thing && !state.is_pile(ref) &&
           (!state.is_from_another_world(ref) || state.place_of(ref) != none);
}

std::vector<Ref> things_called(const State& state, const std::string& name) {
    if (const Ref ref = state.find({name}); ref != none && belongs_here(state, ref)) {
        return {ref};
    }
    const Words typed = noun_phrase(name);
    std::vector<Ref> best;
    Fit best_fit = Fit::adjectives;
    for (const Ref ref : state.maybe_called(typed)) {
        const Fit fit = belongs_here(state, ref) ? fit_of(state[ref], typed) : Fit::no;
        if (!is_as_good(best_fit, fit)) {
            best_fit = fit;
            best.clear();
        }
        if (fit == best_fit) {
            best.push_back(ref);
        }
    }
    return best;
}

// Finds the one thing with this id or name, wherever it is.
Result<Ref> only_thing_called(const State& state, const std::string& name) {
    constexpr std::size_t most_choices = 9;
    const std::vector<Ref> things = things_called(state, name);
    if (things.empty()) {
        return fail(fmt::format(R"(There is no thing "{}" in that game.)", name));
    }
    if (things.size() > 1) {
        const auto choices = transformed(things | std::views::take(most_choices), [&](Ref thing) {
            return fmt::format("{} ({})", state[thing].id.value, state[thing].name);
        });
        return fail(fmt::format(R"({} things are called "{}". Name one by its id: {}.)",
                                things.size(), name, text::join(choices, ", ")));
    }
    return things.front();
}

// Finds the pile that has grown the most since the game began.
Result<Ref> pile_to_reclaim(const State& state, Ref thing) {
    const Ref refuge = place_within_reach(state, state.world().start);
    Ref largest = none;
    Value most = 0;
    for (const Cell& cell : state.changed_cells()) {
        if (cell == amount_cell(cell.subject, thing) && cell.subject != refuge &&
            state.peek(cell) - state.initial(cell) > most) {
            most = state.peek(cell) - state.initial(cell);
            largest = pile_of(state, cell.subject, thing);
        }
    }
    if (largest == none) {
        return fail(fmt::format("Nobody has gathered any {}, so there is nothing to take back.",
                                state[thing].counted->plural));
    }
    return largest;
}

// Reads "5 coins" or "coin". It is empty unless that names a counted thing.
std::optional<Lot> lot_called(const State& state, const std::string& name) {
    const Words words = text::plain_words(name);
    const auto amount = only_thing_called(state, name) ? std::nullopt : leading_amount(words);
    const Ref thing = only_thing_called(state, amount ? joined(amount->rest) : name).value_or(none);
    if (thing == none || !state[thing].counted) {
        return std::nullopt;
    }
    return Lot{thing, amount ? amount->count : 1};
}

Result<Ref> thing_to_reclaim(const State& state, const std::string& name) {
    auto found = only_thing_called(state, name);
    if (!found) {
        return found;
    }
    const Ref thing = *found;
    if (state[thing].counted) {
        return pile_to_reclaim(state, thing);
    }
    if (state[thing].fixed && !state.is_player(state.place_of(thing))) {
        return fail(fmt::format(R"("{}" is fixed in place, so no player can have taken it.)",
                                state[thing].name));
    }
    if (state.place_of(thing) == state[thing].in) {
        return fail(
            fmt::format(R"("{}" is where the world puts it, so there is nothing to take back.)",
                        state[thing].name));
    }
    return thing;
}

// Puts it where newcomers start or, if those who play cannot get there, where they can.
void reclaim_thing(Turn& turn, Ref thing) {
    const State& state = turn.state();
    const Ref carrier = state.carrier_of(thing);
    const Ref to = place_within_reach(state, turn.world().start);
    if (!state.is_pile(thing)) {
        note_loss(turn, thing);
        turn.move(thing, to);
        turn.set({Aspect::hidden, thing}, 0);
    } else if (state.is_player(carrier) && !state.is_played(carrier)) {
        note_missed(turn, carrier, state.kind_of(thing));
    }
    turn.note(happening::Returned{.from = state.is_player(carrier) ? carrier : none,
                                  .things = {thing},
                                  .to = to,
                                  .is_by_moderator = true});
    if (state.is_pile(thing)) {
        move_pile(turn, thing, to);
    }
}

}  // namespace

Result<Outcome> NativeGame::teleport(const EntityId& character, const std::string& place,
                                     Language language) {
    const InLanguage moderating(state_, language);
    const Ref room = room_called(state_, place);
    if (room == none) {
        return fail(fmt::format(R"(There is no room or player "{}" in that game.)", place));
    }
    return take_turn(state_.find(character), [&](Turn& turn) {
        const Ref from = turn.room();
        turn.move(turn.actor(), room);
        turn.note(happening::Went{from, room});
        turn.note(happening::Report::room);
    });
}

Result<Outcome> NativeGame::reclaim(const std::string& thing, Language language) {
    const InLanguage moderating(state_, language);
    return thing_to_reclaim(state_, thing).map([&](Ref found) {
        return take_turn(none, [&](Turn& turn) { reclaim_thing(turn, found); });
    });
}

// They are made anew, so nobody else loses any.
Result<Outcome> NativeGame::give_some(const EntityId& character, Lot lot) {
    const Ref player = state_.find(character);
    const Value room = limits::count_of_a_thing - state_.peek(amount_cell(player, lot.thing));
    if (lot.count < 1 || lot.count > room) {
        return fail(fmt::format("Give at least one, and leave the player with at most {}.",
                                limits::count_of_a_thing));
    }
    Outcome outcome = take_turn(none, [&](Turn& turn) { create(turn, lot, player); });
    const About about{.thing = lot.thing, .person = player, .thing_count = lot.count};
    outcome.notifications.push_back(
        {.event = notice(worded(state_, "moderator_gives_some.others"_msg, about)),
         .reach = Notification::Reach::everyone,
         .personal = {{character, worded(state_, "moderator_gives_some.you"_msg, about)}}});
    return outcome;
}

Result<Outcome> NativeGame::give(const EntityId& character, const std::string& thing,
                                 Language language) {
    const InLanguage moderating(state_, language);
    if (const auto lot = lot_called(state_, thing)) {
        return give_some(character, *lot);
    }
    const auto found = only_thing_called(state_, thing);
    if (!found) {
        return fail(found.error());
    }
    const Ref gift = *found;
    const Ref player = state_.find(character);
    const std::string the_gift = english::the(state_, gift);
    if (state_[gift].fixed) {
        return fail(fmt::format(R"("{}" is fixed in place.)", state_[gift].name));
    }
    if (state_.is_at(gift, player)) {
        return fail(fmt::format("{} has {} already.", state_[player].name, the_gift));
    }
    Outcome outcome = take_turn(none, [&](Turn& turn) {
        note_loss(turn, gift);
        turn.move(gift, player);
        turn.set({Aspect::hidden, gift}, 0);
    });
    // Everybody is told, since somebody else may have had it, or be looking for it.
    outcome.notifications.push_back(
        {.event = notice(fmt::format("A moderator gives {} to {}.", the_gift, state_[player].name)),
         .reach = Notification::Reach::everyone,
         .personal = {{character, fmt::format("A moderator gives you {}.", the_gift)}}});
    return outcome;
}

Outcome NativeGame::reset() {
    return take_turn(none, reset_world);
}

}  // namespace stanze::world
