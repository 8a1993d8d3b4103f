#include <algorithm>
#include <charconv>

#include "schema/language/pack.hpp"
#include "schema/text/text.hpp"
#include "world/model/lexicon.hpp"
#include "world/model/roaming.hpp"
#include "world/rules/attention.hpp"
#include "world/rules/bodies.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/crossings.hpp"
#include "world/rules/reach.hpp"
#include "world/rules/triggers.hpp"
#include "world/rules/walking.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/families.hpp"

namespace stanze::world::families {
namespace {

// The rest is found by searching again, so that no command is long.
constexpr std::size_t most_found_at_once = 100;

// A rule may have made it lead elsewhere.
bool is_portal(const State& state, Ref room, const Exit& exit) {
    return !exit.portal.empty() && destination(state, room, exit) == room;
}

template <bool Inwards>
Tried step(Turn& turn, const Action& action) {
    const auto [first, last] = turn.world().regions.equal_range(turn.room());
    const bool is_region =
        std::any_of(first, last, [&](const auto& entry) { return entry.second == action.thing; });
    if (!is_region || !turn.state().is_player(turn.actor())) {
        return refuse(cannot, {action.thing}, action.verb);
    }
    if (turn.state().is(Aspect::inside, turn.actor(), index_of(action.thing)) == Inwards) {
        return refuse(Inwards ? already_there : nothing_happens);
    }
    if (Inwards && is_barred_from(turn.state(), turn.actor(), action.thing)) {
        return refusal_at(turn.state(), action.thing);
    }
    turn.note(happening::Did{action});
    cross(turn, action.thing, Inwards);
    return {};
}

bool uncover(Turn& turn, Ref place) {
    const State& state = turn.state();
    const auto held = state.maybe_at(place);
    std::vector<Ref> suspects = state[place].doors;
    suspects.insert(suspects.end(), held.begin(), held.end());
    state.count_work(suspects.size());
    std::size_t found = 0;
    for (const Ref thing : suspects) {
        if (!state.is(Aspect::hidden, thing) ||
            (std::ranges::count(state[thing].sides, place) == 0 && !state.is_at(thing, place))) {
            continue;
        }
        if (++found > most_found_at_once && state.oracle() == nullptr) {
            turn.note(happening::Answered{"more_to_find"_msg});
            break;
        }
        turn.set({Aspect::hidden, thing}, 0);
        turn.note(happening::News{happening::News::What::found, thing});
    }
    return found > 0;
}

// An NPC leaves a door as it found it, and leaves behind what a player has lent it.
Tried leave_as_npc(Turn& turn, const Exit& exit) {
    const State& state = turn.state();
    const Ref npc = turn.actor();
    if (!may_roam(turn.world(), npc, turn.room(), exit)) {
        return refuse(needed_here);
    }
    if (exit.door != none && state.is(Aspect::locked, exit.door) &&
        (state[exit.door].key == none || !state.is_within(state[exit.door].key, npc) ||
         state.is(Aspect::lent, state[exit.door].key))) {
        return refuse(locked, {exit.door});
    }
    const auto carried = state.maybe_at(npc);
    for (const Ref thing : std::vector(carried.begin(), carried.end())) {
        if (state.is(Aspect::lent, thing)) {
            turn.move(thing, turn.room());
            turn.note(happening::Did{{.verb = verb::drop, .thing = thing}});
        }
    }
    return {};
}

Tried go(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref from = turn.room();
    const auto& exits = state[from].exits;
    const auto exit = std::ranges::find(exits, action.direction, &Exit::direction);
    const Ref to = exit == exits.end() ? none : destination(state, from, *exit);
    if (to == none || (is_portal(state, from, *exit) && !state.is_player(turn.actor()))) {
        return refuse(no_exit, {from});
    }
    if (const Ref guard = guard_of(state, from, *exit); guard != none && guard != turn.actor()) {
        return exit->otherwise.empty() ? refuse(guarded, {guard})
                                       : refuse(authored, {}, exit->otherwise);
    }
    if (!holds(turn, exit->conditions)) {
        return refuse(exit->otherwise.empty() ? barred : authored, {}, exit->otherwise);
    }
    if (!state.is_player(turn.actor())) {
        if (const Tried free = leave_as_npc(turn, *exit); !free) {
            return free;
        }
    } else if (exit->door != none && !state.is(Aspect::open, exit->door)) {
        return refuse(closed, {exit->door});
    }
    if (is_portal(state, from, *exit)) {
        turn.note(happening::AtPortal{exit->portal});
    } else {
        travel(turn, to, exit->direction, action.is_in_passing);
    }
    return {};
}

Tried look(Turn& turn, const Action& action) {
    const auto& exits = turn.state()[turn.room()].exits;
    const auto exit = std::ranges::find(exits, action.direction, &Exit::direction);
    if (action.page > 1) {
        turn.note(happening::AskedForPage{turn.room(), action.page});
    } else if (action.direction.empty()) {
        turn.note(happening::Report::room);
    } else {
        turn.note(happening::LookedTowards{
            action.direction, exit == exits.end() || is_portal(turn.state(), turn.room(), *exit)
                                  ? none
                                  : destination(turn.state(), turn.room(), *exit)});
    }
    return {};
}

Tried examine(Turn& turn, const Action& action) {
    if (action.page > 1) {
        turn.note(happening::AskedForPage{action.thing, action.page});
    } else {
        show_close_up(turn, action.thing);
    }
    return {};
}

Tried inventory(Turn& turn, const Action& action) {
    if (action.page > 1) {
        turn.note(happening::AskedForPage{turn.actor(), action.page});
    } else {
        turn.note(happening::Report::inventory);
    }
    return {};
}

Tried search(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const Ref place = action.thing != none ? action.thing : turn.room();
    if (!is_lit(state, turn.room())) {
        return refuse(too_dark);
    }
    if (!state.is(Aspect::open, place)) {
        return refuse(closed, {place});
    }
    bool has_found = uncover(turn, place);
    const auto rules = turn.world().rules.matching(occasion::search, place);
    has_found = has_found || std::ranges::any_of(rules, [&](const Rule* rule) {
                    return is_live(state, turn.actor(), *rule) &&
                           may_hold(state, turn.actor(), rule->conditions);
                });
    fire(turn, occasion::search, place);
    if (!has_found && action.thing != none && state.may_hold_anything(place)) {
        turn.note(happening::Examined{place});
    } else if (!has_found) {
        turn.note(happening::FoundNothing{});
    }
    return {};
}

// Returns 5 for "for 5min", and leaves "min" of that word. It gives 0 if there is no number.
Value take_count(Words& words, const Tongues& tongues) {
    for (std::string& word : words) {
        Value count = 0;
        const char* rest = std::from_chars(word.data(), word.data() + word.size(), count).ptr;
        if (rest != word.data()) {
            word.erase(0, static_cast<std::size_t>(rest - word.data()));
            return count;
        }
        // One is as often an article, as in "wait a moment".
        if (const Value spelt = tongues.own().number_of(word); spelt > 1) {
            return spelt;
        }
    }
    return 0;
}

Tried wait(Turn& turn, const Action& action) {
    constexpr Value minute = 60;
    constexpr Value day = 24 * minute * minute;
    const Value hour = turn.world().clock.seconds_in_an_hour;
    const Tongues tongues(turn.state().language(), turn.world().language);
    Words words = text::plain_words(action.text);
    const Value count = take_count(words, tongues);
    const auto mentions = [&](std::string_view row) {
        return std::ranges::any_of(words, [&](const std::string& word) {
            return std::ranges::any_of(tongues.all(), [&](const Lexicon* lexicon) {
                const auto known = lexicon->language().pack().table("words_for_time")[row];
                return std::ranges::count(known, word, plain_phrase) > 0;
            });
        });
    };
    Value unit = mentions("minute") ? minute : 1;
    unit = mentions("hour") ? hour : unit;
    unit = mentions("day") ? WorldClock::hours_in_a_day * hour : unit;
    const Value uncounted = unit == 1 ? 0 : unit / (mentions("half") ? 2 : 1);
    turn.wish_to_wait = std::min(count > 0 ? std::min(count, day) * unit : uncounted, day);
    turn.note(happening::TimePassed{});
    return {};
}

void add_exits(MoveList& list, Ref room) {
    for (const Exit& exit : list.state[room].exits) {
        list.add({.direction = exit.direction});
    }
}

void add_region(MoveList& list, Ref thing) {
    const RuleBook& rules = list.state.world().rules;
    if (list.state[thing].kind == Kind::thing &&
        (!rules.matching(occasion::enter, thing).empty() ||
         !rules.matching(occasion::leave, thing).empty())) {
        list.add({.thing = thing});
    }
}

// clang-format off
constexpr Verb exploring_rows[] = {
    {.name = verb::go,
     .syntax = Syntax::direction, .perform = go, .npcs_may = always,
     .moves = {.order = 0, .add_for = add_exits}, .moves_something = true, .icon = "walk",
     .group = "Move"},
    {.name = verb::step_in,
     .syntax = Syntax::thing, .perform = step<true>, .npcs_may = never,
     .moves = {.order = 50, .add_for = add_region},
     .icon = "walk", .group = "Move"},
    {.name = "step out of",
     .syntax = Syntax::thing, .works_from_afar = true, .perform = step<false>, .npcs_may = never,
     .moves = {.order = 51, .add_for = add_region},
     .icon = "walk", .group = "Move"},
    {.name = "wait", .syntax = Syntax::maybe_words,
     .perform = wait, .npcs_may = always, .moves = no_moves, .group = "Move"},
    {.name = verb::look,
     .has_pages = true, .works_from_afar = true,
     .perform = look, .npcs_may = always, .moves = no_moves, .icon = "look", .group = "Look"},
    {.name = verb::examine,
     .syntax = Syntax::thing, .has_pages = true, .touches = Verb::Touches::neither,
     .works_from_afar = true, .perform = examine, .npcs_may = always, .moves = no_moves,
     .icon = "look", .group = "Look"},
    {.name = verb::search,
     .syntax = Syntax::maybe_thing, .perform = search, .npcs_may = never,
     .moves = {.order = 210, .with_each = [](const Entity& it) { return it.kind != Kind::room; },
               .add_once = [](MoveList& list) { list.add({}); }, .ignores_plain_things = true},
     .is_worth_listing = [](const State&, Ref, const Action& move) { return move.thing == none; },
     .in_menu = [](const State& state, Ref thing) {
         return state[thing].fixed ? InMenu::always : InMenu::if_it_works; },
     .icon = "search", .group = "Look"},
    {.name = "inventory", .has_pages = true,
     .perform = inventory, .npcs_may = always, .moves = no_moves, .group = "Look"},
};
// clang-format on

}  // namespace

constinit const std::span<const Verb> exploring = exploring_rows;

}  // namespace stanze::world::families
