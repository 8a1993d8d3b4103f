#include "world/language/navigation.hpp"

#include <algorithm>
#include <map>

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

std::vector<Action> search(const State& state, Ref player, const auto& fit, bool only_passable) {
    const Ref here = state.place_of(player);
    std::map<Ref, Step> reached{{here, {none, nullptr}}};
    std::vector<Ref> rooms{here};
    for (std::size_t next = 0; next < rooms.size() && fit(rooms[next]) != Fit::whole; ++next) {
        for (const Exit& exit : state[rooms[next]].exits) {
            const Ref to = destination(state, rooms[next], exit);
            if (to != none && state.is(Aspect::seen, player, index_of(to)) &&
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
std::vector<Action> steps_to_best(const State& state, Ref player, const auto& fit) {
    std::vector<Action> steps = search(state, player, fit, /*only_passable=*/true);
    return steps.empty() ? search(state, player, fit, /*only_passable=*/false) : steps;
}

}  // namespace

std::optional<std::string> direction_named(const State& state, Ref room, WordSpan typed) {
    for (const Exit& exit : state[room].exits) {
        if (!typed.empty() && std::ranges::equal(exit.words, without_article(typed))) {
            return exit.direction;
        }
    }
    const Direction* direction = find_direction(typed);
    return direction != nullptr ? std::optional<std::string>(direction->name) : std::nullopt;
}

std::optional<std::string> direction_implied(const State& state, Ref room, WordSpan typed,
                                             Ref came_from) {
    const std::string word = joined(without_article(typed));
    const bool is_out = word == "out" || word == "outside" || word == "away";
    const bool is_stairs = word.starts_with("stair") || word == "steps" || word == "ladder";
    std::vector<const Exit*> fitting;
    for (const Exit& exit : state[room].exits) {
        const Ref to = destination(state, room, exit);
        if (to != none && (is_out || (word == "back" && to == came_from) ||
                           (is_stairs && (exit.direction == "up" || exit.direction == "down")))) {
            fitting.push_back(&exit);
        }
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

Result<std::vector<Action>, Refusal> way_to(const State& state, Ref player, WordSpan typed) {
    typed = without_article(typed);
    const Ref here = state.place_of(player);
    if (auto steps =
            steps_to_best(state, player, [&](Ref room) { return fit_of(state[room], typed); });
        !steps.empty()) {
        return steps;
    }
    if (is_as_good(fit_of(state[here], typed), Fit::noun)) {
        return refuse(Refusal::Reason::already_there);
    }
    for (const Exit& exit : state[here].exits) {
        const Ref to = destination(state, here, exit);
        if (to != none && (fit_of(state[to], typed) != Fit::no ||
                           (exit.door != none && fit_of(state[exit.door], typed) != Fit::no))) {
            return std::vector{Action{.verb = verb::go, .direction = exit.direction}};
        }
    }
    return refuse(Refusal::Reason::unknown_room, {here}, joined(typed));
}

}  // namespace stanze::world
