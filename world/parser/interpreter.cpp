#include "world/parser/interpreter.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "schema/limits.hpp"
#include "schema/text/text.hpp"
#include "world/matching/navigation.hpp"
#include "world/model/verb_words.hpp"
#include "world/parser/conversation.hpp"
#include "world/parser/entries.hpp"
#include "world/parser/parser.hpp"
#include "world/parser/phrasing.hpp"
#include "world/parser/recall.hpp"
#include "world/parser/wondering.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/dialogue.hpp"
#include "world/rules/triggers.hpp"
#include "world/rules/walking.hpp"
#include "world/state/sight.hpp"
#include "world/verbs/implicit_actions.hpp"
#include "world/verbs/possible_actions.hpp"

namespace stanze::world {
namespace {

using enum Refusal::Reason;

// An author's own word may be a near synonym in their language, which gives way to the usual verb.
std::optional<Action> with_usual_verb(const World& world, Action action) {
    const auto meanings = verb_words_of(world.language).meanings_of(action.verb);
    if (world.language == in_english || meanings.empty() || find_verb(action.verb) != nullptr) {
        return std::nullopt;
    }
    action.verb = canonical_verb(meanings.front().verb, action.thing != none);
    return action;
}

// Suggests how to get at what an absent friend has, or at a player whose name the world has taken.
void suggest_a_way(const Turn& turn, Action action, Refusal& refusal) {
    const State& state = turn.state();
    if (refusal.reason == held_by_absent && state.is_among_friends()) {
        refusal.suggestion = command_text(state, turn.actor(), {verb::take, refusal.about[1]});
    }
    if (refusal.reason != is_nobody) {
        return;
    }
    const Ref thing = refusal.about[0];
    for (const Ref other : state.maybe_characters_at(turn.room())) {
        if (state.is_player(other) &&
            fit_of(state[thing], state[other].phrases.front()) != Fit::no) {
            (action.target == thing ? action.target : action.thing) = other;
            refusal.suggestion = command_text(state, turn.actor(), action);
            return;
        }
    }
}

// Nobody should have to guess the word that a rule wants.
void suggest_a_verb(const Turn& turn, const Action& action, Refusal& refusal) {
    if (refusal.reason == guarded && turn.state()[refusal.about[0]].first_node != Symbol::empty) {
        refusal.suggestion =
            command_text(turn.state(), turn.actor(), {verb::talk, refusal.about[0]});
    }
    if ((refusal.reason != nothing_happens && refusal.reason != cannot) || action.thing == none ||
        action.target != none) {
        return;
    }
    for (const Rule* rule : turn.world().rules.about(action.thing)) {
        const std::string& wanted = rule->on.verbs.front();
        if (rule->on.target == none && std::ranges::count(rule->on.verbs, action.verb) == 0 &&
            wanted != verb::examine &&
            !is_secret(turn.state(), turn.actor(), {wanted, action.thing}) &&
            is_live(turn.state(), turn.actor(), *rule) &&
            may_hold(turn.state(), turn.actor(), rule->conditions)) {
            refusal.suggestion = command_text(turn.state(), turn.actor(), {wanted, action.thing});
            return;
        }
    }
}

// A thing may have its own wording for these refusals, though they do not name it.
void name_the_things(const Action& action, Refusal& refusal) {
    if (refusal.reason == nothing_happens && refusal.about.empty() && action.thing != none) {
        refusal.about = {action.thing};
    } else if (refusal.reason == wrong_key && refusal.about.size() == 1 && action.thing != none) {
        refusal.about.push_back(action.thing);
    }
}

// Whoever has missed the choices of a decision is shown them again.
void repeat_decision_after(Turn& turn, const Refusal& refusal) {
    if (refusal.reason == unknown_verb || refusal.reason == no_such_option ||
        refusal.reason == must_decide) {
        choose_option(turn, {verb::choose});
    }
}

// "Again" repeats an answer in a dialogue, and not its number.
std::string to_repeat(const Turn& turn, const Action& action, std::string_view typed) {
    std::size_t number = 0;
    if (action.verb == verb::choose) {
        std::from_chars(action.text.data(), action.text.data() + action.text.size(), number);
    }
    const auto options = options_listed_for(turn.state(), turn.actor());
    if (number > 0 && number <= options.size()) {
        return spelt_out(turn.state(), turn.actor(), options[number - 1]->id);
    }
    const Choice* choice =
        number > 0 ? choice_listed_as(turn.state(), turn.actor(), number) : nullptr;
    return choice != nullptr ? spelt_out(turn.state(), turn.actor(), choice->id)
                             : std::string(typed);
}

// This works through one line until it ends, fails or is due to pause.
class Interpreter {
public:
    Interpreter(Turn& turn, ParserMemory& memory, ParserMemory::Backlog backlog, Pacing pacing)
        : turn_(turn),
          memory_(memory),
          backlog_(std::move(backlog)),
          pacing_(pacing),
          work_at_start_(turn.state().work()) {}

    // The input, if there is one, is what the reader has made of the whole line.
    std::size_t run(const ParsedInput* input = nullptr) && {
        const std::size_t counted = std::max<std::size_t>(backlog_.commands, 1);
        while ((has_actions() || read_command(std::exchange(input, nullptr))) && do_actions() &&
               (has_actions() || !backlog_.line.empty())) {
            if (is_due_to_pause()) {
                backlog_.room = turn_.room();
                const std::size_t begun = backlog_.commands - counted;
                memory_.paused = std::move(backlog_);
                return begun;
            }
        }
        return backlog_.commands - std::min(counted, backlog_.commands);
    }

private:
    // These count as State::work does. A step is 100 deeds, 12 commands or a look at 20,000 things.
    static constexpr std::size_t work_of_a_step = 20'000;
    static constexpr std::size_t work_of_a_command = 1'500;
    static constexpr std::size_t work_of_an_action = 200;

    bool has_actions() const { return backlog_.next < backlog_.actions.size(); }

    bool is_due_to_pause() const {
        return pacing_ == Pacing::in_steps &&
               turn_.state().work() - work_at_start_ >= work_of_a_step;
    }

    bool read_command(const ParsedInput* input) {
        const State& state = turn_.state();
        const std::string text = is_awaited_answer(state, turn_.actor(), backlog_.line)
                                     ? backlog_.line
                                     : with_repetition(state, memory_, backlog_.line);
        if (backlog_.commands == limits::commands_in_a_line || text.starts_with(' ')) {
            turn_.note(Refusal{text.starts_with(' ') ? nothing_to_repeat : too_many_commands});
            return false;
        }
        ++backlog_.commands;
        state.count_work(work_of_a_command);
        const bool is_as_typed = input != nullptr && text == std::get<Line>(input->input).text;
        Reading reading = is_as_typed
                              ? read_first_command(state, turn_.actor(), memory_, text, *input)
                              : read_first_command(state, turn_.actor(), memory_, text);
        if (!reading.actions) {
            memory_.suggested = as_suggested(text, reading.actions.error());
            suggest_an_entry(state, turn_.actor(), text, reading.actions.error());
            turn_.note(reading.actions.error());
            repeat_decision_after(turn_, reading.actions.error());
            if (reading.actions.error().reason == ambiguous) {
                memory_.question = {text, reading.actions.error()};
                // A number now answers this question, even if a restart makes us forget it.
                forget_listed_choices(turn_);
            }
            return false;
        }
        memory_.last_command = to_repeat(
            turn_, reading.actions->front(),
            text::trimmed(std::string_view(text).substr(0, text.size() - reading.rest.size())));
        remember(state, memory_, *reading.actions);
        backlog_.actions = std::move(*reading.actions);
        backlog_.next = 0;
        turn_.crossed.clear();
        backlog_.line = reading.rest;
        return true;
    }

    // One thing that cannot be taken does not stop the others, but one barred step ends a walk.
    // Returns whether the line goes on.
    bool do_actions() {
        const Ref room = backlog_.next == 0 ? turn_.room() : none;
        Tried last;
        do {
            const Action& action = backlog_.actions[backlog_.next++];
            last = do_action(action);
            if (!last && action.verb == verb::go) {
                if (backlog_.next > 1) {
                    turn_.note(happening::Report::room);
                }
                backlog_.next = backlog_.actions.size();
            }
        } while (has_actions() && !is_due_to_pause());
        if (room != none && room != turn_.room()) {
            memory_.came_from = room;
        }
        if (last || has_actions()) {
            return true;
        }
        repeat_decision_after(turn_, last.error());
        if (last.error().reason == needs_thing || last.error().reason == needs_target) {
            memory_.question = {memory_.last_command, last.error()};
        }
        return false;
    }

    Tried do_action(const Action& action) {
        turn_.state().count_work(work_of_an_action);
        if (answer_wondering(turn_, action)) {
            return {};
        }
        const bool may_find = turn_.state().language() != in_english && action.verb != verb::go &&
                              backlog_.actions.size() == 1;
        const auto seen =
            may_find ? all_in_sight(turn_.state(), turn_.actor()) : std::vector<Ref>{};
        Tried tried = carry_out(turn_, action);
        if (may_find && tried && turn_.room() != none) {
            remember_finds(memory_, seen, all_in_sight(turn_.state(), turn_.actor()));
        }
        if (const auto usual = !tried && tried.error().reason == nothing_happens
                                   ? with_usual_verb(turn_.world(), action)
                                   : std::nullopt) {
            tried = carry_out(turn_, *usual);
        }
        if (tried && action.target != none && action.thing != none) {
            remember_fitting(turn_.state(), memory_, action);
        }
        if (!tried) {
            suggest_a_way(turn_, action, tried.error());
            suggest_a_verb(turn_, action, tried.error());
            name_the_things(action, tried.error());
            turn_.note(tried.error());
        }
        return tried;
    }

    Turn& turn_;
    ParserMemory& memory_;
    ParserMemory::Backlog backlog_;
    Pacing pacing_;
    std::size_t work_at_start_;
};

std::size_t obey_command(Turn& turn, ParserMemory& memory, const ParsedInput& input,
                         Pacing pacing) {
    const auto& command = std::get<Command>(input.input);
    if (command.verb == verb::go && command.to) {
        stroll(turn, *command.to, command.short_by);
        return 0;
    }
    memory.question.reset();
    memory.suggested.clear();
    const State& state = turn.state();
    if (const Ref room = state.find(command.target);
        command.verb == verb::go && room != none && state.world().is_room(room)) {
        std::vector<Action> steps = steps_to(state, turn.actor(), room);
        if (!steps.empty()) {
            return Interpreter(turn, memory, {.actions = std::move(steps), .commands = 1}, pacing)
                .run();
        }
        turn.note(room == turn.room() ? Refusal{already_there}
                                      : Refusal{unknown_room, {turn.room()}, command.target.value});
        return 0;
    }
    const auto action = input.speech && !input.speech->name.empty()
                            ? bind_speech(state, turn.actor(), *input.speech)
                            : bind_command(state, turn.actor(), command);
    if (!action) {
        turn.note(action.error());
    } else if (Tried tried = carry_out(turn, *action); !tried) {
        suggest_a_way(turn, *action, tried.error());
        name_the_things(*action, tried.error());
        turn.note(tried.error());
    }
    return 0;
}

}  // namespace

std::size_t obey(Turn& turn, ParserMemory& memory, const ParsedInput& input, Pacing pacing) {
    if (!input.is_line()) {
        return obey_command(turn, memory, input, pacing);
    }
    return Interpreter(turn, memory, {.line = with_answer(turn, memory, input)}, pacing)
        .run(&input);
}

std::size_t obey(Turn& turn, ParserMemory& memory, const Line& line) {
    return obey(turn, memory, read_line(turn.state(), line.text), Pacing::at_once);
}

std::size_t obey_further(Turn& turn, ParserMemory& memory) {
    std::optional<ParserMemory::Backlog> backlog = std::exchange(memory.paused, std::nullopt);
    if (!backlog) {
        return 0;
    }
    if (backlog->room != turn.room()) {
        turn.note(Refusal{interrupted});
        return 0;
    }
    return Interpreter(turn, memory, std::move(*backlog), Pacing::in_steps).run();
}

}  // namespace stanze::world
