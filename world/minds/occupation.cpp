#include "world/minds/occupation.hpp"

#include "schema/text/text.hpp"
#include "world/rules/activities.hpp"
#include "world/words/naming.hpp"
#include "world/words/placeholders.hpp"

namespace stanze::world {

std::vector<Offer> offers_in(const State& state, Ref room) {
    std::vector<Offer> offers;
    if (state.world().society.amenities.empty()) {
        return offers;
    }
    std::vector<Ref> places = state.maybe_within(room);
    places.push_back(room);
    for (const Ref place : places) {
        for (const Symbol activity : state[place].offers) {
            if (is_on_offer(state, room, place, activity)) {
                offers.push_back({state.world().symbols.name(activity), state[place].id});
            }
        }
    }
    return offers;
}

std::optional<Occupation> occupation_of(const State& state, Ref character) {
    const ActivityRule* activity = activity_in(state, Aspect::activity, character);
    if (activity == nullptr) {
        return std::nullopt;
    }
    Occupation busy{.activity = activity->known.id,
                    .text = filled_in(state, character, activity->doing),
                    .animation = activity->animation,
                    .asleep = activity->known.asleep};
    if (const Ref place = state.peek_ref(Aspect::busy_at, character); place != none) {
        busy.at = state[place].id;
        busy.text = text::filled(busy.text, "{it}", name_of(state, place));
    }
    if (const Ref partner = state.peek_ref(Aspect::partner, character); partner != none) {
        busy.with = state[partner].id;
        busy.text = text::filled(busy.text, "{other}", name_of(state, partner));
    }
    return busy;
}

}  // namespace stanze::world
