#include "world/rules/effects.hpp"

#include <algorithm>

#include "schema/limits.hpp"
#include "world/rules/attention.hpp"
#include "world/rules/bodies.hpp"
#include "world/rules/clock.hpp"
#include "world/rules/conditions.hpp"
#include "world/rules/cutscenes.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/dialogue.hpp"
#include "world/rules/goods.hpp"
#include "world/rules/progress.hpp"
#include "world/rules/reset.hpp"
#include "world/rules/timers.hpp"
#include "world/rules/triggers.hpp"
#include "world/rules/walking.hpp"

namespace stanze::world {
namespace {

// It has one overload for each kind of effect, so a kind that it cannot run does not compile.
struct Runner {
    Turn& turn;
    Ref named;
    Script at;
    Script next;

    void stop_if(bool has_to_wait) { next = has_to_wait ? Script::empty : next; }

    // A cut-scene's room goes on hearing it, even if its actor has been taken away.
    effect::Tell addressed(effect::Tell tell) const {
        if (tell.to == Listeners::room && tell.room == none) {
            tell.room = room_of_cutscene_at(turn, at);
        }
        tell.voice = turn.tempo.is_skipping ? "" : tell.voice;
        return tell;
    }

    bool has_actor() const { return turn.actor() != none; }

    void operator()(effect::Stop /*unused*/) { next = Script::empty; }
    void operator()(const effect::Jump& jump) { next = jump.to; }

    void operator()(const effect::JumpUnless& jump) {
        if (!holds(turn, jump.conditions)) {
            next = jump.to;
        }
    }

    void operator()(const effect::Fork& fork) {
        run_script(turn, next, named);
        next = fork.after;
    }

    void operator()(const effect::Wait& wait) {
        schedule(turn, {Aspect::waiting, turn.actor(), index_of(wait.point)}, wait.seconds);
        next = Script::empty;
    }

    void operator()(const effect::Run& run) const {
        try_rule(turn, *turn.world().rules.find(run.rule));
    }

    void operator()(const effect::Tell& tell) const { turn.note(addressed(tell)); }

    void operator()(const effect::Say& say) const {
        turn.note(happening::Spoke{.manner = happening::Spoke::Manner::aloud,
                                   .speaker = say.speaker != none ? say.speaker : turn.actor(),
                                   .words = say.text,
                                   .expression = say.expression,
                                   .voice = turn.tempo.is_skipping ? "" : say.voice,
                                   .is_authored = true});
    }

    void operator()(const effect::Set& set) const {
        turn.set(set.slot.of(turn.actor()), set.value);
    }

    void operator()(const effect::Calculate& calculation) const {
        const auto& [slot, quantity, replaces, range] = calculation;
        const Value value = value_of(turn.state(), turn.actor(), quantity);
        if (replaces) {
            turn.set(slot.of(turn.actor()), std::clamp(value, range.least, range.most));
        } else {
            turn.add(slot.of(turn.actor()), value, range);
        }
    }

    void operator()(const effect::Move& effect) const {
        using To = Relocation::To;
        const Relocation& move = effect.relocation;
        if (move.to != To::place && !has_actor()) {
            return;
        }
        const Ref to =
            move.to == To::place ? move.place : (move.to == To::actor ? turn.actor() : turn.room());
        const auto from = turn.state().peek_ref(Aspect::place, move.what);
        turn.move(move.what, to);
        if (from != to && move.what != named) {
            turn.note(happening::MovedIndirectly{move.what, from, to});
        }
    }

    void operator()(const effect::Teleport& teleport) const {
        if (has_actor()) {
            travel(turn, teleport.room);
        }
    }

    void operator()(const effect::Heal& heal) const {
        if (heal.who != none || has_actor()) {
            change_health(turn, heal.who != none ? heal.who : turn.actor(), heal.amount);
        }
    }

    void operator()(const effect::Talk& talk) const {
        if (has_actor()) {
            enter_node(turn, talk.node);
        }
    }

    void operator()(const effect::Walk& order) const {
        if (order.who != none || has_actor()) {
            walk_by_rule(turn, order.who != none ? order.who : turn.actor(), order.to);
        }
    }

    void operator()(const effect::Call& call) const {
        turn.note(happening::Signalled{
            none, {.kind = EventKind::called, .cue = turn.world().symbols.name(call.activity)}});
    }

    void operator()(const effect::Silence& silence) const {
        for (const Cell& loop : turn.world().loops) {
            if (loop.item == index_of(silence.sound)) {
                turn.set(loop, 0);
            }
        }
        turn.note(happening::Silenced{silence.sound});
    }

    void operator()(const effect::ShowCloseUp& show) const {
        if (!turn.state().is_player(turn.actor()) || turn.state().oracle() != nullptr) {
            return;
        }
        turn.set({Aspect::close_up, turn.actor()}, index_of(none));
        if (show.thing != none) {
            show_close_up(turn, show.thing);
        }
    }

    void operator()(const effect::ChangeAmount& change) const { change_amount(turn, change); }

    void operator()(const effect::Decide& decide) {
        const bool has_to_wait =
            open_decision(turn, decide.decision, room_of_cutscene_at(turn, at));
        next = has_to_wait ? Script::empty : decide.after;
    }

    void operator()(const effect::Cue& cue) const {
        if (!turn.tempo.is_skipping) {
            effect::Cue shown = cue;
            shown.caption = cue.source == none ? addressed(cue.caption) : cue.caption;
            turn.note(happening::Cued{&shown});
        }
    }

    void operator()(const effect::Hold& hold) { stop_if(begin_cutscene(turn, hold.cutscene)); }
    void operator()(const effect::Linger& wait) { stop_if(linger(turn, wait)); }
    void operator()(const effect::Release& release) const { end_cutscene(turn, release.cutscene); }
    void operator()(const effect::SetTimer& set) const { set_timer(turn, set); }
    void operator()(const effect::Stir& stir) const { turn.note(happening::Stirred{&stir}); }
    void operator()(const effect::Score& score) const { award(turn, score.points); }
    void operator()(const effect::SetLit& set) const { set_lit(turn, set.light, set.lit); }
    void operator()(const effect::Advance& step) const { advance_goal(turn, step.goal, step.to); }
    void operator()(const effect::End& end) const { end_game(turn, end.text, end.won); }
    void operator()(effect::Reset /*unused*/) const { reset_world(turn); }
};

}  // namespace

Script run_effect(Turn& turn, Script at, Ref named) {
    turn.count_effect();
    const Ref room = turn.state().peek_ref(Aspect::place, turn.actor());
    const bool was_open = turn.ending == Turn::Ending::open;
    Runner runner{turn, named, at, Script{index_of(at) + 1}};
    std::visit(runner, turn.world().code[index_of(at)]);
    if (turn.state().peek_ref(Aspect::place, turn.actor()) != room) {
        follow_actor(turn, at, room);
    }
    const bool has_ended_game = was_open && turn.ending != Turn::Ending::open;
    return has_ended_game && stop_cutscene_at(turn, at) ? Script::empty : runner.next;
}

void run_script(Turn& turn, Script script, Ref named) {
    while (script != Script::empty) {
        script = run_effect(turn, script, named);
    }
}

}  // namespace stanze::world
