#include <algorithm>
#include <set>
#include <utility>

#include "world/rules/audiences.hpp"
#include "world/rules/clock.hpp"
#include "world/rules/cutscenes.hpp"
#include "world/rules/decisions.hpp"
#include "world/rules/showings.hpp"

// These functions play the rest of a cut-scene without waiting for the clock.
namespace stanze::world {
namespace {

std::vector<Ref> yet_to_skip(const State& state, const Cell& playing) {
    std::vector<Ref> players = players_in_audience(state, playing.subject);
    std::erase_if(players,
                  [&](Ref player) { return state.is(Aspect::skipping, player, playing.item); });
    return players;
}

}  // namespace

void clear_wishes_to_skip(Turn& turn, const Cell& playing) {
    for (const Ref player : players_in_audience(turn.state(), playing.subject)) {
        turn.set({Aspect::skipping, player, playing.item}, 0);
    }
}

bool can_be_skipped(const State& state, const Cell& playing) {
    return cutscene_in(state.world(), playing).can_be_skipped && next_wait(state, playing);
}

Tried ask_to_skip(Turn& turn) {
    const State& state = turn.state();
    std::vector<Cell> holding = cutscenes_holding(state, turn.actor());
    if (holding.empty()) {
        return refuse(Refusal::Reason::nothing_to_skip);
    }
    std::erase_if(holding, [&](const Cell& playing) { return !can_be_skipped(state, playing); });
    if (holding.empty()) {
        return refuse(has_to_decide(state, turn.actor()) ? Refusal::Reason::must_decide
                                                         : Refusal::Reason::cannot_skip);
    }
    for (const Cell& playing : holding) {
        const bool is_news = !state.is(Aspect::skipping, turn.actor(), playing.item);
        turn.set({Aspect::skipping, turn.actor(), playing.item}, 1);
        if (std::vector<Ref> others = yet_to_skip(state, playing); !others.empty()) {
            turn.note(happening::AskedToSkip{std::move(others), is_news});
        }
        skip_if_agreed(turn, playing);
    }
    return {};
}

void skip_if_agreed(Turn& turn, const Cell& playing) {
    const State& state = turn.state();
    if (state.peek(playing) == 0 || !can_be_skipped(state, playing) ||
        !yet_to_skip(state, playing).empty() ||
        players_in_audience(state, playing.subject).empty()) {
        return;
    }
    clear_wishes_to_skip(turn, playing);
    turn.tempo.is_skipping = true;
    hurry(turn, playing);
}

void withdraw_wishes_to_skip(Turn& turn, Ref player) {
    for (const auto& [id, cutscene] : turn.world().cutscenes) {
        turn.set({Aspect::skipping, player, index_of(id)}, 0);
    }
}

// It may follow its actor to another room meanwhile. No wait is passed twice, since that would be
// the cut-scene's next showing.
void hurry(Turn& turn, const Cell& playing) {
    const State& state = turn.state();
    const Ref actor = actor_of(state, playing);
    const bool is_skipping = std::exchange(turn.tempo.is_skipping, false);
    std::set<Cell> passed;
    Value ahead = 0;
    while (const auto audience = find_audience(state, Aspect::held, Symbol{playing.item}, actor)) {
        const auto wait = next_wait(state, {Aspect::held, *audience, playing.item});
        if (!wait || !passed.insert(*wait).second) {
            break;
        }
        ahead = std::max(ahead, state.peek(*wait) - state.peek({Aspect::now}));
        turn.tempo.head_start = ahead;
        turn.tempo.is_skipping = is_skipping;
        turn.set(*wait, 0);
        settle_due(turn, *wait);
    }
    turn.tempo.head_start = 0;
    turn.tempo.is_skipping = false;
}

}  // namespace stanze::world
