#include <algorithm>

#include "schema/text/text.hpp"
#include "world/model/lexicon.hpp"
#include "world/model/names.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/progress.hpp"
#include "world/verbs/families.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world::families {
namespace {

using happening::Report;

template <Report Which>
Tried report(Turn& turn, const Action& /*action*/) {
    turn.note(Which);
    return {};
}

Tried quit(Turn& turn, const Action& /*action*/) {
    turn.note(happening::Quit{});
    return {};
}

Tried list_actions(Turn& turn, const Action& action) {
    turn.note(happening::AskedForActions{action.thing, action.page});
    return {};
}

Tried hint(Turn& turn, const Action& /*action*/) {
    give_hint(turn);
    return {};
}

std::size_t players_in_role(const State& state, const Role& role) {
    return static_cast<std::size_t>(std::ranges::count_if(state.present_players(), [&](Ref player) {
        return state.is_in({Aspect::role, player}, exactly(role.id));
    }));
}

Tried become(Turn& turn, const Action& action) {
    const State& state = turn.state();
    const auto& roles = turn.world().roles;
    const Lexicon& lexicon = lexicon_of(state.language());
    const Words typed = noun_phrase(lexicon.respelt(action.text), state.language());
    const auto name_of = [&](const Role& any) {
        return noun_phrase(lexicon.respelt(plain_phrase(filled_in(state, turn.actor(), any.name))),
                           state.language());
    };
    auto role = std::ranges::find_if(
        roles, [&](const Role& any) { return any.name == action.text || name_of(any) == typed; });
    if (role == roles.end()) {
        role = std::ranges::find_if(
            roles, [&](const Role& any) { return text::has_phrase(name_of(any), typed); });
    }
    if (const Role* own = role_of(state, turn.actor())) {
        return refuse(has_role, {}, filled_in(state, turn.actor(), own->name));
    }
    if (typed.empty() || roles.empty()) {
        turn.note(happening::Report::roles);
        return {};
    }
    if (role == roles.end()) {
        return refuse(no_such_role, {}, action.text);
    }
    const std::size_t taken = players_in_role(state, *role);
    if (std::ranges::any_of(roles,
                            [&](const Role& any) { return players_in_role(state, any) < taken; })) {
        return refuse(role_taken, {}, filled_in(state, turn.actor(), role->name));
    }
    turn.set({Aspect::role, turn.actor()}, index_of(role->id));
    turn.note(happening::ChoseRole{&*role});
    return {};
}

void add_roles(MoveList& list) {
    for (const Role& role : list.state.world().roles) {
        list.add({.text = role.name});
    }
}

// clang-format off
constexpr Verb information_rows[] = {
    {.name = "actions", .syntax = Syntax::maybe_thing,
     .has_pages = true, .works_from_afar = true,
     .perform = list_actions, .npcs_may = always, .moves = no_moves, .group = "Stuck"},
    {.name = "journal", .perform = report<Report::journal>,
     .npcs_may = never, .moves = no_moves, .icon = "journal", .group = "Stuck"},
    {.name = "hint", .perform = hint,
     .npcs_may = never, .moves = no_moves, .icon = "hint", .group = "Stuck"},
    {.name = "roles", .perform = report<Report::roles>,
     .npcs_may = never, .moves = no_moves, .group = "Game"},
    {.name = verb::become, .syntax = Syntax::maybe_words,
     .perform = become, .npcs_may = never, .moves = {.order = 230, .add_once = add_roles},
     .icon = "role", .group = "Game"},
    {.name = "status", .perform = report<Report::status>,
     .npcs_may = never, .moves = no_moves, .group = "Game"},
    {.name = "score", .perform = report<Report::score>,
     .npcs_may = never, .moves = no_moves, .group = "Game"},
    {.name = "time", .perform = report<Report::time>,
     .npcs_may = always, .moves = no_moves, .group = "Game"},
    {.name = "who", .perform = report<Report::players>,
     .npcs_may = always, .moves = no_moves, .group = "Game"},
    {.name = "help", .perform = report<Report::commands>,
     .npcs_may = always, .moves = no_moves, .group = "Game"},
    {.name = "quit", .perform = quit, .npcs_may = always, .moves = no_moves, .group = "Game"},
};
// clang-format on

}  // namespace

constinit const std::span<const Verb> information = information_rows;

}  // namespace stanze::world::families
