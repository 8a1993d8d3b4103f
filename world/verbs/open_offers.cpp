#include <algorithm>
#include <iterator>
#include <utility>

#include "world/verbs/trading.hpp"

namespace stanze::world {

// What a third player does to an offer is found in the world's next turn, within a second. So a
// command does not pay for everybody else's offers.
void OpenOffers::review(Turn& turn) {
    notice_offer_of_actor(turn);
    const Ref actor = turn.actor();
    for (auto entry = by_offerer_.begin(); entry != by_offerer_.end();) {
        auto& [offerer, open] = *entry;
        const bool is_concerned = actor == none || actor == offerer || actor == open.other;
        entry = !is_concerned || goes_on(turn, offerer, open) ? std::next(entry)
                                                              : by_offerer_.erase(entry);
    }
}

// The actor has either just made the offer, or has come back with it.
void OpenOffers::notice_offer_of_actor(const Turn& turn) {
    const State& state = turn.state();
    const Ref actor = turn.actor();
    if (!state.is_player(actor) || state.peek_ref(Aspect::wanted, actor) == none) {
        return;
    }
    const Ref wanted = wanted_by(state, actor).thing;
    if (Open& open = by_offerer_[actor];
        open.wanted != wanted || (state[wanted].counted && open.other != asked_by(state, actor))) {
        const bool is_new = std::ranges::any_of(turn.changes(), [](const Turn::Change& change) {
            return is_one_of<Aspect::wanted, Aspect::offered_to>(change.cell.aspect);
        });
        open = {wanted, asked_by(state, actor), is_new, is_new};
    }
}

bool OpenOffers::goes_on(Turn& turn, Ref offerer, Open& open) {
    using Why = happening::OfferEnded::Why;
    const State& state = turn.state();
    const auto end = [&](Why why) {
        turn.note(happening::OfferEnded{offerer, open.other, open.is_shown ? why : Why::settled});
    };
    if (wanted_by(state, offerer).thing == none) {
        end(Why::settled);
        return false;
    }
    const bool has_other = state.is_player(open.other);
    if (!state.is_played(offerer) || (has_other && !state.is_played(open.other))) {
        if (open.is_shown) {
            end(Why::interrupted);
        }
        open.is_shown = open.are_both_present = false;
        return state.is_played(offerer);
    }
    // Whoever has come back in this turn is not listening yet.
    if (!std::exchange(open.are_both_present, true)) {
        return true;
    }
    if (!has_other || !offer_stands(state, offerer, open.other)) {
        end(Why::lapsed);
        take_back_offer(turn, offerer);
        return false;
    }
    if (!std::exchange(open.is_shown, true)) {
        turn.act_as(offerer, [&] {
            turn.note(happening::Offered{offered_by(state, offerer).thing, open.wanted});
        });
    }
    return true;
}

}  // namespace stanze::world
