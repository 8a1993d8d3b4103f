#include <cstdlib>

#include "world/narrator/narration.hpp"
#include "world/narrator/shops.hpp"

namespace stanze::world {

void Narration::operator()(const happening::Dealt& dealt) {
    const About about{.actor = actor,
                      .thing = dealt.goods.thing,
                      .target = dealt.price.thing,
                      .person = dealt.keeper,
                      .thing_count = dealt.goods.count,
                      .target_count = dealt.price.count};
    tell_others(here(), {.kind = dealt.is_sale ? EventKind::gave : EventKind::took,
                         .text = dealt.is_sale ? worded(state, "sell.others"_msg, about)
                                               : worded(state, "buy.others"_msg, about),
                         .thing = id_of(dealt.goods.thing),
                         .target = id_of(dealt.keeper),
                         .cue = dealt.is_sale ? verb::sell : verb::buy});
    except(actor,
           dealt.is_sale ? worded(state, "sell"_msg, about) : worded(state, "buy"_msg, about));
}

void Narration::operator()(const happening::ListedWares& listed) {
    tell_one(actor, describe::wares(state, actor, listed.keepers, listed.is_sale));
}

// What happens inside a chest or in an NPC's pocket is found by looking.
void Narration::operator()(const happening::AmountChanged& change) {
    const Value count = std::abs(change.by);
    const About about{.actor = actor, .thing = change.thing, .thing_count = count};
    const auto with = [&](Key more, Key fewer) {
        return worded(state, change.by > 0 ? more : fewer, about);
    };
    if (state.is_player(change.holder)) {
        tell_one(change.holder, {.kind = change.by > 0 ? EventKind::took : EventKind::narration,
                                 .text = with("gain_some"_msg, "lose_some"_msg),
                                 .thing = id_of(change.thing)});
    } else if (state.world().is_room(change.holder)) {
        tell_room(change.holder,
                  {.text = count == 1 ? with("thing_appears"_msg, "thing_vanishes"_msg)
                                      : with("some_appear"_msg, "some_vanish"_msg),
                   .thing = id_of(change.thing)});
    }
}

}  // namespace stanze::world
