#include <algorithm>

#include "schema/text/text.hpp"
#include "world/chat/talk.hpp"
#include "world/matching/navigation.hpp"
#include "world/matching/spelling.hpp"
#include "world/matching/tags.hpp"
#include "world/model/directions.hpp"
#include "world/parser/clause.hpp"
#include "world/parser/entries.hpp"
#include "world/parser/parser.hpp"
#include "world/parser/synonyms.hpp"
#include "world/verbs/verbs.hpp"

// These functions find what speech and structured commands are about. Neither needs parsing.
namespace stanze::world {
namespace {

using enum Refusal::Reason;

Result<Action, Refusal> bind_whisper(const State& state, Ref actor, const Speech& whisper) {
    if (whisper.name.empty()) {
        return refuse(needs_listener);
    }
    if (whisper.names_player) {
        const Ref player = find_tagged(state, actor, '@' + whisper.name);
        if (player == none) {
            return refuse(listener_absent, {}, whisper.name);
        }
        return Action{.verb = whisper.verb, .target = player, .text = whisper.words};
    }
    // The world's characters come first, so that no player gets what is meant for one of them.
    for (const bool among_players : {false, true}) {
        std::vector<PersonView> people;
        for (const Ref ref : state.maybe_characters_at(state.place_of(actor))) {
            if (state[ref].kind == Kind::character && state.is_player(ref) == among_players) {
                people.push_back(
                    {.id = state[ref].id, .name = state[ref].name, .player = among_players});
            }
        }
        const auto [listener, words] = talk::find_listener(whisper, people);
        if (listener == nullptr) {
            continue;
        }
        const Ref whom = state.find(listener->id);
        if (among_players && is_name_taken_by_character(state, state[whom].phrases.front())) {
            return refuse(listener_unclear, {whom}, whisper.name);
        }
        return Action{.verb = whisper.verb, .target = whom, .text = words};
    }
    return refuse(listener_absent, {}, whisper.name);
}

// An id keeps its accents only where they tell it from another.
std::string verb_of(const World& world, const Command& command) {
    if (!is_ascii(command.verb) && world.rules.knows(command.verb)) {
        return command.verb;
    }
    const std::string phrase = plain_phrase(command.verb);
    const std::string& meant = meant_by(world, phrase);
    return world.language == in_english || find_verb(meant) != nullptr
               ? canonical_verb(meant, !command.thing.empty())
               : filed_verb(meant, !command.thing.empty(), world.language);
}

}  // namespace

Result<Action, Refusal> bind_speech(const State& state, Ref actor, const Speech& speech) {
    if (speech.kind == EventKind::whispered) {
        return bind_whisper(state, actor, speech);
    }
    return Action{.verb = speech.verb,
                  .text = speech.words,
                  .answer = speech.kind == EventKind::said ? password_in(state, actor, speech.words)
                                                           : std::nullopt};
}

Result<Action, Refusal> bind_command(const State& state, Ref actor, const Command& command) {
    Action action{.verb = verb_of(state.world(), command),
                  .thing = state.find(command.thing),
                  .target = state.find(command.target),
                  .direction = canonical_direction(command.direction),
                  .text = command.text};
    if ((action.thing == none && !command.thing.empty()) ||
        (action.target == none && !command.target.empty())) {
        return refuse(not_here);
    }
    const Ref room = state.place_of(actor);
    if (const Direction* compass =
            action.direction.empty() ? nullptr : find_direction(action.direction);
        compass != nullptr && room != none) {
        action.direction = exit_towards(state, room, *compass);
    }
    if (has_pages(action.verb)) {
        action.page = std::max<std::size_t>(page_number_of(text::plain_words(command.text)), 1);
    }
    if (action.verb == "accept") {
        action.text = command.cue;  // It names the terms that the player was shown.
    }
    // An option names its choice, since the list that it came from may not be the last one.
    if (action.verb == verb::choose && !command.cue.empty()) {
        action.choice = state.world().symbols.find(command.cue).value_or(Symbol::empty);
        action.text = action.choice == Symbol::empty ? "0" : action.text;
    }
    // A client may send an answer along with the rule's own command.
    if (!action.text.empty() && action.verb != verb::say &&
        !state.world().rules.with_answers(action.verb).empty()) {
        action.answer = action.text;
    }
    return action;
}

}  // namespace stanze::world
