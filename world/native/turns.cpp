#include <algorithm>
#include <utility>

#include "world/matching/sightings.hpp"
#include "world/minds/earshot.hpp"
#include "world/narrator/narrator.hpp"
#include "world/native/native_game.hpp"
#include "world/parser/misunderstood.hpp"
#include "world/parser/recall.hpp"
#include "world/rules/absence.hpp"
#include "world/rules/clock.hpp"
#include "world/state/facts.hpp"
#include "world/state/timers.hpp"
#include "world/view/partial_scene.hpp"

namespace stanze::world {
namespace {

constexpr std::size_t usual_notifications = 3;

// While a timer runs, a crash gives back no more of its time than this.
constexpr Value seconds_between_saves = 5;

bool is_report(const happening::Any& happening, happening::Report wanted) {
    const auto* report = std::get_if<happening::Report>(&happening);
    return report != nullptr && *report == wanted;
}

void append(Outcome& outcome, Outcome later) {
    std::ranges::move(later.facts, std::back_inserter(outcome.facts));
    std::ranges::move(later.notifications, std::back_inserter(outcome.notifications));
    std::ranges::move(later.rooms, std::back_inserter(outcome.rooms));
    std::ranges::move(later.characters, std::back_inserter(outcome.characters));
}

}  // namespace

Outcome NativeGame::take_turn(Ref actor, const std::function<void(Turn&)>& task) {
    Outcome outcome;
    outcome.notifications.reserve(actor == none ? 0 : usual_notifications);
    bool has_joined = false;
    Turn turn(state_, actor, [&](const Turn& now, const happening::Any& happening) {
        has_joined = has_joined || std::holds_alternative<happening::Joined>(happening);
        outcome.quit = outcome.quit || std::holds_alternative<happening::Quit>(happening);
        if (const auto* reached = std::get_if<happening::AtPortal>(&happening)) {
            outcome.portal = reached->portal;
        }
        if (const auto* refused = std::get_if<Refusal>(&happening)) {
            outcome.is_gibberish = refused->reason == Refusal::Reason::unknown_verb;
            misread_ = is_a_misunderstanding(refused->reason) ? *refused : misread_;
        }
        if (options_.on_rule && std::holds_alternative<happening::RuleTested>(happening)) {
            options_.on_rule(std::get<happening::RuleTested>(happening));
        }
        note_for_parser(now.actor(), happening);
        departures_.note(state_, now.actor(), happening);
        tell(now.actor(), happening, outcome);
    });
    try {
        task(turn);
    } catch (const Runaway& runaway) {
        turn.take_back();
        turn.tempo = {};
        outcome = {};
        tell(actor, Refusal{runaway.reason}, outcome);
    }
    // After a reload, players join again unseen. So nothing may be asked of them in this turn.
    const bool has_moved_on = !has_joined && attention_.review(turn);
    if (!options_.keeps_belongings && !state_.world().cutscenes.empty()) {
        note_gifts_to_absent(turn);
    }
    open_offers_.review(turn);
    record(turn, outcome);
    outcome.has_answer = turn.has_secret;
    if (has_moved_on) {
        renew_overlays(outcome);
    }
    if (!state_.world().society.minds.empty()) {
        add_what_is_overheard(state_, outcome.notifications);
        append(outcome, {.characters = situations_.npcs_concerned(state_)});
    }
    if (turn.wish_to_wait && options_.on_wait && state_.is_player(actor)) {
        options_.on_wait(*turn.wish_to_wait);
    }
    if (turn.wish_to_wait && options_.waits_move_clock) {
        let_time_pass(*turn.wish_to_wait, outcome);
    }
    return outcome;
}

void NativeGame::tell(Ref actor, const happening::Any& happening, Outcome& outcome) {
    in_each_language(outcome.notifications, [&](Language language) {
        const InLanguage wording(state_, language);
        narrate(state_, actor, happening, outcome.notifications);
    });
}

// A number answers the list that was shown last, and a line is for the game that it was typed in.
void NativeGame::note_for_parser(Ref actor, const happening::Any& happening) {
    if ((is_report(happening, happening::Report::choices) ||
         is_report(happening, happening::Report::question)) &&
        parser_memories_.contains(actor)) {
        parser_memories_.at(actor).question.reset();
    }
    if (is_worth_recalling(happening) && parser_memories_.contains(actor)) {
        recall(state_, actor, happening, parser_memories_.at(actor));
    }
    if (std::holds_alternative<happening::Reset>(happening)) {
        for (auto& [player, memory] : parser_memories_) {
            if (player == actor || actor == none || !state_.world().has_personal_puzzles) {
                memory.question.reset();
                memory.paused.reset();
                memory.mentions.clear();
                memory.met.clear();
            }
        }
    }
}

Outcome NativeGame::take_step(Ref actor,
                              const std::function<std::size_t(Turn&, ParserMemory&)>& task) {
    ParserMemory& memory = parser_memories_[actor];
    memory.departures = &departures_;
    note_company(state_, actor, memory);
    std::size_t extra_commands = 0;
    Outcome outcome = take_turn(actor, [&](Turn& turn) { extra_commands = task(turn, memory); });
    if (outcome.quit || !outcome.portal.empty()) {
        memory.paused.reset();
    }
    outcome.extra_commands = extra_commands;
    outcome.has_more = memory.paused.has_value();
    return outcome;
}

void NativeGame::renew_overlays(Outcome& outcome) const {
    for (const Ref player : state_.present_players()) {
        outcome.characters.push_back(state_[player].id);
    }
}

void NativeGame::forget_actions() {
    for (auto& [language, lister] : action_listers_) {
        lister.forget();
    }
}

void NativeGame::record(const Turn& turn, Outcome& outcome) {
    change_tracker_.note(outcome, turn);
    for (const Turn::Change& change : turn.changes()) {
        for (auto& [language, lister] : action_listers_) {
            lister.note_change(change.cell.aspect);
        }
    }
    // The time is saved along with other changes, so that an idle world leaves the disk alone.
    if (const Value now = state_.get({Aspect::now}); !outcome.facts.empty() && now != saved_time_) {
        saved_time_ = now;
        outcome.facts.push_back(fact_of(state_, {Aspect::now}));
    }
}

// With 0 seconds, it waits until something changes. The hour always does in the end.
void NativeGame::let_time_pass(Value seconds, Outcome& outcome) {
    outcome.only.reset();
    for (Value passed = 0; seconds == 0 || passed < seconds; ++passed) {
        Outcome second = take_turn(none, pass_second);
        const bool is_eventful = !second.facts.empty() || !second.notifications.empty();
        append(outcome, std::move(second));
        if (seconds == 0 && is_eventful) {
            return;
        }
    }
}

// A longer gap between ticks is a pause, or the sleep of the host's machine.
Outcome NativeGame::tick(std::chrono::sys_seconds now) {
    constexpr Value longest_usual_gap = 10;
    const Value gap = now.time_since_epoch().count() - wall_time_;
    wall_time_ += gap;
    Outcome outcome = take_turn(none, [&](Turn& turn) {
        if (gap > longest_usual_gap) {
            excuse_absences(turn, gap);
        }
        for (const Ref player : std::exchange(arrivals_without_role_, {})) {
            if (state_.is_played(player) && lacks_role(player)) {
                turn.act_as(player, [&] { turn.note(happening::Report::roles_to_choose); });
            }
        }
        release_belongings(turn, wall_time_);
        if (!options_.keeps_belongings) {
            release_stranded_keys(turn);
        }
    });
    if (!state_.present_players().empty()) {
        let_time_pass(1, outcome);
    }
    if (!state_.world().timers.empty() && has_a_running_timer(state_)) {
        if (state_.get({Aspect::now}) - saved_time_ >= seconds_between_saves) {
            append(outcome, checkpoint());
        }
        if (gap > 1) {
            renew_overlays(outcome);  // Clients have counted on while the game stood still.
        }
    }
    return outcome;
}

void NativeGame::note_coming_or_going(Outcome& outcome, Ref player) const {
    touch(outcome, state_, player);
    if (outcome.only && moves_alone(state_, player)) {
        std::erase(*outcome.only, state_[player].id);
        outcome.only->push_back(state_[player].id);
    } else {
        outcome.only.reset();
    }
}

}  // namespace stanze::world
