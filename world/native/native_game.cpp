#include "world/native/native_game.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "schema/text/text.hpp"
#include "world/edits/carry_over.hpp"
#include "world/edits/renaming.hpp"
#include "world/language/descriptions.hpp"
#include "world/language/interpreter.hpp"
#include "world/language/narrator.hpp"
#include "world/minds/briefing.hpp"
#include "world/minds/conduct.hpp"
#include "world/minds/earshot.hpp"
#include "world/minds/orders.hpp"
#include "world/native/outcomes.hpp"
#include "world/rules/absence.hpp"
#include "world/rules/clock.hpp"
#include "world/rules/moderation.hpp"
#include "world/rules/portals.hpp"
#include "world/rules/progress.hpp"
#include "world/rules/reset.hpp"
#include "world/state/facts.hpp"
#include "world/verbs/verbs.hpp"
#include "world/view/glimpses.hpp"
#include "world/view/views.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t usual_tellings = 3;

// By its id or name, or by the name of a player who is there.
Ref room_called(const State& state, const std::string& name) {
    const World& world = state.world();
    if (const Ref room = world.find({name}); room != none && world.is_room(room)) {
        return room;
    }
    const auto is_meant = [&, words = text::plain_words(name)](Ref ref) {
        return text::plain_words(state[ref].name) == words;
    };
    for (std::size_t index = 0; index < world.room_count; ++index) {
        if (is_meant(ref_at(index))) {
            return ref_at(index);
        }
    }
    const auto player = std::ranges::find_if(state.present_players(), is_meant);
    return player == state.present_players().end() ? none : state.place_of(*player);
}

// A thing may have been renamed while it was abroad.
std::vector<Keepsake> with_present_ids(const World& world, std::span<const Keepsake> keepsakes) {
    std::vector<Keepsake> things(keepsakes.begin(), keepsakes.end());
    for (Keepsake& thing : things) {
        if (thing.home.empty()) {
            thing.id = present_id(world, thing.id);
        }
    }
    return things;
}

}  // namespace

Outcome NativeGame::take_turn(Ref actor, const std::function<void(Turn&)>& task) {
    Outcome outcome;
    outcome.tellings.reserve(actor == none ? 0 : usual_tellings);
    Turn turn(state_, actor, [&](const Turn& now, const happening::Any& happening) {
        outcome.quit = outcome.quit || std::holds_alternative<happening::Quit>(happening);
        if (const auto* reached = std::get_if<happening::AtPortal>(&happening)) {
            outcome.portal = reached->portal;
        }
        if (options_.on_rule && std::holds_alternative<happening::Considered>(happening)) {
            options_.on_rule(std::get<happening::Considered>(happening));
        }
        note_for_parser(now.actor(), happening);
        narrate(state_, now.actor(), happening, outcome.tellings);
    });
    try {
        task(turn);
    } catch (const Runaway& runaway) {
        turn.take_back();
        outcome = {};
        narrate(state_, actor, Refusal{runaway.reason}, outcome.tellings);
    }
    record(turn, outcome);
    if (!state_.world().society.minds.empty()) {
        add_what_is_overheard(state_, outcome.tellings);
        append(outcome, {.characters = tidings_.whom_they_concern(state_)});
    }
    if (turn.wish_to_wait && options_.on_wait && state_.is_player(actor)) {
        options_.on_wait(*turn.wish_to_wait);
    }
    if (turn.wish_to_wait && options_.waits_move_clock) {
        let_time_pass(*turn.wish_to_wait, outcome);
    }
    return outcome;
}

// A number answers the list that was shown last, and a line is for the game that it was typed in.
void NativeGame::note_for_parser(Ref actor, const happening::Any& happening) {
    const auto* report = std::get_if<happening::Report>(&happening);
    if (report != nullptr && *report == happening::Report::choices && discourses_.contains(actor)) {
        discourses_.at(actor).question.reset();
    }
    if (std::holds_alternative<happening::Reset>(happening)) {
        for (auto& [player, discourse] : discourses_) {
            if (player == actor || actor == none || !state_.world().has_personal_puzzles) {
                discourse.question.reset();
                discourse.paused.reset();
            }
        }
    }
}

Outcome NativeGame::take_step(Ref actor,
                              const std::function<std::size_t(Turn&, Discourse&)>& task) {
    Discourse& discourse = discourses_[actor];
    std::size_t extra_commands = 0;
    Outcome outcome = take_turn(actor, [&](Turn& turn) { extra_commands = task(turn, discourse); });
    if (outcome.quit || !outcome.portal.empty()) {
        discourse.paused.reset();
    }
    outcome.extra_commands = extra_commands;
    outcome.has_more = discourse.paused.has_value();
    return outcome;
}

void NativeGame::record(const Turn& turn, Outcome& outcome) {
    note_changes(outcome, turn);
    for (const Turn::Change& change : turn.changes()) {
        prompter_.note_change(change.cell.aspect);
    }
    // The time is saved along with other changes, so that an idle world leaves the disk alone.
    if (const Value now = state_.get({Aspect::now}); !outcome.facts.empty() && now != saved_time_) {
        saved_time_ = now;
        outcome.facts.push_back(fact_of(state_, {Aspect::now}));
    }
}

// With no number of seconds, until something changes; the hour always does in the end.
void NativeGame::let_time_pass(Value seconds, Outcome& outcome) {
    outcome.only.reset();
    for (Value passed = 0; seconds == 0 || passed < seconds; ++passed) {
        Outcome second = take_turn(none, pass_second);
        const bool is_eventful = !second.facts.empty() || !second.tellings.empty();
        append(outcome, std::move(second));
        if (seconds == 0 && is_eventful) {
            return;
        }
    }
}

Outcome NativeGame::tick(std::chrono::sys_seconds now) {
    wall_time_ = now.time_since_epoch().count();
    Outcome outcome = take_turn(none, [&](Turn& turn) {
        release_belongings(turn, wall_time_);
        if (!options_.keeps_belongings) {
            release_stranded_keys(turn);
        }
    });
    if (!state_.present_players().empty()) {
        let_time_pass(1, outcome);
    }
    return outcome;
}

std::vector<std::string> NativeGame::character_names() const {
    std::vector<std::string> names;
    for (const Entity& entity : state_.world().entities) {
        if (entity.kind == Kind::character) {
            names.push_back(entity.name);
        }
    }
    return names;
}

std::vector<EntityId> NativeGame::bodies() const {
    std::vector<EntityId> ids;
    for (const auto& [body, mind] : state_.world().society.minds) {
        ids.push_back(mind.description.body);
    }
    return ids;
}

Carryover NativeGame::carry_over(std::span<const Fact> facts) const {
    return world::carry_over(state_.world(), facts, options_.keeps_belongings);
}

Outcome NativeGame::checkpoint() {
    saved_time_ = state_.get({Aspect::now});
    return {.facts = {fact_of(state_, {Aspect::now})}};
}

void NativeGame::restore(std::span<const Fact> facts) {
    state_ = state_from(state_.world(), facts);
    state_.set_among_friends(options_.among_friends);
    discourses_.clear();
    tidings_ = {};
    prompter_ = {};
    saved_time_ = state_.get({Aspect::now});
    if (state_.get({Aspect::dice}) == 0) {
        state_.set({Aspect::dice}, options_.seed);
    }
}

Outcome NativeGame::enter(const EntityId& character, const std::string& name) {
    prompter_.forget();
    if (!character.is_player()) {
        state_.set_played(state_.find(character), true);
        return {};
    }
    const Ref player = state_.find_or_add_player(character);
    state_.name_player(player, name);
    state_.set_played(player, true);
    Outcome outcome = take_turn(player, [&](Turn& turn) {
        if (turn.room() == none) {
            turn.move(player, state_.world().start);
        }
        turn.note(happening::Joined{});
    });
    note_coming_or_going(outcome, state_, player);
    return outcome;
}

Outcome NativeGame::dress(const EntityId& character, const Persona& persona) {
    const Ref player = state_.find(character);
    state_.name_player(player, persona.name);
    state_.describe_player(player, {persona.description, persona.pronouns, persona.avatar});
    return {.rooms = {room_of(character)}};
}

Outcome NativeGame::take_role(const EntityId& character, const std::string& role) {
    return play(character, Command{.verb = "become", .text = role}).value_or(Outcome{});
}

Result<Outcome> NativeGame::teleport(const EntityId& character, const std::string& place) {
    const Ref room = room_called(state_, place);
    if (room == none) {
        return fail(fmt::format(R"(There is no room or player "{}" in that game.)", place));
    }
    return take_turn(state_.find(character), [&](Turn& turn) {
        const Ref from = turn.room();
        turn.move(turn.actor(), room);
        turn.note(happening::Went{from, room});
        turn.note(happening::Report::room);
    });
}

Result<Outcome> NativeGame::reclaim(const std::string& thing) {
    return thing_to_reclaim(state_, thing).map([&](Ref found) {
        return take_turn(none, [&](Turn& turn) { reclaim_thing(turn, found); });
    });
}

Result<Outcome> NativeGame::reset() {
    return take_turn(none, reset_world);
}

Outcome NativeGame::forget(const EntityId& character) {
    const Ref player = state_.find(character);
    if (player == none) {
        return {};
    }
    state_.name_player(player, "somebody");
    state_.describe_player(player, {});
    return take_turn(none, [&](Turn& turn) { release_for_good(turn, player); });
}

std::vector<Keepsake> NativeGame::keepsakes(const EntityId& character) const {
    return keepsakes_of(state_, state_.find(character));
}

Outcome NativeGame::depart(const EntityId& character) {
    std::vector<Fact> facts;
    Outcome outcome =
        take_turn(state_.find(character), [&](Turn& turn) { take_abroad(turn, facts); });
    append(outcome, {.facts = std::move(facts)});
    return outcome;
}

Outcome NativeGame::arrive(const EntityId& character, const std::string& portal,
                           std::span<const Keepsake> belongings) {
    const Ref player = state_.find_or_add_player(character);
    const Ref gate = room_with_portal(state_.world(), portal);
    const Ref room = gate != none ? gate : state_.world().start;
    std::vector<Fact> facts;
    Outcome outcome = take_turn(player, [&](Turn& turn) {
        const Ref from = turn.room();
        turn.move(player, room);
        bring_along(turn, state_, with_present_ids(state_.world(), belongings), facts);
        if (state_.is_played(player) && from != room) {
            turn.note(happening::Went{from, room});
            turn.note(happening::Report::room);
        } else if (!state_.is_played(player) && !options_.keeps_belongings) {
            note_absence(turn, wall_time_);
        }
    });
    append(outcome, {.facts = std::move(facts)});
    return outcome;
}

Outcome NativeGame::withdraw(std::span<const Keepsake> things) {
    std::vector<Fact> facts;
    Outcome outcome = take_turn(none, [&](Turn& turn) {
        withdraw_keepsakes(turn, with_present_ids(state_.world(), things), facts);
    });
    append(outcome, {.facts = std::move(facts)});
    return outcome;
}

bool NativeGame::has_ended() const {
    return world::has_ended(state_);
}

bool NativeGame::claims(const std::string& word) const {
    const World& world = state_.world();
    const auto is_called_so = [&](const Exit& exit) {
        return text::first_word(exit.direction).word == word;
    };
    return std::ranges::any_of(
               world.rules.verbs(),
               [&](std::string_view verb) { return text::first_word(verb).word == word; }) ||
           std::ranges::any_of(
               std::span(world.entities).first(world.room_count),
               [&](const Entity& room) { return std::ranges::any_of(room.exits, is_called_so); });
}

Outcome NativeGame::greet(const EntityId& character) {
    if (!character.is_player()) {
        return {};
    }
    return take_turn(state_.find(character), [](Turn& turn) {
        tell_of_losses(turn);
        start_if_new(turn);
    });
}

Outcome NativeGame::leave(const EntityId& character) {
    const Ref ref = state_.find(character);
    state_.set_played(ref, false);
    discourses_.erase(ref);
    prompter_.forget();
    if (!character.is_player()) {
        return take_turn(ref, [&](Turn& turn) { fall_idle(turn); });
    }
    Outcome outcome = take_turn(ref, [&](Turn& turn) {
        if (!options_.keeps_belongings) {
            note_absence(turn, wall_time_);
        }
        turn.note(happening::Left{});
    });
    note_coming_or_going(outcome, state_, ref);
    return outcome;
}

std::optional<Outcome> NativeGame::play(const EntityId& character, const Input& input) {
    const Pacing pacing = options_.yields ? Pacing::in_steps : Pacing::at_once;
    return take_step(state_.find(character), [&](Turn& turn, Discourse& discourse) -> std::size_t {
        discourse.paused.reset();
        if (turn.room() == none) {
            turn.note(Refusal{Refusal::Reason::off_stage});
            return 0;
        }
        if (obey_mind(turn, input)) {
            return 0;
        }
        return std::visit([&](const auto& form) { return obey(turn, discourse, form, pacing); },
                          input);
    });
}

Outcome NativeGame::carry_on(const EntityId& character) {
    const Ref actor = state_.find(character);
    return discourses_.contains(actor) ? take_step(actor, obey_further) : Outcome{};
}

Welcome NativeGame::welcome(const EntityId& character) const {
    Welcome welcome{.title = state_.world().title,
                    .seen = rooms_seen_by(state_, state_.find(character))};
    for (const Verb& verb : verbs()) {
        welcome.verbs.emplace_back(verb.name);
    }
    if (state_.world().society.has_crew) {
        welcome.verbs.insert(welcome.verbs.end(), {crew_verb, order_verb});
    }
    welcome.briefing = briefing_for(state_.world(), state_.find(character));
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

SceneChange NativeGame::glimpse(const EntityId& room, std::span<const EntityId> ids) const {
    return glimpse_of(state_, state_.find(room), ids);
}

std::vector<ThingView> NativeGame::inventory(const EntityId& character) const {
    return things_view(state_, state_.find(character));
}

std::optional<Situation> NativeGame::situation(const EntityId& character) const {
    return character.is_player() ? std::nullopt : situation_of(state_, state_.find(character));
}

std::vector<std::string> NativeGame::actions(const EntityId& character) {
    return prompter_.lines_for(state_, state_.find(character));
}

}  // namespace stanze::world
