#include "world/language/descriptions.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include <fmt/format.h>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/language/crew.hpp"
#include "world/language/phrasing.hpp"
#include "world/language/tags.hpp"
#include "world/model/lists.hpp"
#include "world/rules/absence.hpp"
#include "world/rules/conditions.hpp"
#include "world/state/sight.hpp"
#include "world/view/looks.hpp"
#include "world/view/views.hpp"
#include "world/words/english.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world::describe {
namespace {

std::string listed(const std::vector<std::string>& items, std::string_view if_empty) {
    return items.empty() ? std::string(if_empty) : text::join(items, ", ");
}

std::string_view brief_state(const State& state, Ref thing) {
    if (state[thing].wearable && state.is(Aspect::worn, thing)) {
        return " (worn)";
    }
    if (state[thing].light && state.is(Aspect::lit, thing)) {
        return " (lit)";
    }
    return state[thing].openable && !state.is(Aspect::open, thing) ? " (closed)" : "";
}

// Returns a line for each way in which it is other than its description says.
std::string condition_of(const State& state, Ref viewer, Ref what) {
    constexpr Value fond = 3;
    const Entity& entity = state[what];
    const auto value = [&](Aspect aspect, std::uint32_t item = 0) {
        return state.get({aspect, what, item});
    };
    std::string text;
    const auto add = [&](bool holds, std::string_view pattern, const auto&... details) {
        if (holds) {
            text += fmt::format("\n{} {}.", english::subject(state, what),
                                fmt::format(fmt::runtime(pattern), details...));
        }
    };
    add(entity.openable, value(Aspect::open) != 0
                             ? "is open"
                             : (value(Aspect::locked) != 0 ? "is locked" : "is closed"));
    add(entity.light,
        value(Aspect::lit) != 0
            ? "is lit"
            : (entity.burns > 0 && value(Aspect::fuel) == 0 ? "has burnt out" : "is not lit"));
    add(entity.nourishment && entity.nourishment->count > 1, "has {} of {} helpings left",
        value(Aspect::helpings), state.initial({Aspect::helpings, what}));
    add(entity.weight > 0, "weighs {}", entity.weight);
    add(value(Aspect::health) < state.initial({Aspect::health, what}), "is hurt");
    add(barring_hostility.holds(value(Aspect::hostility)),
        enraged_hostility.holds(value(Aspect::hostility)) ? "looks furious" : "looks unfriendly");
    add(value(Aspect::liking, index_of(viewer)) >= fond, "seems to like you");
    add(value(Aspect::liking, index_of(viewer)) <= -fond, "seems to dislike you");
    const Role* role = role_of(state, what);
    add(role != nullptr, "is the {}", role != nullptr ? role->name : "");
    return text;
}

// These words are marked as the player's, so that they cannot pass for the narrator's.
std::string own_words(const State& state, Ref player) {
    const SelfDescription& own = state.self_description_of(player);
    return (own.pronouns.empty() ? "" : "\nPronouns: " + own.pronouns) +
           (own.description.empty() ? "" : "\nDescription: " + own.description);
}

constexpr std::size_t things_on_a_page = 200;

std::string command_to_list(const State& state, Ref viewer, Ref place) {
    if (place == viewer) {
        return "inventory";
    }
    return state.world().is_room(place)
               ? "look"
               : "examine " + (state.is_player(place) ? tag_of(state, place) : state[place].name);
}

// "lamp, chest (with key, purse (with coin)), rope"
std::string things_at(const State& state, Ref viewer, Ref place, std::size_t page = 1) {
    const std::vector<Ref> all = things_showing(state, place);
    const std::size_t first = std::min((page - 1) * things_on_a_page, all.size());
    const std::size_t count = std::min(things_on_a_page, all.size() - first);
    std::string text;
    std::vector<Ref> open;
    Ref previous = none;
    for (const Ref thing : std::span(all).subspan(first, count)) {
        if (previous != none && state.place_of(thing) == previous) {
            text += " (with ";
            open.push_back(previous);
        } else if (previous != none) {
            for (; !open.empty() && open.back() != state.place_of(thing); open.pop_back()) {
                text += ')';
            }
            text += ", ";
        }
        text += state[thing].name;
        text += brief_state(state, thing);
        previous = thing;
    }
    text.append(open.size(), ')');
    if (const std::size_t more = all.size() - first - count; more > 0) {
        text += fmt::format(R"( and {} more (type "{} page {}"))", more,
                            command_to_list(state, viewer, place), page + 1);
    }
    return text;
}

std::vector<std::string> sorted_names(const State& state, const std::vector<Ref>& people) {
    auto names = transformed(people, [&](Ref person) { return state[person].name; });
    std::ranges::sort(names);
    return names;
}

// In a crowd, it names the NPCs and some of the players.
std::string company(const State& state, std::vector<Ref> people) {
    std::size_t players = 0;
    const std::size_t unnamed = std::erase_if(people, [&](Ref person) {
        return state.is_player(person) && ++players > limits::players_short_of_a_crowd;
    });
    return listed(sorted_names(state, people), "only you") +
           (unnamed == 0 ? "" : fmt::format(" and {} more", unnamed));
}

}  // namespace

std::string exits(const State& state, Ref room) {
    std::vector<std::string> directions;
    for (const Exit& exit : state[room].exits) {
        if (destination(state, room, exit) != none) {
            directions.push_back(exit.direction);
        }
    }
    return fmt::format("Exits: {}.", listed(directions, "none"));
}

std::string room(const State& state, Ref viewer) {
    const Ref here = state.place_of(viewer);
    const auto others = filtered(state.maybe_characters_at(here), [&](Ref ref) {
        return ref != viewer && state[ref].kind == Kind::character;
    });
    const std::string_view description = is_lit(state, here)
                                             ? std::string_view(description_of(state, here))
                                             : "It is too dark to see.";
    const std::string things = things_at(state, viewer, here);
    return fmt::format(
        "{}\n{}{}{}\nThings: {}.\nHere: {}.{}", state[here].name, description,
        description.empty() ? "" : "\n", exits(state, here),
        things.empty() ? (is_lit(state, here) ? "none" : "none that you can see") : things,
        company(state, others), doings(state, others));
}

std::string closely(const State& state, Ref viewer, Ref what) {
    if (what == viewer) {
        return fmt::format("You are {}. {}{}", state[what].name, inventory(state, viewer),
                           own_words(state, what));
    }
    std::string text = with_variables(state, viewer, state[what].description);
    if (text.empty()) {
        text =
            fmt::format(fmt::runtime(state.is_player(what) ? "{} is a fellow player."
                                                           : "You see nothing special about {}."),
                        english::the(state, what));
    }
    const std::string held = contents(state, what);
    return text + own_words(state, what) + condition_of(state, viewer, what) +
           doings(state, {what}) + looks(state, what) + (held.empty() ? "" : '\n' + held);
}

std::string contents(const State& state, Ref holder) {
    const std::string held = things_at(state, none, holder);
    return held.empty()
               ? ""
               : fmt::format("{} {}: {}.", english::subject(state, holder),
                             state[holder].kind == Kind::character ? "is carrying" : "holds", held);
}

std::string inventory(const State& state, Ref viewer) {
    const std::string things = things_at(state, viewer, viewer);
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
    return text + absentees(state, viewer);
}

std::string page_of_things(const State& state, Ref viewer, Ref place, std::size_t page) {
    const std::string things = things_at(state, viewer, place, page);
    return things.empty() ? "There is no such page." : fmt::format("Page {}: {}.", page, things);
}

std::string some_names(const State& state, const std::vector<Ref>& things) {
    constexpr std::size_t most_names = 20;
    const auto names = transformed(things | std::views::take(most_names),
                                   [&](Ref thing) { return state[thing].name; });
    return listed(names, "") + (things.size() > most_names
                                    ? fmt::format(" and {} more", things.size() - most_names)
                                    : "");
}

std::string whereabouts(const State& state, Ref place) {
    while (place != none && state[place].kind == Kind::thing) {
        place = state.place_of(place);
    }
    if (place == none) {
        return "gone";
    }
    return state.world().is_room(place) ? "in " + state[place].name
                                        : "with " + english::the(state, place);
}

std::string absentees(const State& state, Ref viewer) {
    constexpr std::size_t most_named = 5;
    std::map<Ref, std::vector<Ref>> kept;
    for (const Ref thing : things_kept_by_absent(state)) {
        const Ref carrier = state.carrier_of(thing);
        kept[carrier != none ? carrier : absent_keeper_of(state, thing)].push_back(thing);
    }
    std::string text;
    for (const auto& [keeper, things] : kept | std::views::take(most_named)) {
        text +=
            fmt::format("\n{} is away, with: {}.", state[keeper].name, some_names(state, things));
    }
    if (kept.size() > most_named) {
        text += fmt::format("\nSo are {} more, with other things.", kept.size() - most_named);
    }
    if (kept.empty()) {
        return text;
    }
    const auto& [keeper, things] = *kept.begin();
    if (state.is_among_friends()) {
        return text + fmt::format("\nYou can have what you need, as with \"{}\".",
                                  command_text(state, viewer, {verb::take, things.front()}));
    }
    return text + (state.is(Aspect::away_since, keeper)
                       ? "\nThings come back from those who stay away."
                       : "");
}

}  // namespace stanze::world::describe
