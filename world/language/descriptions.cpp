#include "world/language/descriptions.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "world/language/english.hpp"
#include "world/rules/verbs.hpp"

namespace stanze::world::describe {
namespace {

std::string listed(const std::vector<std::string>& items, std::string_view if_empty) {
    return items.empty() ? std::string(if_empty) : fmt::format("{}", fmt::join(items, ", "));
}

// "lamp, chest (with key, purse (with coin)), rope"
std::string things_at(const State& state, Ref place) {
    std::string text;
    std::vector<Ref> open{place};
    Ref previous = none;
    for (const Ref thing : state.things_within(place)) {
        if (previous != none && state.place_of(thing) == previous) {
            text += " (with ";
            open.push_back(previous);
        } else if (previous != none) {
            for (; open.back() != state.place_of(thing); open.pop_back()) {
                text += ')';
            }
            text += ", ";
        }
        text += state[thing].name;
        previous = thing;
    }
    return text.append(open.size() - 1, ')');
}

std::vector<std::string> sorted_names(const State& state, const std::vector<Ref>& people) {
    std::vector<std::string> names;
    names.reserve(people.size());
    for (const Ref person : people) {
        names.push_back(state[person].name);
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace

std::string exits(const State& state, Ref room) {
    std::vector<std::string> directions;
    for (const Exit& exit : state[room].exits) {
        directions.push_back(exit.direction);
    }
    return fmt::format("Exits: {}.", listed(directions, "none"));
}

std::string room(const State& state, Ref viewer) {
    const Ref here = state.place_of(viewer);
    std::vector<Ref> others;
    std::ranges::copy_if(state.contents(here), std::back_inserter(others), [&](Ref ref) {
        return ref != viewer && state[ref].kind == Kind::character;
    });
    const std::string& description = state[here].description;
    const std::string things = things_at(state, here);
    return fmt::format("{}\n{}{}{}\nThings: {}.\nHere: {}.", state[here].name, description,
                       description.empty() ? "" : "\n", exits(state, here),
                       things.empty() ? "none" : things,
                       listed(sorted_names(state, others), "only you"));
}

std::string closely(const State& state, Ref viewer, Ref what) {
    if (what == viewer) {
        return fmt::format("You are {}. {}", state[what].name, inventory(state, viewer));
    }
    std::string text = state[what].description;
    if (text.empty()) {
        text =
            fmt::format(fmt::runtime(state.is_player(what) ? "{} is a fellow player."
                                                           : "You see nothing special about {}."),
                        english::the(state, what));
    }
    if (const std::string held = things_at(state, what); !held.empty()) {
        text += fmt::format("\n{} {}: {}.", english::subject(state, what),
                            state[what].kind == Kind::character ? "is carrying" : "holds", held);
    }
    return text;
}

std::string inventory(const State& state, Ref viewer) {
    const std::string things = things_at(state, viewer);
    return things.empty() ? "You are carrying nothing."
                          : fmt::format("You are carrying: {}.", things);
}

std::string players(const State& state, Ref viewer) {
    std::vector<Ref> here;
    std::vector<Ref> elsewhere;
    for (const Ref player : state.present_players()) {
        (state.place_of(player) == state.place_of(viewer) ? here : elsewhere).push_back(player);
    }
    std::string text =
        fmt::format("Playing here: {}.", listed(sorted_names(state, here), "nobody"));
    if (!elsewhere.empty()) {
        text += fmt::format("\nElsewhere: {}.", listed(sorted_names(state, elsewhere), ""));
    }
    return text;
}

std::string commands() {
    std::string text = "Commands:";
    for (const Verb& verb : verbs()) {
        text += fmt::format("\n{} - {}", verb.usage, verb.help);
    }
    return text + "\nA world may know other words too: try what seems natural.";
}

}  // namespace stanze::world::describe
