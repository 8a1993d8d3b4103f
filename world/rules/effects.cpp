#include "world/rules/effects.hpp"

#include <algorithm>

#include "world/rules/verbs.hpp"

namespace stanze::world {
namespace {

struct Runner {
    Turn& turn;
    const Action& action;

    void operator()(const effect::Tell& tell) const { turn.note(happening::Told{tell.text}); }
    void operator()(const effect::Win& win) const { turn.note(happening::Won{win.text}); }
    void operator()(const effect::MoveToActor& move) const {
        (*this)(effect::Move{move.what, turn.actor()});
    }

    void operator()(const effect::SetFlag& set) const {
        turn.set({Aspect::flag, none, index_of(set.flag)}, set.value ? 1 : 0);
    }

    void operator()(const effect::Move& move) const {
        const Ref from = turn.state().place_of(move.what);
        turn.move(move.what, move.to);
        if (from != move.to && move.what != action.thing) {
            turn.note(happening::Shifted{move.what, from, move.to});
        }
    }
};

template <class Form>
bool has_effect(const Rule& rule) {
    return std::ranges::any_of(
        rule.effects, [](const Effect& effect) { return std::holds_alternative<Form>(effect); });
}

}  // namespace

void run_rule(Turn& turn, const Rule& rule, const Action& action) {
    const std::size_t first_change = turn.changes().size();
    const std::size_t first_happening = turn.happenings().size();
    for (const Effect& effect : rule.effects) {
        std::visit(Runner{turn, action}, effect);
    }
    const auto changes = std::span(turn.changes()).subspan(first_change);
    const bool wins = has_effect<effect::Win>(rule);
    const bool tells = wins || has_effect<effect::Tell>(rule);
    // A rule that only tells is most often a remark or a refusal, with nothing for others to see.
    if (!changes.empty() || wins || !tells) {
        const Verb* verb = find_verb(action.verb);
        const bool moved = std::ranges::find(changes, Cell{Aspect::place, action.thing},
                                             &Turn::Change::cell) != changes.end();
        const bool in_vain = verb != nullptr && verb->moves_something && !moved && !wins;
        turn.note_at(first_happening, happening::Did{action, in_vain, tells});
    }
    if (rule.once) {
        turn.set({Aspect::spent, none, index_of(*rule.once)}, 1);
    }
}

}  // namespace stanze::world
