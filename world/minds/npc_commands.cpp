#include "world/minds/npc_commands.hpp"

#include <algorithm>
#include <array>

#include "schema/minds/vocabulary.hpp"
#include "world/rules/activities.hpp"
#include "world/rules/cutscenes.hpp"
#include "world/verbs/orders.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;
using Manner = happening::Spoke::Manner;

constexpr Value seconds_between_remarks = 8;
constexpr Value seconds_between_greetings = 2;

Symbol activity_named(const World& world, const std::string& id) {
    const Symbol symbol = world.symbols.find(id).value_or(Symbol::empty);
    return world.society.activities.contains(symbol) ? symbol : Symbol::empty;
}

bool is_wordless(const Command& command) {
    return command.text.empty() && command.sayings.empty();
}

void speak_as_npc(const Turn& turn, Manner manner, const Command& command, Ref to = none) {
    turn.note(happening::Spoke{.manner = manner,
                               .speaker = turn.actor(),
                               .words = command.text,
                               .to = to,
                               .sayings = command.sayings});
}

// Idle words need a player to hear them, and a room that has been quiet for a while. Those meant
// for one player wait only for that player.
bool gets_to_speak(Turn& turn, const Command& command, Ref for_player = none) {
    const State& state = turn.state();
    const Cell last{Aspect::remarked, state.is_player(for_player) ? for_player : turn.room(),
                    index_of(none)};
    const Value now = state.peek({Aspect::now});
    if (is_wordless(command) || now < state.peek(last) ||
        std::ranges::none_of(
            state.maybe_characters_at(turn.room()),
            [&](Ref ref) { return state.is_player(ref); })) {
        return false;
    }
    turn.set(last, now + (last.subject == for_player ? seconds_between_greetings
                                                     : seconds_between_remarks));
    return true;
}

Tried remark(Turn& turn, const Command& command) {
    if (gets_to_speak(turn, command, turn.state().find(command.target))) {
        speak_as_npc(turn, command.verb == npc_verb::gesture ? Manner::emote : Manner::aloud,
                     command);
    }
    return {};
}

Tried think(Turn& turn, const Command& command) {
    if (gets_to_speak(turn, command)) {
        turn.note(happening::Thought{command.text, command.sayings});
    }
    return {};
}

// It is said aloud if the room is quiet, but the other NPC gets the meaning either way.
Tried approach_other(Turn& turn, const Command& command, Event event) {
    const State& state = turn.state();
    const Ref other = state.find(command.target);
    if (other == none || state.is_player(other) || !state.is_at(other, turn.room())) {
        return refuse(not_here);
    }
    event.actor = state[turn.actor()].id;
    event.thing = command.thing;
    event.target = command.target;
    turn.note(happening::Signalled{other, std::move(event)});
    return remark(turn, command);
}

Tried invite(Turn& turn, const Command& command) {
    return approach_other(turn, command, {.kind = EventKind::invited, .cue = command.cue});
}

Tried gossip(Turn& turn, const Command& command) {
    const Ref subject = turn.state().find(command.thing);
    if (subject == none) {
        return refuse(not_here);
    }
    Event event{.kind = EventKind::confided,
                .words = command.cue,
                .amount = std::clamp(command.amount, -100, 100),
                .name = turn.state()[subject].name};
    // The last thing that is said is the memory, unless the text is.
    if (!command.cue.empty() && command.text.empty() && !command.sayings.empty()) {
        event.saying = command.sayings.back();
    }
    return approach_other(turn, command, std::move(event));
}

// A player's speech has no sayings, so these verbs come here only with some.
Tried recite(Turn& turn, const Command& command) {
    const Ref to = turn.state().find(command.target);
    if (command.verb != verb::whisper) {
        speak_as_npc(turn, command.verb == verb::emote ? Manner::emote : Manner::aloud, command);
    } else if (turn.state().is_player(to) && turn.state().is_at(to, turn.room())) {
        speak_as_npc(turn, Manner::whisper, command, to);
    } else {
        return refuse(not_here);
    }
    return {};
}

Tried reply(Turn& turn, const Command& command) {
    const State& state = turn.state();
    const Ref player = state.find(command.target);
    if (!state.is_player(player) || !state.is_played(player) || is_wordless(command)) {
        return refuse(not_here);
    }
    if (why_no_order(state, player, turn.actor()) && !state.is_at(player, turn.room())) {
        return refuse(out_of_earshot, {player});
    }
    speak_as_npc(turn, state.is_at(player, turn.room()) ? Manner::aloud : Manner::from_afar,
                 command, player);
    return {};
}

Tried show(Turn& turn, const Command& command) {
    if (std::ranges::count(moods, command.cue, &Mood::name) == 0) {
        return refuse(nothing_happens);
    }
    turn.set({Aspect::mood, turn.actor()},
             index_of(turn.world().symbols.find(command.cue).value_or(Symbol::empty)));
    return {};
}

Tried begin(Turn& turn, const Command& command) {
    return begin_activity(turn, activity_named(turn.world(), command.cue),
                          turn.state().find(command.thing), turn.state().find(command.target));
}

Tried stop(Turn& turn, const Command& /*command*/) {
    stop_activity(turn, turn.actor());
    turn.set({Aspect::intent, turn.actor()}, 0);
    return {};
}

struct NpcCommand {
    std::string_view verb;
    Tried (*perform)(Turn&, const Command&);
};

constexpr auto table = std::to_array<NpcCommand>({{npc_verb::begin, begin},
                                                  {npc_verb::stop, stop},
                                                  {npc_verb::invite, invite},
                                                  {npc_verb::show, show},
                                                  {npc_verb::remark, remark},
                                                  {npc_verb::gesture, remark},
                                                  {npc_verb::think, think},
                                                  {npc_verb::gossip, gossip},
                                                  {npc_verb::reply, reply}});

}  // namespace

bool obey_npc_command(Turn& turn, const Input& input) {
    const auto* command = std::get_if<Command>(&input);
    if (turn.state().is_player(turn.actor())) {
        return false;
    }
    if (is_in_a_cast(turn.state(), turn.actor())) {
        turn.note(Refusal{in_a_cutscene});
        return true;
    }
    if (command == nullptr) {
        return false;
    }
    if (command->verb == verb::go) {
        turn.set({Aspect::intent, turn.actor()},
                 index_of(activity_named(turn.world(), command->cue)));
    }
    const auto* found = std::ranges::find(table, command->verb, &NpcCommand::verb);
    const bool is_recital = !command->sayings.empty() &&
                            (command->verb == verb::say || command->verb == verb::whisper ||
                             command->verb == verb::emote);
    if (found == table.end() && !is_recital) {
        return false;
    }
    if (const Tried tried = (is_recital ? recite : found->perform)(turn, *command); !tried) {
        turn.note(tried.error());
    }
    return true;
}

void fall_idle(Turn& turn) {
    stop_activity(turn, turn.actor());
    turn.set({Aspect::intent, turn.actor()}, 0);
    turn.set({Aspect::mood, turn.actor()}, 0);
}

}  // namespace stanze::world
