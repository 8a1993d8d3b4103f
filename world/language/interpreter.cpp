#include "world/language/interpreter.hpp"

#include <algorithm>
#include <utility>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/language/nouns.hpp"
#include "world/language/parser.hpp"
#include "world/language/sentence.hpp"
#include "world/language/ways.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/triggers.hpp"
#include "world/stage/walking.hpp"
#include "world/verbs/implication.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;

// The line to read: the one that raised a question, if this answers it.
std::string with_answer(const Turn& turn, Discourse& discourse, const std::string& line) {
    const auto question = std::exchange(discourse.question, std::nullopt);
    if (question && question->refusal.reason == ambiguous) {
        const Nouns nouns(turn.state(), turn.actor(), discourse);
        if (const auto chosen = nouns.pick(text::plain_words(line), question->refusal.about)) {
            discourse.answers[question->refusal.word] = *chosen;
            return question->line;
        }
    } else if (question && !starts_command(turn.state(), turn.actor(), line)) {
        return question->line + ' ' + question->refusal.suggestion + ' ' + line;
    }
    discourse.answers.clear();
    return line;
}

std::string with_repetition(const Discourse& discourse, const std::string& line) {
    if (line.empty() || std::string_view("aAgG").find(line.front()) == std::string_view::npos) {
        return line;
    }
    const Sentence sentence(line);
    const Words& words = sentence.words;
    const bool is_again = !words.empty() && (words[0] == "again" || words[0] == "g") &&
                          (words.size() == 1 || words[1] == "." || words[1] == "then");
    return is_again ? discourse.last_command + ' ' + std::string(sentence.from(1)) : line;
}

void remember(const State& state, Discourse& discourse, const std::vector<Action>& actions) {
    discourse.answers.clear();
    if (actions.front().thing != none) {
        discourse.them.clear();
    }
    for (const Action& action : actions) {
        for (const Ref ref : {action.target, action.thing}) {
            if (ref != none) {
                (state[ref].kind == Kind::character ? discourse.person : discourse.it) = ref;
            }
        }
        if (action.thing != none) {
            discourse.them.push_back(action.thing);
        }
    }
}

// So that nobody has to guess the word that a rule wants.
void suggest_a_verb(const Turn& turn, const Action& action, Refusal& refusal) {
    if (refusal.reason == guarded && turn.state()[refusal.about[0]].first_node != Symbol::empty) {
        refusal.suggestion = command_text(turn.state(), turn.actor(), {"talk", refusal.about[0]});
    }
    if ((refusal.reason != nothing_happens && refusal.reason != cannot) || action.thing == none ||
        action.target != none) {
        return;
    }
    for (const Rule* rule : turn.world().rules.about(action.thing)) {
        const std::string& verb = rule->on.verbs.front();
        if (rule->on.target == none && std::ranges::count(rule->on.verbs, action.verb) == 0 &&
            verb != "examine" && is_live(turn.state(), turn.actor(), *rule) &&
            may_hold(turn.state(), turn.actor(), rule->conditions)) {
            refusal.suggestion = command_text(turn.state(), turn.actor(), {verb, action.thing});
            return;
        }
    }
}

// One thing that cannot be taken does not stop the others, but one barred step ends a walk.
Tried carry_out_all(Turn& turn, const std::vector<Action>& actions) {
    Tried last;
    for (const Action& action : actions) {
        last = carry_out(turn, action);
        if (last) {
            continue;
        }
        suggest_a_verb(turn, action, last.error());
        turn.note(last.error());
        if (action.verb == "go") {
            if (&action != &actions.front()) {
                turn.note(happening::Report::room);
            }
            break;
        }
    }
    return last;
}

}  // namespace

void obey(Turn& turn, Discourse& discourse, const Line& line) {
    std::string rest = with_answer(turn, discourse, line.text);
    for (std::size_t count = 0; count == 0 || !rest.empty(); ++count) {
        const std::string text = with_repetition(discourse, rest);
        if (count == limits::commands_in_a_line || text.starts_with(' ')) {
            turn.note(Refusal{text.starts_with(' ') ? nothing_to_repeat : too_many_commands});
            return;
        }
        const Reading reading = read_first_command(turn.state(), turn.actor(), discourse, text);
        if (!reading.actions) {
            turn.note(reading.actions.error());
            if (reading.actions.error().reason == ambiguous) {
                discourse.question = {text, reading.actions.error()};
            }
            return;
        }
        discourse.last_command = text::trimmed(text.substr(0, text.size() - reading.rest.size()));
        remember(turn.state(), discourse, *reading.actions);
        const Ref room = turn.room();
        const Tried tried = carry_out_all(turn, *reading.actions);
        discourse.came_from = room != turn.room() ? room : discourse.came_from;
        if (!tried) {
            if (tried.error().reason == needs_thing || tried.error().reason == needs_target) {
                discourse.question = {discourse.last_command, tried.error()};
            }
            return;
        }
        rest = reading.rest;
    }
}

void obey(Turn& turn, Discourse& /*discourse*/, const Command& command) {
    if (command.verb == "go" && command.to) {
        stroll(turn, *command.to, command.short_by);
        return;
    }
    const State& state = turn.state();
    if (const Ref room = state.find(command.target);
        command.verb == "go" && room != none && state.world().is_room(room)) {
        const std::vector<Action> steps = steps_to(state, turn.actor(), room);
        if (steps.empty()) {
            turn.note(room == turn.room()
                          ? Refusal{already_there}
                          : Refusal{unknown_room, {turn.room()}, command.target.value});
        }
        carry_out_all(turn, steps);
        return;
    }
    const Tried tried = bind_command(turn.state(), command).and_then([&](const Action& action) {
        return carry_out(turn, action);
    });
    if (!tried) {
        turn.note(tried.error());
    }
}

}  // namespace stanze::world
