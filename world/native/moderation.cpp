
#include <algorithm>
#include <ranges>
#include <string>

#include <fmt/core.h>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/model/amount_words.hpp"
#include "world/model/inflection.hpp"
#include "world/model/lists.hpp"
#include "world/model/names.hpp"
#include "world/native/native_game.hpp"
#include "world/rules/absence.hpp"
#include "world/rules/goods.hpp"
#include "world/rules/reach.hpp"
#include "world/rules/reset.hpp"
#include "world/rules/turn.hpp"
#include "world/state/amounts.hpp"
#include "world/words/phrases.hpp"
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
        return text::plain_words(state[ref].name) == words ||
               text::plain_words(listed_name(state[ref])) == words ||
               (world.is_room(ref) && text::plain_words(world[ref].name) == words);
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
    const Words typed = noun_phrase(name, state.language());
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
        return fail(stock_worded(state, "moderating.no_thing"_msg, {}, {{"name", name}}));
    }
    if (things.size() > 1) {
        const auto choices = transformed(things | std::views::take(most_choices), [&](Ref thing) {
            return fmt::format("{} ({})", state[thing].id.value, listed_name(state[thing]));
        });
        return fail(stock_worded(state, "moderating.which_thing"_msg, {},
                                 {{"count", std::to_string(things.size())},
                                  {"name", name},
                                  {"list", text::join(choices, ", ")}}));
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
        return fail(stock_worded(state, "moderating.none_gathered"_msg, {.thing = thing}));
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
        return fail(
            stock_worded(state, "moderating.never_taken"_msg, {}, {blank_for_name(state, thing)}));
    }
    if (state.place_of(thing) == state[thing].in) {
        return fail(
            stock_worded(state, "moderating.in_its_place"_msg, {}, {blank_for_name(state, thing)}));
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

// Everybody is told, since somebody else may have had it, or be looking for it.
Notification news_of_gift(const State& state, const About& about) {
    return {.event = notice(worded(state, "moderator_gives_some.others"_msg, about)),
            .reach = Notification::Reach::everyone,
            .personal = {
                {state.id_of(about.person), worded(state, "moderator_gives_some.you"_msg, about)}}};
}

}  // namespace

Result<Outcome> NativeGame::teleport(const EntityId& character, const std::string& place,
                                     Language language) {
    const InLanguage moderating(state_, language);
    const Ref room = room_called(state_, place);
    if (room == none) {
        return fail(stock_worded(state_, "moderating.no_place"_msg, {}, {{"name", place}}));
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
        return fail(stock_worded(state_, "moderating.bad_amount"_msg, {},
                                 {{"limit", std::to_string(limits::count_of_a_thing)}}));
    }
    Outcome outcome = take_turn(none, [&](Turn& turn) { create(turn, lot, player); });
    const About about{.thing = lot.thing, .person = player, .thing_count = lot.count};
    in_each_language(outcome.notifications, [&](Language readers) {
        const InLanguage wording(state_, readers);
        outcome.notifications.push_back(news_of_gift(state_, about));
    });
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
    const About about{.thing = gift, .person = player};
    if (state_[gift].fixed) {
        return fail(
            stock_worded(state_, "moderating.fixed"_msg, {}, {blank_for_name(state_, gift)}));
    }
    if (state_.is_at(gift, player)) {
        return fail(stock_worded(state_, "moderating.has_it"_msg, about));
    }
    Outcome outcome = take_turn(none, [&](Turn& turn) {
        note_loss(turn, gift);
        turn.move(gift, player);
        turn.set({Aspect::hidden, gift}, 0);
    });
    in_each_language(outcome.notifications, [&](Language readers) {
        const InLanguage wording(state_, readers);
        outcome.notifications.push_back(news_of_gift(state_, about));
    });
    return outcome;
}

Outcome NativeGame::reset() {
    return take_turn(none, reset_world);
}

}  // namespace stanze::world
