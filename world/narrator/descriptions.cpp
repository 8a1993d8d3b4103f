#include "world/narrator/descriptions.hpp"

#include <algorithm>
#include <map>
#include <ranges>

#include "schema/language/pack.hpp"
#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/matching/tags.hpp"
#include "world/model/inflection.hpp"
#include "world/model/lists.hpp"
#include "world/narrator/crew.hpp"
#include "world/narrator/shops.hpp"
#include "world/parser/phrasing.hpp"
#include "world/rules/absence.hpp"
#include "world/rules/conditions.hpp"
#include "world/state/sight.hpp"
#include "world/view/looks.hpp"
#include "world/view/views.hpp"
#include "world/words/phrases.hpp"
#include "world/words/placeholders.hpp"
#include "world/words/shown_verbs.hpp"
#include "world/words/wording.hpp"

namespace stanze::world::describe {
namespace {

std::string listed(const std::vector<std::string>& items) {
    return text::join(items, ", ");
}

std::string with_list(const State& state, const About& about, const std::string& list, Key key,
                      Key if_empty) {
    return worded(state, list.empty() ? if_empty : key, about, {{"list", list}});
}

// Returns what is written on a thing in the picture, on one line.
std::string label_on(const State& state, Ref thing) {
    const auto label = state[thing].looks ? look_of(state, thing).label : std::nullopt;
    return label ? text::single_line(label_as_shown(state, none, *label).text) : "";
}

std::string writing_among(const State& state, const About& about,
                          const std::vector<Label>& labels) {
    std::vector<std::string> quoted;
    for (const Label& label : labels) {
        if (const std::string words = text::single_line(label.text); !words.empty()) {
            quoted.push_back(stock_worded(state, "listing.quoted"_msg, {}, {{"words", words}}));
        }
    }
    return quoted.empty() ? "" : worded(state, "writing"_msg, about, {{"list", listed(quoted)}});
}

void add_brief_state(std::string& text, const State& state, Ref thing) {
    const Entity& entity = state[thing];
    if (entity.wearable && state.is(Aspect::worn, thing)) {
        add_sentence(text, worded(state, "listed_worn"_msg, {.thing = thing}));
    } else if (entity.light && state.is(Aspect::lit, thing)) {
        add_sentence(text, worded(state, "listed_lit"_msg, {.thing = thing}));
    } else if (entity.openable && !state.is(Aspect::open, thing)) {
        add_sentence(text, worded(state, "listed_closed"_msg, {.thing = thing}));
    }
    if (const std::string label = entity.looks ? label_on(state, thing) : ""; !label.empty()) {
        add_sentence(text, worded(state, "listed_label"_msg, {.thing = thing}, {{"label", label}}));
    }
}

// Returns a line for each way in which it is other than its description says.
std::string condition_of(const State& state, Ref viewer, Ref what) {
    constexpr Value fond = 3;
    const Entity& entity = state[what];
    const auto value = [&](Aspect aspect, std::uint32_t item = 0) {
        return state.get({aspect, what, item});
    };
    std::string text;
    const auto add = [&](bool holds, Key key, Blanks blanks = {}) {
        if (holds) {
            add_line(text,
                     worded(state, key, {.actor = viewer, .thing = what, .person = what}, blanks));
        }
    };
    const std::string label = label_on(state, what);
    add(!label.empty(), "label"_msg, {{"label", label}});
    const bool is_shut = entity.openable && value(Aspect::open) == 0;
    add(entity.openable && !is_shut, "is_open"_msg);
    add(is_shut && value(Aspect::locked) != 0, "is_locked"_msg);
    add(is_shut && value(Aspect::locked) == 0, "is_closed"_msg);
    const bool is_out = entity.light && value(Aspect::lit) == 0;
    const bool has_fuel = entity.burns == 0 || value(Aspect::fuel) != 0;
    add(entity.light && !is_out, "is_lit"_msg);
    add(is_out && has_fuel, "is_unlit"_msg);
    add(is_out && !has_fuel, "is_burnt_out"_msg);
    add(entity.nourishment && entity.nourishment->count > 1, "helpings"_msg,
        {{"left", std::to_string(value(Aspect::helpings))},
         {"all", std::to_string(state.initial({Aspect::helpings, what}))}});
    add(entity.weight > 0, "weight"_msg, {{"weight", std::to_string(entity.weight)}});
    add(value(Aspect::health) < state.initial({Aspect::health, what}), "is_hurt"_msg);
    const bool is_enraged = enraged_hostility.holds(value(Aspect::hostility));
    add(is_enraged, "is_furious"_msg);
    add(barring_hostility.holds(value(Aspect::hostility)) && !is_enraged, "is_unfriendly"_msg);
    add(value(Aspect::liking, index_of(viewer)) >= fond, "likes_you"_msg);
    add(value(Aspect::liking, index_of(viewer)) <= -fond, "dislikes_you"_msg);
    if (const Role* role = role_of(state, what)) {
        add(true, "is_in_role"_msg, {{"role", filled_in(state, what, role->name)}});
    }
    return text;
}

// These words are marked as the player's, so that they cannot pass for the narrator's.
void add_own_words(std::string& text, const State& state, Ref player) {
    const SelfDescription& own = state.self_description_of(player);
    if (!own.pronouns.empty()) {
        add_line(text, worded(state, "pronouns"_msg, {player}, {{"words", own.pronouns}}));
    }
    if (!own.description.empty()) {
        add_line(text,
                 worded(state, "own_description"_msg, {player}, {{"words", own.description}}));
    }
}

constexpr std::size_t things_on_a_page = 200;

std::string command_to_list(const State& state, Ref viewer, Ref place) {
    if (place == viewer || state.world().is_room(place)) {
        return stock_worded(state, place == viewer ? "command.inventory"_msg : "command.look"_msg);
    }
    return stock_worded(
        state, "command.examine"_msg, {},
        {{"name", state.is_player(place) ? tag_of(state, place) : listed_name(state[place])}});
}

std::string with_more(const State& state, const std::string& list, std::size_t more) {
    return more == 0 ? list
                     : stock_worded(state, "listing.and_more"_msg, {},
                                    {{"list", list}, {"count", std::to_string(more)}});
}

std::string_view row_for_holder(const Entity& holder) {
    if (holder.container || holder.openable) {
        return "containing";
    }
    return holder.surface ? "bearing" : "holding";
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
            text.append(" (").append(
                state.language().pack().table("in_lists").first(row_for_holder(state[previous])));
            text += ' ';
            open.push_back(previous);
        } else if (previous != none) {
            for (; !open.empty() && open.back() != state.place_of(thing); open.pop_back()) {
                text += ')';
            }
            text += ", ";
        }
        text += listed_name(state[thing]);
        add_brief_state(text, state, thing);
        previous = thing;
    }
    text.append(open.size(), ')');
    if (const std::size_t more = all.size() - first - count; more > 0) {
        const std::string command =
            command_for_page(state, command_to_list(state, viewer, place), page + 1);
        return stock_worded(state, "listing.with_next_page"_msg, {},
                            {{"list", with_more(state, text, more)}, {"command", command}});
    }
    return text;
}

std::vector<std::string> sorted_names(const State& state, const std::vector<Ref>& people) {
    auto names = transformed(people, [&](Ref person) { return listed_name(state[person]); });
    std::ranges::sort(names);
    return names;
}

// In a crowd, it names the NPCs and some of the players.
std::string company(const State& state, std::vector<Ref> people) {
    std::size_t players = 0;
    const std::size_t unnamed = std::erase_if(people, [&](Ref person) {
        return state.is_player(person) && ++players > limits::players_short_of_a_crowd;
    });
    return with_more(state, listed(sorted_names(state, people)), unnamed);
}

// In a crowd, this would bury the rest.
void add_worn_things(std::string& text, const State& state, const std::vector<Ref>& people) {
    if (people.size() > limits::players_short_of_a_crowd) {
        return;
    }
    for (const Ref person : people) {
        std::vector<Ref> worn;
        for (const Ref thing : state.maybe_at(person)) {
            if (state[thing].wearable && state.is(Aspect::worn, thing) &&
                !state.is(Aspect::hidden, thing)) {
                worn.push_back(thing);
            }
        }
        if (!worn.empty()) {
            add_line(text, worded(state, "wearing"_msg, {.person = person},
                                  {{"list", some_names(state, worn)}}));
        }
    }
}

bool has_parts(const Entity& entity) {
    return entity.close_up && entity.close_up->is_picture;
}

void add_writing(std::string& text, const State& state, Ref viewer, Ref thing) {
    const CloseUp& close_up = *state[thing].close_up;
    const std::size_t pages = close_up.pages.size();
    for (std::size_t page = 1; page <= pages; ++page) {
        if (pages > 1) {
            add_line(text,
                     worded(state, "text_page"_msg, {viewer, thing},
                            {{"page", std::to_string(page)}, {"pages", std::to_string(pages)}}));
        }
        add_line(text, filled_in(state, viewer, close_up.pages[page - 1]));
    }
    add_line(text, writing_among(state, {viewer, thing},
                                 labels_that_hold(state, viewer, close_up.labels)));
}

}  // namespace

std::string exits(const State& state, Ref room) {
    std::vector<std::string> directions;
    for (const Exit& exit : state[room].exits) {
        if (destination(state, room, exit) != none) {
            directions.push_back(shown_exit(state, exit));
        }
    }
    return with_list(state, {.room = room}, listed(directions), "exits"_msg, "no_exits"_msg);
}

std::string room(const State& state, Ref viewer) {
    const Ref here = state.place_of(viewer);
    const About about{.actor = viewer, .room = here};
    const auto others = filtered(state.maybe_characters_at(here), [&](Ref ref) {
        return ref != viewer && state[ref].kind == Kind::character;
    });
    const bool can_see = is_lit(state, here);
    std::string text = listed_name(state[here]);
    if (state[here].language != state.world().language) {
        text = text::capitalised(std::move(text));
    }
    add_line(text, can_see ? filled_in(state, viewer, description_of(state, here))
                           : worded(state, "dark_room"_msg, about));
    if (can_see && state[here].scenery) {
        add_line(text, writing_among(state, about,
                                     labels_that_hold(state, none, state[here].scenery->labels)));
    }
    add_line(text, exits(state, here));
    const std::string things = things_at(state, viewer, here);
    add_line(text,
             can_see ? with_list(state, about, things, "things"_msg, "no_things"_msg)
                     : with_list(state, about, things, "things"_msg, "no_things_in_the_dark"_msg));
    add_line(text,
             with_list(state, about, company(state, others), "company"_msg, "no_company"_msg));
    add_line(text, doings(state, others));
    if (can_see) {
        add_worn_things(text, state, others);
    }
    return text;
}

std::string closely(const State& state, Ref viewer, Ref what) {
    const About about{.actor = viewer, .thing = what, .person = what};
    if (what == viewer) {
        std::string text = worded(state, "examine_self"_msg, about);
        add_sentence(text, inventory(state, viewer));
        add_own_words(text, state, what);
        return text;
    }
    std::string text = filled_in(state, viewer, description_of(state, what));
    if (text.empty() && !state[what].close_up && label_on(state, what).empty()) {
        text = state.is_player(what) ? worded(state, "fellow_player"_msg, about)
                                     : worded(state, "nothing_special"_msg, about);
    }
    add_own_words(text, state, what);
    add_line(text, condition_of(state, viewer, what));
    add_line(text, doings(state, {what}));
    add_line(text, looks(state, what));
    if (!has_parts(state[what])) {
        add_line(text, contents(state, what));
    }
    add_line(text, goods(state, viewer, what));
    return text;
}

Event close_up(const State& state, Ref viewer, Ref thing) {
    Event event{.cue = overlay_cue};
    if (thing != none && state[thing].close_up) {
        add_writing(event.text, state, viewer, thing);
        add_line(event.text, has_parts(state[thing]) ? contents(state, thing) : "");
        if (event.text.empty() && description_of(state, thing).empty()) {
            event.text = worded(state, "nothing_special"_msg, {viewer, thing});
        }
    }
    return event;
}

std::string contents(const State& state, Ref holder) {
    const std::string held = things_at(state, none, holder);
    if (held.empty()) {
        return "";
    }
    const auto with = [&](Key key) {
        const bool is_inside = state[holder].container || state[holder].openable;
        const std::string preposition =
            preposition_in_deed(state, verb::put, is_inside ? "in" : "on");
        return worded(state, key, {.thing = holder, .person = holder},
                      {{"list", held}, {"preposition", preposition}});
    };
    if (state[holder].kind == Kind::character) {
        return with("is_carrying"_msg);
    }
    return has_parts(state[holder]) ? with("parts"_msg) : with("holds"_msg);
}

std::string inventory(const State& state, Ref viewer) {
    return with_list(state, {viewer}, things_at(state, viewer, viewer), "inventory"_msg,
                     "inventory_empty"_msg);
}

std::string players(const State& state, Ref viewer) {
    std::vector<Ref> here;
    std::vector<Ref> elsewhere;
    for (const Ref player : state.present_players()) {
        (state.place_of(player) == state.place_of(viewer) ? here : elsewhere).push_back(player);
    }
    std::string text =
        with_list(state, {viewer}, listed(sorted_names(state, here)), "who"_msg, "who_nobody"_msg);
    if (!elsewhere.empty()) {
        add_line(text, worded(state, "who_elsewhere"_msg, {viewer},
                              {{"list", listed(sorted_names(state, elsewhere))}}));
    }
    add_line(text, absentees(state, viewer));
    return text;
}

std::string page_of_things(const State& state, Ref viewer, Ref place, std::size_t page) {
    const std::string things = things_at(state, viewer, place, page);
    return things.empty() ? worded(state, "no_such_page"_msg, {viewer})
                          : worded(state, "page"_msg, {viewer},
                                   {{"page", std::to_string(page)}, {"list", things}});
}

std::string some_names(const State& state, const std::vector<Ref>& things) {
    constexpr std::size_t most_names = 20;
    const auto names = transformed(things | std::views::take(most_names),
                                   [&](Ref thing) { return listed_name(state[thing]); });
    return with_more(state, listed(names), things.size() - names.size());
}

std::string command_for_page(const State& state, const std::string& command, std::size_t page) {
    return stock_worded(state, "command.page"_msg, {},
                        {{"command", command}, {"page", std::to_string(page)}});
}

std::string whereabouts(const State& state, Ref place) {
    while (place != none && state[place].kind == Kind::thing) {
        place = state.place_of(place);
    }
    if (place == none) {
        return stock_worded(state, "where.gone"_msg);
    }
    return state.world().is_room(place)
               ? stock_worded(state, "where.in_room"_msg, {},
                              {blank_for_name(state, place, "room")})
               : stock_worded(state, "where.with_person"_msg, {.person = place});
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
        add_line(text, worded(state, "absent"_msg, {.actor = viewer, .person = keeper},
                              {{"list", some_names(state, things)}}));
    }
    if (kept.size() > most_named) {
        add_line(text, worded(state, "more_absent"_msg, {viewer},
                              {{"count", std::to_string(kept.size() - most_named)}}));
    }
    if (kept.empty()) {
        return text;
    }
    const auto& [keeper, things] = *kept.begin();
    if (state.is_among_friends()) {
        add_line(text,
                 worded(state, "how_to_borrow"_msg, {viewer},
                        {{"command", command_text(state, viewer, {verb::take, things.front()})}}));
    } else if (state.is(Aspect::away_since, keeper)) {
        add_line(text, worded(state, "things_come_back"_msg, {viewer}));
    }
    return text;
}

}  // namespace stanze::world::describe
