#include "world/native/native_game.hpp"

#include <algorithm>

#include "schema/lookup.hpp"
#include "world/edits/carry_over.hpp"
#include "world/minds/briefing.hpp"
#include "world/minds/npc_commands.hpp"
#include "world/model/lists.hpp"
#include "world/narrator/options.hpp"
#include "world/narrator/reports.hpp"
#include "world/parser/entries.hpp"
#include "world/parser/interpreter.hpp"
#include "world/parser/misunderstood.hpp"
#include "world/parser/parser.hpp"
#include "world/parser/synonyms.hpp"
#include "world/rules/absence.hpp"
#include "world/rules/cutscenes.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/progress.hpp"
#include "world/state/facts.hpp"
#include "world/verbs/orders.hpp"
#include "world/verbs/verbs.hpp"
#include "world/view/partial_scene.hpp"
#include "world/view/views.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world {

NativeGame::NativeGame(const World& world, Options options)
    : Game({.npc_bodies = this,
            .travel = this,
            .moderation = this,
            .coaching = this,
            .roles = this,
            .editing = this,
            .long_lines = this,
            .partial_scenes = this}),
      options_(std::move(options)),
      state_(world) {
    set_languages({world.language});
    restore({}, {});
}

std::vector<std::string> NativeGame::reserved_names() const {
    std::vector<std::string> names;
    const auto add = [&](const std::vector<Entity>& entities) {
        for (const Entity& entity : entities) {
            if (entity.kind == Kind::character && std::ranges::count(names, entity.name) == 0) {
                names.push_back(entity.name);
            }
        }
    };
    add(state_.world().entities);
    std::ranges::for_each(state_.world().translations, add, &Translation::entities);
    return names;
}

std::vector<EntityId> NativeGame::bodies() const {
    return transformed(state_.world().society.minds,
                       [](const auto& entry) { return entry.second.description.body; });
}

Carryover NativeGame::carry_over(std::span<const Fact> facts) const {
    return world::carry_over(state_.world(), facts, options_.keeps_belongings);
}

Outcome NativeGame::checkpoint() {
    saved_time_ = state_.get({Aspect::now});
    return {.facts = {fact_of(state_, {Aspect::now})}};
}

void NativeGame::restore(std::span<const Fact> facts, std::chrono::sys_seconds now) {
    wall_time_ = now.time_since_epoch().count();
    state_ = state_from(state_.world(), facts);
    state_.set_among_friends(options_.among_friends);
    state_.fill_names_with(
        [](const State& state, const std::string& name) { return filled_in(state, none, name); });
    parser_memories_.clear();
    arrivals_without_role_.clear();
    situations_ = {};
    action_listers_.clear();
    open_offers_ = {};
    attention_ = {state_, /*hurries=*/options_.waits_move_clock || options_.on_wait};
    saved_time_ = state_.get({Aspect::now});
    if (state_.get({Aspect::dice}) == 0) {
        state_.set({Aspect::dice}, options_.seed);
    }
}

Outcome NativeGame::enter(const EntityId& character, const std::string& name) {
    forget_actions();
    if (!character.is_player()) {
        state_.set_played(state_.find(character), true);
        return {};
    }
    const Ref player = state_.find_or_add_player(character);
    state_.name_player(player, name);
    state_.set_played(player, true);
    if (options_.keeps_belongings && lacks_role(player)) {
        arrivals_without_role_.insert(player);
    }
    Outcome outcome = take_turn(player, [&](Turn& turn) {
        if (turn.room() == none) {
            turn.move(player, state_.world().start);
        }
        turn.note(happening::Joined{});
    });
    note_coming_or_going(outcome, player);
    return outcome;
}

Outcome NativeGame::set_appearance(const EntityId& character, const PlayerAppearance& appearance) {
    const Ref player = state_.find(character);
    state_.name_player(player, appearance.name);
    state_.describe_player(player,
                           {appearance.description, appearance.pronouns, appearance.avatar});
    return {.rooms = {room_of(character)}};
}

Outcome NativeGame::take_role(const EntityId& character, const std::string& role) {
    return play(character, Command{.verb = verb::become, .text = role}, state_.world().language)
        .value_or(Outcome{});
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

bool NativeGame::has_ended() const {
    return world::has_ended(state_);
}

bool NativeGame::claims(const ParsedInput& input) const {
    return is_claimed_by(state_.world(), input);
}

Outcome NativeGame::greet(const EntityId& character) {
    if (!character.is_player()) {
        return {};
    }
    return take_turn(state_.find(character), [](Turn& turn) {
        note_decision_shown(turn);
        take_back_decisions(turn);
        tell_of_losses(turn);
        start_if_new(turn);
    });
}

Outcome NativeGame::leave(const EntityId& character) {
    const Ref ref = state_.find(character);
    state_.set_played(ref, false);
    parser_memories_.erase(ref);
    languages_of_paused_lines_.erase(ref);
    forget_actions();
    if (!character.is_player()) {
        return take_turn(ref, [&](Turn& turn) { fall_idle(turn); });
    }
    Outcome outcome = take_turn(ref, [&](Turn& turn) {
        if (!options_.keeps_belongings) {
            note_absence(turn, wall_time_);
        }
        withdraw_wishes_to_skip(turn, ref);
        turn.note(happening::Left{});
    });
    note_coming_or_going(outcome, ref);
    return outcome;
}

std::optional<Outcome> NativeGame::respond(const EntityId& character, const ParsedInput& input) {
    const InLanguage typing(state_, input.language);
    const Pacing pacing = options_.yields ? Pacing::in_steps : Pacing::at_once;
    const Ref actor = state_.find(character);
    const bool has_answer = may_give_an_answer(state_, actor, input);
    Outcome outcome = take_step(actor, [&](Turn& turn, ParserMemory& memory) -> std::size_t {
        memory.paused.reset();
        misread_.reset();
        if (turn.room() == none) {
            turn.note(Refusal{Refusal::Reason::off_stage});
            return 0;
        }
        return obey_npc_command(turn, input.input) ? 0 : obey(turn, memory, input, pacing);
    });
    // Where a rule has taken the word, a refusal may still repeat what was meant as a whisper.
    outcome.is_secret = input.is_whisper() || input.word == verb::whisper;
    outcome.has_answer = outcome.has_answer || has_answer;
    if (misread_ && input.is_line() && !input.speech && !input.is_marked && !outcome.is_secret) {
        if (auto kept = misunderstanding_of(state_, state_.find(character), as_line(input.input),
                                            *misread_, outcome.has_answer)) {
            outcome.misunderstanding = std::move(*kept);
        }
    }
    if (outcome.has_more) {
        languages_of_paused_lines_[state_.find(character)] = input.language;
    }
    return outcome;
}

Outcome NativeGame::carry_on(const EntityId& character) {
    const Ref actor = state_.find(character);
    const InLanguage typing(state_, value_under(languages_of_paused_lines_, actor));
    return parser_memories_.contains(actor) ? take_step(actor, obey_further) : Outcome{};
}

Welcome NativeGame::welcome(const EntityId& character, Language language) const {
    const InLanguage reading(state_, language);
    Welcome welcome{.title = std::string(state_.translated(state_.world().title)),
                    .seen = rooms_seen_by(state_, state_.find(character))};
    welcome.verbs = verbs_to_complete(state_);
    if (state_.world().society.has_crew) {
        welcome.verbs.insert(welcome.verbs.end(), {crew_verb, order_verb});
    }
    welcome.language = language.code();
    welcome.languages = transformed(state_.world().languages(), &Language::code);
    welcome.briefing = briefing_for(state_.world(), state_.find(character));
    return welcome;
}

std::vector<Event> NativeGame::opening(const EntityId& character, bool newcomer,
                                       Language language) const {
    const InLanguage reading(state_, language);
    const Ref viewer = state_.find(character);
    std::vector<Event> events = describe::opening(state_, viewer, newcomer);
    if (!options_.keeps_belongings && lacks_role(viewer)) {
        events.push_back(describe::roles_to_choose(state_, viewer));
    }
    return events;
}

bool NativeGame::lacks_role(Ref player) const {
    return !state_.world().roles.empty() && state_.is_player(player) &&
           !state_.is(Aspect::role, player);
}

EntityId NativeGame::room_of(const EntityId& character) const {
    return state_.id_of(state_.place_of(state_.find(character)));
}

Scene NativeGame::scene(const EntityId& room, Language language) const {
    const InLanguage reading(state_, language);
    return scene_of(state_, state_.find(room));
}

SceneChange NativeGame::partial_scene(const EntityId& room, std::span<const EntityId> ids,
                                      Language language) const {
    const InLanguage reading(state_, language);
    return partial_scene_of(state_, state_.find(room), ids);
}

PrivateView NativeGame::private_view(const EntityId& character, Language language) const {
    const InLanguage reading(state_, language);
    const Ref viewer = state_.find(character);
    return {.inventory = things_view(state_, viewer),
            .situation = character.is_player() ? std::nullopt : situation_of(state_, viewer),
            .overlay = character.is_player()
                           ? overlay_for(state_, viewer, !options_.waits_move_clock)
                           : Boxed<Overlay>{}};
}

std::vector<std::string> NativeGame::actions(const EntityId& character, Language language) {
    const InLanguage reading(state_, language);
    return action_listers_[language].lines_for(state_, state_.find(character));
}

}  // namespace stanze::world
