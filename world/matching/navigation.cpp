#include "world/matching/navigation.hpp"

#include <algorithm>
#include <map>

#include "schema/text/text.hpp"
#include "world/matching/landmarks.hpp"
#include "world/matching/loose_names.hpp"
#include "world/model/directions.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/crossings.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

struct Step {
    Ref from;
    const Exit* exit;
};

bool is_passable(const State& state, Ref player, Ref room, const Exit& exit) {
    const Ref door = exit.door;
    const bool has_key =
        door != none && state[door].key != none && state.is_within(state[door].key, player);
    return may_hold(state, player, exit.conditions) &&
           barrier_across(state, player, room, exit) == none &&
           (door == none || !state.is(Aspect::locked, door) || has_key);
}

// An unseen room is on the way only as its end, and only if the search may go `beyond`.
std::vector<Action> search(const State& state, Ref player, const auto& fit, bool only_passable,
                           bool beyond) {
    const Ref here = state.place_of(player);
    std::map<Ref, Step> reached{{here, {none, nullptr}}};
    std::vector<Ref> rooms{here};
    const auto is_seen = [&](Ref room) { return state.is(Aspect::seen, player, index_of(room)); };
    for (std::size_t next = 0; next < rooms.size() && fit(rooms[next]) != Fit::whole; ++next) {
        for (const Exit& exit : state[rooms[next]].exits) {
            const Ref to = destination(state, rooms[next], exit);
            if (to != none && (next == 0 || is_seen(rooms[next])) &&
                (is_seen(to) || (beyond && fit(to) != Fit::no)) &&
                (!only_passable || is_passable(state, player, rooms[next], exit)) &&
                reached.try_emplace(to, Step{rooms[next], &exit}).second) {
                rooms.push_back(to);
            }
        }
    }
    constexpr std::size_t work_of_a_room = 4;
    state.count_work(work_of_a_room * rooms.size());
    Ref room = *std::ranges::max_element(rooms, {}, fit);
    if (fit(room) == Fit::no) {
        return {};
    }
    std::vector<Action> steps;
    for (; room != here; room = reached.at(room).from) {
        steps.push_back({.verb = verb::go,
                         .direction = reached.at(room).exit->direction,
                         .is_in_passing = !steps.empty()});
    }
    std::ranges::reverse(steps);
    return steps;
}

// It takes a barred way if there is no other, so that the player learns what bars it.
std::vector<Action> steps_to_best(const State& state, Ref player, const auto& fit,
                                  bool beyond = false) {
    std::vector<Action> steps = search(state, player, fit, /*only_passable=*/true, beyond);
    return steps.empty() ? search(state, player, fit, /*only_passable=*/false, beyond) : steps;
}

// It is empty if the player knows no such place, and a refusal if they are there.
Result<std::vector<Action>, Refusal> way_by(const State& state, Ref player, const auto& fit) {
    const Ref here = state.place_of(player);
    if (auto steps = steps_to_best(state, player, fit); !steps.empty()) {
        return steps;
    }
    if (is_as_good(fit(here), Fit::noun)) {
        return refuse(Refusal::Reason::already_there);
    }
    for (const Exit& exit : state[here].exits) {
        const Ref to = destination(state, here, exit);
        if (to != none &&
            (fit(to) != Fit::no || (exit.door != none && fit(exit.door) != Fit::no))) {
            return std::vector{Action{.verb = verb::go, .direction = exit.direction}};
        }
    }
    return steps_to_best(state, player, fit, /*beyond=*/true);
}

const Exit* exit_called(const Entity& room, WordSpan typed) {
    const auto exit = std::ranges::find_if(
        room.exits, [&](const Exit& any) { return std::ranges::equal(any.words, typed); });
    return exit == room.exits.end() ? nullptr : &*exit;
}

}  // namespace

std::string exit_towards(const State& state, Ref room, const Direction& compass) {
    const auto exit = std::ranges::find(state[room].exits, &compass, &Exit::compass);
    return exit == state[room].exits.end() ? std::string(compass.name) : exit->direction;
}

std::optional<std::string> direction_named(const State& state, Ref room, WordSpan typed,
                                           const Tongues& tongues) {
    if (typed.empty()) {
        return std::nullopt;
    }
    const WordSpan name = tongues.without_article(typed);
    const Exit* exit = exit_called(state[room], name);
    if (exit == nullptr && state.translation() != nullptr) {
        exit = exit_called(state.world()[room], name);
    }
    if (exit != nullptr) {
        return exit->direction;
    }
    for (const Lexicon* lexicon : tongues.all()) {
        if (const Direction* compass = find_direction(typed, lexicon->language())) {
            return exit_towards(state, room, *compass);
        }
    }
    if (state.language() == in_english) {
        return std::nullopt;
    }
    const Lexicon& own = tongues.own();
    const auto inflected = std::ranges::find_if(state[room].exits, [&](const Exit& any) {
        return any.compass == nullptr &&
               std::ranges::equal(name, any.words,
                                  [&](const std::string& word, const std::string& known) {
                                      return word == known ||
                                             own.is_form_of(own.respelt(word), own.respelt(known));
                                  });
    });
    return inflected == state[room].exits.end() ? std::nullopt
                                                : std::optional(inflected->direction);
}

std::optional<std::string> direction_implied(const State& state, Ref room, WordSpan typed,
                                             Ref came_from) {
    const Tongues tongues(state.language(), state.world().language);
    const std::string word = joined(tongues.without_article(typed));
    const bool is_out = tongues.is(word, WordClass::outside);
    const bool is_back = tongues.is(word, WordClass::back);
    const bool is_stairs = tongues.is(word, WordClass::stairs);
    const bool is_in = std::ranges::any_of(tongues.all(), [&](const Lexicon* lexicon) {
        return find_direction(typed, lexicon->language()) == find_direction("in") &&
               !lexicon->is(word, WordClass::preposition);
    });
    const auto is_upright = [](const Exit* exit) {
        return exit->compass != nullptr && is_among(exit->compass->name, "up,down");
    };
    const Direction* compass = find_direction(typed, state.language());
    compass = compass != nullptr ? compass : find_direction(typed);
    std::vector<const Exit*> fitting;
    for (const Exit& exit : state[room].exits) {
        const Ref to = destination(state, room, exit);
        if (to != none &&
            (is_out || (is_back && to == came_from) || (is_stairs && is_upright(&exit)) ||
             (is_in && exit.door != none && to != came_from) ||
             (compass != nullptr && slope_of(state, room, exit) == compass))) {
            fitting.push_back(&exit);
        }
    }
    if (fitting.size() > 1 && is_out) {  // Stairs lead further into a house, and not out of it.
        std::erase_if(fitting, is_upright);
    }
    if (fitting.size() > 1 && is_stairs) {  // The player means those that lead onwards.
        std::erase_if(fitting, [&](const Exit* exit) {
            return destination(state, room, *exit) == came_from;
        });
    }
    return fitting.size() == 1 ? std::optional(fitting.front()->direction) : std::nullopt;
}

std::vector<Action> steps_to(const State& state, Ref player, Ref room) {
    return steps_to_best(state, player,
                         [&](Ref any) { return any == room ? Fit::whole : Fit::no; });
}

Result<std::vector<Action>, Refusal> way_to(const State& state, Ref player, WordSpan typed,
                                            Fit least) {
    const Words plain = text::plain_words(
        joined(Tongues(state.language(), state.world().language).without_article(typed)));
    const Ref here = state.place_of(player);
    auto way = way_by(state, player, [&](Ref place) {
        const Fit fit = fit_of(state[place], plain);
        return is_as_good(fit, least) ? fit : Fit::no;
    });
    if (way && way->empty() && !plain.empty()) {
        way = way_by(state, player,
                     [&](Ref place) { return loose_fit_of(state, place, plain, here); });
    }
    return way && way->empty() ? refuse(Refusal::Reason::unknown_room, {here}, joined(plain)) : way;
}

}  // namespace stanze::world
