#include "world/view/appearance.hpp"

#include <algorithm>
#include <limits>

#include "schema/minds/vocabulary.hpp"
#include "world/minds/occupation.hpp"
#include "world/model/inflection.hpp"
#include "world/rules/conditions.hpp"
#include "world/state/placement.hpp"
#include "world/state/sight.hpp"
#include "world/view/looks.hpp"
#include "world/view/picture_words.hpp"
#include "world/view/worn.hpp"

namespace stanze::world {
namespace {

template <class Part>
std::vector<Part> those_that_hold(const State& state, const std::vector<Conditional<Part>>& all) {
    std::vector<Part> parts;
    for (const auto& [part, conditions] : all) {
        if (may_hold(state, none, conditions)) {
            parts.push_back(part);
        }
    }
    return parts;
}

Symbol symbol_in(const State& state, Aspect aspect, Ref subject) {
    return static_cast<Symbol>(state.get({aspect, subject}));
}

const std::string& costume_of(const State& state, Ref person) {
    const Symbols& symbols = state.world().symbols;
    const auto& avatars = state.world().avatars;
    const Role* role = role_of(state, person);
    for (const Symbol costume : {symbol_in(state, Aspect::costume, person), state[person].costume,
                                 role != nullptr ? role->costume : Symbol::empty}) {
        if (costume != Symbol::empty) {
            return symbols.name(costume);
        }
    }
    const std::string& chosen = state.self_description_of(person).avatar;
    return chosen.empty() && state.is_player(person) && !avatars.empty()
               ? symbols.name(avatars[(number_of(state, person) - 1) % avatars.size()])
               : chosen;
}

// A rule's choice comes before the mind's.
std::string expression_of(const State& state, Ref person) {
    const Symbols& symbols = state.world().symbols;
    const Symbol chosen = symbol_in(state, Aspect::expression, person);
    const auto* mood =
        std::ranges::find(moods, symbols.name(symbol_in(state, Aspect::mood, person)), &Mood::name);
    return chosen == Symbol::empty && mood != moods.end() ? std::string(mood->expression)
                                                          : symbols.name(chosen);
}

bool shines(const State& state, Ref thing) {
    return state[thing].light && state.is(Aspect::lit, thing);
}

// A sound is heard in the dark too, and from inside a box.
std::vector<std::string> loops_in(const State& state, Ref room) {
    std::vector<std::string> loops;
    const auto add = [&](const std::string& sound) {
        if (!sound.empty() && std::ranges::count(loops, sound) == 0) {
            loops.push_back(sound);
        }
    };
    for (const Cell& loop : state.world().loops) {
        if ((loop.subject == none || loop.subject == room) && state.peek(loop) != 0) {
            add(state.world().symbols.name(Symbol{loop.item}));
        }
    }
    for (const Ref source : state.world().sounding) {
        if (state.room_of(source) == room || std::ranges::count(state[source].sides, room) > 0) {
            add(look_of(state, source).sound);
        }
    }
    return loops;
}

}  // namespace

Backdrop backdrop_of(const State& state, Ref room) {
    const Scenery& scenery = scenery_of(state.world(), room);
    Backdrop backdrop = scenery.fixed;
    backdrop.background = those_that_hold(state, scenery.background);
    backdrop.foreground = those_that_hold(state, scenery.foreground);
    backdrop.weather = those_that_hold(state, scenery.weather);
    if (is_lit(state, room)) {
        backdrop.labels = labels_that_hold(state, none, scenery.labels);
    }
    backdrop.loops = loops_in(state, room);
    backdrop.night = is_night(state);
    backdrop.gloomy =
        state[room].dark == Dark::always || (state[room].dark == Dark::at_night && backdrop.night);
    backdrop.portals.clear();
    for (const Exit& exit : state[room].exits) {
        if (destination(state, room, exit) != none) {
            backdrop.portals.push_back(exit_area_of(state, room, exit));
        }
    }
    for (const Ref where : {none, room}) {
        if (const Symbol song = symbol_in(state, Aspect::song, where); song != Symbol::empty) {
            const std::string& name = state.world().symbols.name(song);
            backdrop.song = name == silence ? "" : name;
        }
    }
    return backdrop;
}

PersonView view_of_person(const State& state, Ref person) {
    const Symbols& symbols = state.world().symbols;
    const std::vector<Ref> carried = things_showing(state, person);
    return {.id = state[person].id,
            .name = listed_name(state[person]),
            .player = state.is_player(person),
            .lit = std::ranges::any_of(carried, [&](Ref thing) { return shines(state, thing); }),
            .at = position_of(state, state.place_of(person), person),
            .facing = symbols.name(symbol_in(state, Aspect::facing, person)),
            .costume = costume_of(state, person),
            .expression = expression_of(state, person),
            .speed = static_cast<int>(state.get({Aspect::speed, person})),
            .busy = occupation_of(state, person),
            .mood = symbols.name(symbol_in(state, Aspect::mood, person)),
            .wearing = worn_among(state, carried),
            .original = original_name_of(state, person)};
}

ThingView view_of_thing(const State& state, Ref place, Ref thing) {
    const Entity& entity = state[thing];
    const Ref holder = state.place_of(thing);
    Look look = look_of(state, thing);
    ThingView view{.id = entity.id,
                   .name = listed_name(entity),
                   .in = holder == place || holder == none ? EntityId{} : state[holder].id,
                   .fixed = entity.fixed,
                   .lit = shines(state, thing),
                   .image = std::move(look.image),
                   .icon = std::move(look.icon),
                   .count = static_cast<int>(
                       std::min<Value>(state.count_in(thing), std::numeric_limits<int>::max())),
                   .open = entity.openable && state.is(Aspect::open, thing),
                   .in_close_up = holder != none && state[holder].close_up &&
                                  state[holder].close_up->is_picture,
                   .motion = look.motion.value_or(Motion{}),
                   .original = original_name_of(state, thing)};
    if (look.label) {
        view.labels = {label_as_shown(state, none, *look.label)};
    }
    if (state.world().is_room(place)) {
        const Spot* spot = spot_of(state, place, thing);
        view.at = position_of(state, place, thing);
        view.area = spot != nullptr ? spot->area : Polygon{};
    }
    return view;
}

}  // namespace stanze::world
