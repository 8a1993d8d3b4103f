#include "world/rules/attention.hpp"

#include <algorithm>
#include <iterator>

#include "world/rules/answers.hpp"
#include "world/rules/audiences.hpp"
#include "world/rules/cutscenes.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/dialogue.hpp"
#include "world/state/sight.hpp"

namespace stanze::world {
namespace {

// Cut-scenes that set each other off for ever go on in the next turn.
constexpr int most_rounds_of_cutscenes = 16;

// A cut-scene holds its onlookers for so long while it waits for somebody else to decide.
constexpr Value seconds_of_patience = 30;

Ref thing_gazed_at(const State& state, const Cell& gaze) {
    if (gaze.aspect == Aspect::close_up) {
        return static_cast<Ref>(state.peek(gaze));
    }
    const Rule* rule = rule_awaiting_answer(state, gaze.subject);
    return rule != nullptr ? rule->on.thing : none;
}

void offer_to_skip(Turn& turn, const Cell& playing) {
    if (can_be_skipped(turn.state(), playing)) {
        for (const Ref player : players_in_audience(turn.state(), playing.subject)) {
            turn.act_as(player, [&] { turn.note(happening::MaySkip{}); });
        }
    }
}

// A dialogue that something has broken into goes on once that is over.
void renew_lists(Turn& turn, const std::vector<Cell>& newest, bool has_moved_on) {
    const State& state = turn.state();
    if (!renew_decision(turn, newest) && has_moved_on &&
        current_node(state, turn.actor()) != nullptr &&
        choice_listed_as(state, turn.actor(), 1) == nullptr) {
        list_choices(turn);
    }
}

}  // namespace

Tried check_not_held(const State& state, Ref player) {
    if (!state.is_player(player)) {
        return {};
    }
    if (has_to_decide(state, player)) {
        return refuse(Refusal::Reason::must_decide);
    }
    const std::vector<Cell> holding = cutscenes_holding(state, player);
    if (holding.empty()) {
        return {};
    }
    const auto is_skippable = [&](const Cell& playing) { return can_be_skipped(state, playing); };
    return refuse(std::ranges::any_of(holding, is_skippable) ? Refusal::Reason::skip_or_wait
                                                             : Refusal::Reason::in_a_cutscene);
}

void show_close_up(Turn& turn, Ref thing) {
    const State& state = turn.state();
    if (state.oracle() == nullptr && state.is_player(turn.actor()) && state[thing].close_up) {
        turn.set({Aspect::close_up, turn.actor()}, index_of(thing));
    }
    turn.note(happening::Examined{thing});
}

void put_everything_away(Turn& turn, Ref player) {
    turn.set({Aspect::close_up, player}, index_of(none));
    turn.set({Aspect::answering, player}, 0);
}

AttentionKeeper::AttentionKeeper(const State& state, bool hurries) : hurries_(hurries) {
    for (const Cell& cell : state.changed_cells()) {
        follow(state, cell);
    }
}

void AttentionKeeper::follow(const State& state, const Cell& cell) {
    const World& world = state.world();
    if (cell.aspect == Aspect::held) {
        playing_.erase(cell);
        if (state.peek(cell) != 0 && world.cutscenes.contains(Symbol{cell.item})) {
            playing_.insert(cell);
        }
    } else if (cell.aspect == Aspect::deciding) {
        deciding_.erase(cell);
        if (state.peek(cell) != 0 && world.decisions.contains(Symbol{cell.item})) {
            deciding_.emplace(cell, state.peek({Aspect::now}));
        }
    } else if (is_one_of<Aspect::close_up, Aspect::answering>(cell.aspect)) {
        gazes_[cell] = {state.place_of(cell.subject)};
    }
}

bool AttentionKeeper::catch_up(const Turn& turn) {
    bool has_moved_on = false;
    for (; changes_seen_ < turn.changes().size(); ++changes_seen_) {
        const Cell& cell = turn.changes()[changes_seen_].cell;
        follow(turn.state(), cell);
        has_moved_on = has_moved_on || is_one_of<Aspect::held, Aspect::deciding>(cell.aspect);
        if (cell.aspect == Aspect::deciding) {
            newest_decisions_.push_back(cell);
        }
    }
    return has_moved_on;
}

bool AttentionKeeper::review(Turn& turn) {
    changes_seen_ = 0;
    newest_decisions_.clear();
    const std::set<Cell> played_before = playing_;
    bool has_moved_on = catch_up(turn);
    for (int round = 0; round < most_rounds_of_cutscenes && !playing_.empty(); ++round) {
        review_cutscenes(turn);
        if (!catch_up(turn)) {
            break;
        }
        has_moved_on = true;
    }
    review_decisions(turn);
    has_moved_on = catch_up(turn) || has_moved_on;
    for (const Cell& playing : playing_) {
        if (std::ranges::count(played_before, playing.item, &Cell::item) == 0) {
            offer_to_skip(turn, playing);
        }
    }
    if (has_moved_on || !deciding_.empty()) {
        for (const Ref player : turn.state().present_players()) {
            turn.act_as(player, [&] { renew_lists(turn, newest_decisions_, has_moved_on); });
        }
    }
    review_gazes(turn);
    return has_moved_on || (!playing_.empty() && !deciding_.empty());
}

void AttentionKeeper::review_decisions(Turn& turn) {
    for (const auto& [waiting, since] : deciding_) {
        if (!playing_.empty() && turn.state().peek({Aspect::now}) - since >= seconds_of_patience) {
            free_onlookers(turn, waiting);
        }
        pass_on_if_abandoned(turn, waiting);
    }
}

void AttentionKeeper::review_cutscenes(Turn& turn) {
    for (const Cell& playing : playing_) {
        end_if_stranded(turn, playing);
        turn.contain([&] {
            skip_if_agreed(turn, playing);
            if (hurries_ && turn.state().peek(playing) != 0) {
                hurry(turn, playing);
            }
        });
        end_if_stranded(turn, playing);  // An ending may have stopped it meanwhile.
    }
}

// A rule may show a close-up of what is not in sight, which then stays until the player moves.
void AttentionKeeper::review_gazes(Turn& turn) {
    const State& state = turn.state();
    for (auto entry = gazes_.begin(); entry != gazes_.end();) {
        auto& [cell, gaze] = *entry;
        const Ref thing = thing_gazed_at(state, cell);
        const bool has_moved = state.place_of(cell.subject) != gaze.room;
        const bool is_seen = thing != none && !has_moved && is_in_sight(state, cell.subject, thing);
        if (has_moved || (gaze.was_in_sight && !is_seen)) {
            turn.set(cell, state.initial(cell));
        }
        gaze.was_in_sight = is_seen;
        entry = state.peek(cell) == state.initial(cell) ? gazes_.erase(entry) : std::next(entry);
    }
}

}  // namespace stanze::world
