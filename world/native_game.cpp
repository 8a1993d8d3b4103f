#include "world/native_game.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "world/language/descriptions.hpp"
#include "world/language/narrator.hpp"
#include "world/language/parser.hpp"
#include "world/rules/perform.hpp"
#include "world/rules/verbs.hpp"
#include "world/state/facts.hpp"
#include "world/state/views.hpp"

namespace stanze::world {
namespace {

// Notes whose view includes this place: a room's, or that of the character who carries it.
void touch(Outcome& outcome, const State& state, Ref place) {
    while (place != none && state[place].kind == Kind::thing) {
        place = state.place_of(place);
    }
    if (place != none) {
        (state[place].kind == Kind::room ? outcome.rooms : outcome.characters)
            .push_back(state[place].id);
    }
}

Outcome outcome_of(const Turn& turn) {
    const State& state = turn.state();
    Outcome outcome{.tellings = narrate(turn)};
    for (const auto& [cell, before] : turn.changes()) {
        outcome.facts.push_back(fact_of(state, cell));
        if (cell.aspect == Aspect::place) {
            touch(outcome, state, static_cast<Ref>(before));
            touch(outcome, state, state.place_of(cell.subject));
            touch(outcome, state, cell.subject);
        }
    }
    outcome.quit = std::ranges::any_of(turn.happenings(), [](const Happening& happening) {
        return std::holds_alternative<happening::Quit>(happening);
    });
    return outcome;
}

}  // namespace

std::vector<std::string> NativeGame::character_names() const {
    std::vector<std::string> names;
    for (const Entity& entity : state_.world().entities) {
        if (entity.kind == Kind::character) {
            names.push_back(entity.name);
        }
    }
    return names;
}

void NativeGame::restore(std::span<const Fact> facts) {
    state_ = state_from(state_.world(), facts);
}

Outcome NativeGame::enter(const EntityId& character, const std::string& name) {
    if (!character.is_player()) {
        state_.set_played(state_.find(character), true);
        return {};
    }
    const Ref player = state_.find_or_add_player(character);
    state_.name_player(player, name);
    state_.set_played(player, true);
    Turn turn(state_, player);
    if (turn.room() == none) {
        turn.move(player, state_.world().start);
    }
    turn.note(happening::Joined{});
    Outcome outcome = outcome_of(turn);
    touch(outcome, state_, turn.room());
    return outcome;
}

Outcome NativeGame::leave(const EntityId& character) {
    const Ref ref = state_.find(character);
    state_.set_played(ref, false);
    if (!character.is_player()) {
        return {};
    }
    Turn turn(state_, ref);
    turn.note(happening::Left{});
    Outcome outcome = outcome_of(turn);
    touch(outcome, state_, turn.room());
    return outcome;
}

std::optional<Outcome> NativeGame::play(const EntityId& character, const Input& input) {
    Turn turn(state_, state_.find(character));
    if (turn.room() == none) {
        turn.refuse(Refusal::Reason::off_stage);
        return outcome_of(turn);
    }
    auto action =
        std::visit([&](const auto& form) { return interpret(state_, turn.actor(), form); }, input);
    if (action) {
        perform(turn, *action);
    } else {
        turn.note(std::move(action.error()));
    }
    return outcome_of(turn);
}

Welcome NativeGame::welcome(const EntityId& character) const {
    Welcome welcome{.title = state_.world().title,
                    .seen = rooms_seen_by(state_, state_.find(character))};
    for (const Verb& verb : verbs()) {
        welcome.verbs.emplace_back(verb.name);
    }
    return welcome;
}

std::vector<Event> NativeGame::opening(const EntityId& character, bool newcomer) const {
    const World& world = state_.world();
    const Ref viewer = state_.find(character);
    std::vector<Event> events{notice(
        fmt::format(fmt::runtime(newcomer ? "Welcome to {}, {}." : "Welcome back to {}, {}."),
                    world.title, state_[viewer].name))};
    if (newcomer && !world.intro.empty()) {
        events.push_back({.text = world.intro});
    }
    if (state_.place_of(viewer) != none) {
        events.push_back({.kind = EventKind::room, .text = describe::room(state_, viewer)});
    }
    return events;
}

EntityId NativeGame::room_of(const EntityId& character) const {
    const Ref room = state_.place_of(state_.find(character));
    return room == none ? EntityId{} : state_[room].id;
}

Scene NativeGame::scene(const EntityId& room) const {
    return scene_of(state_, state_.find(room));
}

std::vector<ThingView> NativeGame::inventory(const EntityId& character) const {
    return things_view(state_, state_.find(character));
}

}  // namespace stanze::world
